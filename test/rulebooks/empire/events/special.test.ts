import { effects, only } from '../../../../src/engine';
import { decisions } from '../../../../src/engine/common/decisions';
import { writtenEvents } from '../../../../src/rulebooks/empire/events/tables';
import { BAD_EVENTS, GOOD_EVENTS } from '../../../../src/rulebooks/empire/events/starter-events';
import { say } from '../../../../src/engine/text/language';
import { empire } from '../../../../src/rulebooks/empire';
import { outcome, outcomeInWords } from '../../../../src/rulebooks/empire/shared/outcome';
import { estates } from '../../../../src/rulebooks/empire/tables/estates';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { gameAt } from '../../../support/game';
import { CALM, changeBy, twoRealms } from '../realm';

const region = (name, cells = {}) => ({ region: name, faction: 'Arden', control: 60, ...cells });
const estate = (name) => ({ faction: 'Arden', estate: name, support: 60, influence: 40 });
const realm = () =>
  twoRealms({ funds: 500, food: 500, manpower: 100, military: 50, diplomatic: 50 })
    .edit(regions, 'Oakvale', { control: 60 })
    .with(regions, region('New Oakvale'), region('서울'), region('Москва'))
    .with(regions, { region: 'Sound', kind: 'sea' })
    .with(estates, ...['Nobles', 'Clergy', 'Merchants', 'Citizens'].map(estate));
const priced = (terms, dice = {}, start = realm()) =>
  start.order('GM', `special Arden ${terms}`).advance({ ...CALM, ...dice });
const changes = (after) =>
  after.ledger('empire/special').map(({ key, column, change }) => [key.at(-1), column, change]);

describe('empire/special', () => {
  test.each([...GOOD_EVENTS, ...BAD_EVENTS].map(([name, does]) => [name.en, outcome(does)]))(
    'priced as “%s”, it leaves the game as that event does',
    (happening, effect) => {
      const dice = { ...CALM, 'empire/event Arden region': 2, 'empire/special Arden region': 2 };
      const after = (game) =>
        [factions, regions, estates, effects].map((table) => game.advance(dice).rows(table));
      const line = `special Arden ${happening}, effect ${say(outcomeInWords(effect), 'en')}`;
      expect(after(realm().order('GM', line))).toEqual(
        after(realm().with(writtenEvents, { faction: 'Arden', happening, effect })),
      );
    },
  );

  test.each([
    'Amnesty, effect control +10 in Oakvale',
    'Amnesty, effect Oakvale control +10',
    'Amnesty, effect Oakvale: +10 control',
    'Amnesty, effect control +10 (oakvale)',
    'Amnesty, effect control +10, region Oakvale',
    'Amnesty, effect in Oakvale; control +10',
    'Amnesty in Oakvale, effect control +10',
    'Amnistie, effet contrôle +10 à Oakvale',
  ])('“%s” raises that region’s control for good', (terms) => {
    const after = priced(terms);
    expect(changes(after)).toEqual([['Oakvale', 'control', 10]]);
    expect(after.advance(CALM).get(regions, 'Oakvale').control).toBe(70);
  });

  test.each([
    ['Roads, effect wealth +1 in New Oakvale', 'New Oakvale'],
    ['Roads to New Oakvale, effect wealth +1', 'New Oakvale'],
    ['Roads to Oakvale, effect wealth +1 in Fenwick', 'Fenwick'],
    ['도로, 효과 서울의 부유 +1', '서울'],
    ['도로, 효과 서울 부유+1', '서울'],
    ['서울에 도로를 깐다, 효과 부유+1', '서울'],
    ['Дороги, эффект богатство +1 в Москве', 'Москва'],
  ])('“%s” develops %s', (terms, name) => {
    expect(changes(priced(terms))).toEqual([[name, 'wealth', 1]]);
  });

  test('each term may have a region of its own, and the faction alone is told', () => {
    const after = priced('Road, effect wealth +1 in Oakvale; control -5 in New Oakvale; gems +2');
    expect(after.told('gm/special')).toEqual([
      '“Road” brings Wealth +1 (Oakvale); Control -5 (New Oakvale); Gems +2.',
    ]);
    expect(after.ledger('empire/special').map(({ audience }) => audience)).toEqual(
      Array(3).fill(only('Arden')),
    );
  });

  test('with no region named, one of the faction’s is drawn', () => {
    const after = priced('Roads to Fenwick, effect wealth +1', {
      'empire/special Arden region': 1,
    });
    expect(changes(after)).toEqual([['New Oakvale', 'wealth', 1]]);
  });

  test('a duration with no bonus to last repeats the stocks, but not the rest', () => {
    const first = priced('Tithe, effect gems +5; clergy support +5, duration 2');
    const third = first.advance(CALM).advance(CALM);
    expect(third.get(factions, 'Arden').gems).toBe(10);
    expect(third.get(estates, 'Arden', 'Clergy').support).toBe(65);
  });

  test('a technology is a stock that it can still change', () => {
    const after = priced('Academy, effect military technology +1');
    expect(after.get(factions, 'Arden').militaryTech).toBe(1);
  });

  test('a failed chance is paid for, and changes nothing', () => {
    const after = priced('Games, cost funds 100, chance 50%, effect citizens support +10', {
      'gm/special': 51,
    });
    expect([changeBy(after, 'gm/special', 'Arden', 'funds'), changes(after)]).toEqual([-100, []]);
  });

  test.each([
    ['senate support +10', 'Arden has no estate for “Senate support +10”'],
    ['food income +10% in Oakvale', 'cannot be kept to Oakvale'],
    ['funds +10, in Oakvale', 'cannot be kept to Oakvale'],
    ['control +10 in Oakvale, duration 3', 'only without a duration'],
    ['wealth +1 in Oakvale; culture +1 in Fenwick; control +5', 'Several regions'],
    ['wealth +1 in Sound', 'sea zone'],
    ['welth +1 in Oakvale', 'Wealth'],
    ['wealth +1 in Oakvail', 'Oakvail'],
    ['in Oakvale', 'Oakvale'],
  ])('“%s” is rejected, and nothing is paid', (effect, reason) => {
    const after = priced(`Deed, cost funds 100, effect ${effect}`);
    expect(after.rejections()).toEqual([expect.stringContaining(reason)]);
    expect(after.ledger('gm/special')).toEqual([]);
  });

  test('a faction with no land is asked for a region', () => {
    const landless = twoRealms().edit(regions, 'Oakvale', { faction: 'Brenn' });
    expect(priced('Roads, effect wealth +1', {}, landless).rejections()).toEqual([
      expect.stringContaining('has no region'),
    ]);
  });

  test('a free action is priced in the same terms, in the region that the player named', () => {
    const row = { rule: 'gm/free-action', side: 'Arden', unanswered: 'wait', turn: 1 };
    const asked = (answer) => realm().with(decisions, { ...row, subject: 'Pave Oakvale', answer });
    const after = asked('cost funds 100, effect wealth +1; merchants support +5').advance(CALM);
    expect(changes(after)).toEqual([
      ['Oakvale', 'wealth', 1],
      ['Merchants', 'support', 5],
    ]);
    expect(asked('effect senate support +5').problems()).toEqual([
      expect.stringContaining('no estate'),
    ]);
  });

  test('under the first rules, control was a bonus for one turn', () => {
    const old = gameAt([empire], { ...realm().position, rulesVersion: 1 });
    const after = priced('Amnesty, effect control +10', {}, old);
    expect(after.told('gm/special')).toEqual(['“Amnesty” takes effect for 1 turn: Control +10.']);
  });
});
