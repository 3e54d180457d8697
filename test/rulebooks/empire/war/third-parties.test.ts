import { rowOf } from '../../../../src/engine/tables/table';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { agents } from '../../../../src/rulebooks/empire/tables/agents';
import { armies } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { treaties, treatyWith } from '../../../../src/rulebooks/empire/tables/treaties';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { callOff, evacuate, sendHome } from '../../../../src/rulebooks/empire/war/ceasefire';
import { fall } from '../../../../src/rulebooks/empire/war/fall';
import { isFair, peaceOffers } from '../../../../src/rulebooks/empire/war/terms';
import { gameAt } from '../../../support/game';
import { toldTo } from '../../audiences';
import { atWar, withArmy } from '../field';
import { CALM, twoRealms } from '../realm';

const WAR = 'empire/war';
/** Abar sorts before Arden and Brenn, so its rows are the first that a search meets. */
const withAbar = (start) =>
  start.with(factions, { faction: 'Abar' }).with(regions, { region: 'Heath', faction: 'Abar' });
const allied = (start, faction, other) =>
  start.with(treaties, { faction, other, treaty: 'alliance' });

describe('empire/war: declaring among three', () => {
  test('a faction declares once on each, whoever else declares', () => {
    const after = withAbar(twoRealms())
      .order('Abar', 'declare war on Brenn')
      .order('Arden', 'declare war on Brenn', 'declare war on Brenn', 'declare war on Abar')
      .advance(CALM);
    expect(after.rejections()).toEqual(['You are already at war with Brenn.']);
    expect(after.rows(wars)).toHaveLength(3);
  });

  test.each([
    ['Arden', 'Abar'],
    ['Abar', 'Arden'],
  ])('the ally in a treaty of %s and %s is called on the attacker’s side, and alone', (...pair) => {
    const after = allied(withAbar(twoRealms()), ...pair)
      .order('Arden', 'declare war on Brenn')
      .advance(CALM);
    expect(toldTo(after, WAR)).toEqual(['public', 'Abar']);
    expect(after.told(WAR)[1]).toContain('Your ally Arden is at war with Brenn');
  });

  test('an ally that fights already is not called', () => {
    const after = allied(withAbar(twoRealms()), 'Arden', 'Abar')
      .with(wars, { attacker: 'Abar', defender: 'Brenn' })
      .order('Arden', 'declare war on Brenn')
      .advance(CALM);
    expect(toldTo(after, WAR)).toEqual(['public']);
  });

  test.each([
    ['Abar', 'Brenn'],
    ['Brenn', 'Abar'],
  ])('a treaty of %s and %s is none of Arden’s', (...pair) => {
    const start = allied(withAbar(twoRealms()), ...pair);
    expect(treatyWith(realmNow(start, 'Arden'), 'Brenn')).toBeUndefined();
  });
});

describe('empire/war: an army abroad', () => {
  const occupied = () => withAbar(twoRealms()).edit(regions, 'Fenwick', { occupier: 'Abar' });
  const sent = (start) =>
    withArmy(start, 'Arden', 'Fenwick', 1).run((turn) =>
      sendHome(turn, turn.get(armies, 'Arden', 1)),
    );

  test.each([
    ['its own faction', twoRealms().edit(regions, 'Fenwick', { occupier: 'Arden' })],
    ['an enemy', occupied().with(wars, { attacker: 'Arden', defender: 'Abar' })],
    ['an ally', allied(occupied(), 'Arden', 'Abar')],
    ['nobody, and nobody owns it', twoRealms().edit(regions, 'Fenwick', { faction: null })],
  ])('stays in a region occupied by %s', (_, start) => {
    expect(sent(start).get(armies, 'Arden', 1).region).toBe('Fenwick');
  });

  test('leaves one that strangers hold, and its own faction is told', () => {
    const after = sent(occupied());
    expect([after.get(armies, 'Arden', 1).region, toldTo(after, WAR)]).toEqual([
      'Oakvale',
      ['Arden'],
    ]);
  });
});

describe('empire/war: what is called off', () => {
  const siege = (attacker, defender, region) => ({ attacker, defender, region, kind: 'siege' });

  test('the owner’s siege of an occupier that leaves', () => {
    const start = atWar()
      .edit(regions, 'Fenwick', { occupier: 'Arden' })
      .with(battles, siege('Brenn', 'Arden', 'Fenwick'));
    expect(start.run((turn) => evacuate(turn, turn.get(regions, 'Fenwick'))).rows(battles)).toEqual(
      [],
    );
  });

  test('one battle, and not the defender’s garrison in another', () => {
    const start = withArmy(withAbar(atWar()), 'Brenn', 'Fenwick', 1, { garrison: true })
      .with(battles, siege('Abar', 'Brenn', 'Fenwick'))
      .with(battles, { attacker: 'Arden', defender: 'Brenn', defendingArmy: 2, region: 'Oakvale' });
    const after = start.run((turn) => callOff(turn, turn.get(battles, 'Arden', 1)));
    expect(after.rows(armies)).toMatchObject([{ faction: 'Brenn', garrison: true }]);
  });

  test.each(['Arden', 'Brenn'])(
    'the wars, treaties and agents of %s as it falls, and no others',
    (side) => {
      const after = withAbar(atWar())
        .with(factions, { faction: 'Corm' })
        .with(wars, { attacker: 'Abar', defender: 'Corm' })
        .with(treaties, { faction: side, other: 'Abar', treaty: 'pact' })
        .with(treaties, { faction: 'Corm', other: side, treaty: 'pact' })
        .with(agents, { faction: side, agent: 'spy', number: 1, host: 'Abar' })
        .with(agents, { faction: 'Corm', agent: 'spy', number: 1, host: side })
        .run((turn) => fall(turn, side));
      expect(after.rows(wars)).toMatchObject([{ attacker: 'Abar' }]);
      expect([...after.rows(treaties), ...after.rows(agents)]).toEqual([]);
    },
  );
});

describe('empire/war: the peace that the GM is advised to accept', () => {
  /** Brenn holds Oakvale (6) and Arden holds Fenwick (3), so Brenn leads by 3 in a war of turn 2. */
  const behind = withAbar(twoRealms())
    .edit(regions, 'Oakvale', { occupier: 'Brenn' })
    .edit(regions, 'Fenwick', { occupier: 'Arden' })
    .with(wars, { attacker: 'Arden', defender: 'Brenn', since: 2 })
    .with(wars, { attacker: 'Abar', defender: 'Brenn', since: 1 })
    .with(wars, { attacker: 'Arden', defender: 'Abar', since: 1 });
  const fair = (start, turn, terms) =>
    isFair(
      realmNow(gameAt(start.rulebooks, { ...start.position, turn }), 'Arden'),
      rowOf(peaceOffers, { faction: 'Arden', other: 'Brenn', ...terms }),
    );

  test.each([
    [2, { paying: 75 }, { paying: 74 }],
    [4, { paying: 25 }, { paying: 24 }],
    [9, {}, { demanding: 1 }],
    [2, { giving: ['Oakvale'], demanding: 75 }, { giving: ['Oakvale'], demanding: 76 }],
  ])('in turn %i it is %j, and not %j', (turn, enough, less) => {
    expect([fair(behind, turn, enough), fair(behind, turn, less)]).toEqual([true, false]);
  });

  test('a faction that never had land may make a white peace', () => {
    expect(fair(atWar().edit(regions, 'Fenwick', { faction: null }), 1, {})).toBe(true);
  });
});
