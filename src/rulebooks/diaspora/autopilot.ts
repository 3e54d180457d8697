import { intent, type Intent, type Random, type View } from '../../engine';
import { invest } from './invest';
import { diasporas, influence, patrons } from './tables';
import { vote } from './vote';

/** With less, a vote for war has no hope even with an ally. */
const WARLIKE_SHARE = 0.2;

/** Builds on its best holding, tries one other race, and turns its peoples on the others. */
export function autopilot(view: View, random: Random): Intent[] {
  const shares = new Map(view.own(influence).map(({ race, share }) => [race, share]));
  const races = view
    .all(diasporas)
    .filter(({ population }) => population > 0)
    .map((race) => ({ ...race, share: shares.get(race.race) ?? 0 }));
  const worth = ({ population, income, share }: (typeof races)[number]) =>
    population * income * share;
  const [best] = [...races].sort((a, b) => worth(b) - worth(a));
  if (!best) return [];

  const money = view.own(patrons)[0]?.money ?? 0;
  const stakes = [best.share > 0 ? best : random.pick(races), random.pick(races)]
    .map(({ race }) => ({ race, amount: Math.floor((money * random.between(25, 45)) / 100) }))
    .filter(({ amount }) => amount > 0);

  const [target] = [...races].sort((a, b) => a.share - b.share || a.population - b.population);
  const votes = races
    .filter((race) => race.share >= WARLIKE_SHARE && race !== target && random.chance(0.5))
    .map(({ race }) => intent(vote, { race, stance: 'attack', target: target?.race ?? null }));
  return [...stakes.map((stake) => intent(invest, stake)), ...votes];
}
