import { effects } from '../../../src/engine/common/effects';
import { empire } from '../../../src/rulebooks/empire';
import { factions } from '../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../src/rulebooks/empire/tables/regions';
import { game } from '../../support/game';

/** Dice on which nothing happens by chance. Spread it under a test's own: `{ ...CALM, ... }`. */
export const CALM = {
  'empire/event': 0,
  'empire/situation': 0,
  'empire/control-decay': 100,
};

/** Arden holds the rulebook's example region, 3-2-1; Brenn holds a 1-1-1 beside it. */
export function twoRealms(arden = {}, brenn = {}) {
  return game(empire)
    .with(factions, { faction: 'Arden', ...arden }, { faction: 'Brenn', ...brenn })
    .with(
      regions,
      { region: 'Oakvale', faction: 'Arden', vitality: 3, wealth: 2, culture: 1 },
      {
        region: 'Fenwick',
        faction: 'Brenn',
        vitality: 1,
        wealth: 1,
        culture: 1,
        neighbours: ['Oakvale'],
      },
    );
}

/** What one rule's ledger lines add to a stock of the row with this key. */
export function changeBy(after, rule, key, column) {
  return after
    .ledger(rule)
    .filter((line) => line.key.join() === String(key) && line.column === column)
    .reduce((sum, { change }) => sum + change, 0);
}

/** Arden under an effect that never ends, such as `upkeep -50`. */
export const under = (effect, start = twoRealms()) =>
  start.with(effects, { side: 'Arden', name: 'Omen', effect });
