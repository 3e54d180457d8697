import { seriesOf, total, words, type Series } from '../../../engine';
import { BLOCKADE } from '../navy/blockade';
import { TRIBUTE } from '../shared/colony-stores';
import { DEVELOPMENT } from '../shared/production';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { UPKEEP } from './upkeep';

const development: Series = {
  id: 'empire.development',
  name: words('Development'),
  of: factions,
  audience: 'public',
  value(world, faction) {
    const land = world.where(regions, 'faction', faction).filter(({ kind }) => kind === 'land');
    return total(land.flatMap((each) => [each.vitality, each.wealth, each.culture])).toNumber();
  },
};

/** Upkeep is paid in food, so that is the income to set against it. */
function food(rules: readonly string[], sign: 1 | -1) {
  return {
    of: factions,
    flow: true,
    audience: 'owner',
    value(_, faction, ledger) {
      const lines = ledger.filter(
        ({ table, key, column }) =>
          column === 'food' && table === factions.id && key[0] === faction,
      );
      return total(
        lines.flatMap(({ rule, change }) => (rules.includes(rule) ? change * sign : [])),
      ).round(2);
    },
  } satisfies Partial<Series>;
}

const income: Series = {
  id: 'empire.foodIncome',
  name: words('Food income'),
  // A windfall would dwarf the rest, and cannot be counted on to feed an army.
  ...food([DEVELOPMENT, TRIBUTE, BLOCKADE], 1),
};

const upkeep: Series = {
  id: 'empire.upkeep',
  name: words('Upkeep'),
  against: income,
  ...food([UPKEEP], -1),
};

export const series = [
  development,
  ...(['funds', 'food', 'manpower', 'prosperity'] as const).map((each) => seriesOf(factions, each)),
  income,
  upkeep,
];
