import { seriesOf, total, words, type Movement, type Series } from '../../../engine';
import { factions } from '../realm/factions';
import { regions } from '../realm/regions';
import { INCOME } from './income';
import { UPKEEP } from './upkeep';

const development: Series = {
  id: 'empire.development',
  name: words('Development', 'Развитие', '개발도', 'Développement'),
  of: factions,
  audience: 'public',
  value(world, faction) {
    const land = world.where(regions, 'faction', faction).filter(({ kind }) => kind === 'land');
    return total(land.flatMap((each) => [each.vitality, each.wealth, each.culture])).toNumber();
  },
};

/** Upkeep is paid in food, so that is the income to set against it. */
function food(counts: (line: Movement) => boolean) {
  return {
    of: factions,
    flow: true,
    audience: 'owner',
    value(_, faction, ledger) {
      const lines = ledger.filter(
        ({ table, key, column }) =>
          column === 'food' && table === factions.id && key[0] === faction,
      );
      return total(lines.filter(counts).map(({ change }) => Math.abs(change))).round(2);
    },
  } satisfies Partial<Series>;
}

const income: Series = {
  id: 'empire.foodIncome',
  name: words('Food income', 'Доход еды', '식량 수입', 'Revenu en vivres'),
  // The line that writes off a shortage brings nothing in.
  ...food(({ rule, change }) => change > 0 && rule !== INCOME),
};

const upkeep: Series = {
  id: 'empire.upkeep',
  name: words('Upkeep', 'Содержание', '유지비', 'Entretien'),
  against: income,
  ...food(({ rule }) => rule === UPKEEP),
};

export const series = [
  development,
  ...(['funds', 'food', 'manpower', 'prosperity'] as const).map((each) => seriesOf(factions, each)),
  income,
  upkeep,
];
