import { say } from '../../../../src/engine/text/language';
import { viewOf } from '../../../../src/engine/view';
import { empire } from '../../../../src/rulebooks/empire';
import { agenda } from '../../../../src/rulebooks/empire/events/agenda-table';
import { outcome } from '../../../../src/rulebooks/empire/shared/outcome';
import { price } from '../../../../src/rulebooks/empire/tables/prices';
import { CALM, changeBy, twoRealms } from '../realm';

const RULE = 'empire/agenda';
const option = (item, name, gems, more = {}) => ({
  faction: 'Arden',
  item,
  option: name,
  effect: outcome({ gems }),
  ...more,
});
const famine = (more = {}, food = 100) =>
  twoRealms({ food }).with(
    agenda,
    option('Famine', 'Open the granaries', 1, { cost: price({ food: 100 }) }),
    option('Famine', 'Refuse', 2, more),
  );
const gained = (after) => changeBy(after, RULE, 'Arden', 'gems');

describe(RULE, () => {
  test('is skipped when empty', () => {
    const after = twoRealms().order('Arden', 'choose Refuse').advance(CALM);
    expect(after.told(RULE)).toEqual([]);
    expect(after.rejections()).toEqual(['There is nothing on your agenda.']);
  });

  test.each([
    'choose open the granaries',
    'choose Famine: Open the granaries',
    'выбираю «Open the granaries»',
    'Open the granaries를 선택',
    'choisir Open the granaries',
  ])('“%s” pays, takes effect and settles the item', (line) => {
    const after = famine({ fallback: true }).order('Arden', line).advance(CALM);
    expect(after.rejections()).toEqual([]);
    expect([gained(after), changeBy(after, RULE, 'Arden', 'food')]).toEqual([1, -100]);
    expect(after.rows(agenda)).toEqual([]);
  });

  test('only one option of an item can be had', () => {
    const after = famine()
      .order('Arden', 'choose Refuse', 'choose Open the granaries')
      .advance(CALM);
    expect([gained(after), after.rejections().length]).toEqual([2, 1]);
  });

  test('an option that cannot be paid for leaves the item open', () => {
    const after = famine({}, 99).order('Arden', 'choose Open the granaries').advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining('Not enough')]);
    expect([gained(after), after.rows(agenda).length]).toEqual([0, 2]);
  });

  test('an option that two items share needs its item', () => {
    const after = famine()
      .with(agenda, option('Tribute', 'Refuse', 4))
      .order('Arden', 'choose Refuse', 'choose Tribute Refuse')
      .advance(CALM);
    expect(after.rejections()).toEqual([
      expect.stringContaining('Open the granaries / Famine Refuse / Tribute Refuse'),
    ]);
    expect(gained(after)).toBe(4);
  });

  test('unanswered, an item takes its ticked option', () => {
    const after = famine({ fallback: true }).advance(CALM);
    expect([gained(after), after.rows(agenda)]).toEqual([2, []]);
    expect(after.told(RULE)).toContain('Arden did not choose. Famine — Refuse (Gems +2).');
  });

  test('with no tick, it is put again as the next turn opens', () => {
    const after = famine().advance(CALM);
    expect(gained(after)).toBe(0);
    expect(after.outcome.opening.events.map(({ text }) => say(text, 'en'))).toContain(
      'Arden has to choose. Famine — Open the granaries (costs Food 100; Gems +1) / Refuse (Gems +2).',
    );
  });

  test('two ticks are pointed out', () => {
    const start = famine({ fallback: true }).with(
      agenda,
      option('famine', 'Pray', 0, { fallback: true }),
    );
    expect(start.problems()).toEqual([expect.stringContaining('Only one option')]);
  });

  test('is on its faction’s status sheet, and out of another’s reach', () => {
    const titles = (side) =>
      empire.presentation.statusSheet(viewOf(famine(), side)).map(({ title }) => say(title, 'en'));
    expect(titles('Arden')).toContain('Agenda');
    expect(titles('Brenn')).not.toContain('Agenda');
    expect(famine().order('Brenn', 'choose Refuse').advance(CALM).rejections()).toEqual([
      'There is nothing on your agenda.',
    ]);
  });

  test('an autopilot chooses', () => {
    const after = twoRealms()
      .with(agenda, option('Famine', 'Refuse', 2), option('Tribute', 'Refuse', 4))
      .advance(CALM, { autopilot: true });
    expect(gained(after)).toBe(6);
  });
});
