import { intent, type Intent, type Random, type View } from '../../../engine';
import { declareWar, offerPeace, offerTrade } from '../diplomacy/diplomacy';
import { movementMapOf } from '../movement/paths';
import { headcount } from '../shared/budget';
import { byCell, relatedTo } from '../shared/realm';
import { linkedTo, neighboursOf, warStopsTrade } from '../shared/trade';
import { lands } from '../tables/lands';
import { nations } from '../tables/nations';
import { offers, relations } from '../tables/relations';
import { squads } from '../tables/squads';

const WAR_CHANCE = 0.1;
const WAR_TURNS = 5;

interface Plan {
  readonly orders: readonly Intent[];
  /** Those whose land its squads may enter this turn. */
  readonly enemies: ReadonlySet<string>;
  /** Its own cells that touch land to settle or to take. */
  readonly frontier: readonly string[];
}

export function planDiplomacy(view: View, random: Random): Plan {
  const owned = byCell(view.all(lands));
  const movementMap = movementMapOf(view, () => true);
  const touching = (isWanted: (owner: string | undefined) => boolean) =>
    view.own(lands).flatMap(({ cell }) => {
      const beside = movementMap.board.around(cell).filter((each) => !movementMap.barrierAt(each));
      return beside.some((each) => isWanted(owned.get(each)?.nation)) ? [cell] : [];
    });
  const open = touching((owner) => owner === undefined);
  const enemies = new Set(relatedTo(view, 'war'));
  const orders: Intent[] = [];

  const isRestless = enemies.size === 0 && open.length === 0 && view.own(nations)[0]?.unrest === 0;
  const victim = isRestless && random.chance(WAR_CHANCE) ? weakestNeighbour(view) : undefined;
  if (victim) orders.push(intent(declareWar, { nation: victim }));

  for (const { nation, other, state, since } of view.all(relations)) {
    if (state !== 'war' || ![nation, other].includes(view.side)) continue;
    const enemy = nation === view.side ? other : nation;
    const isOffered = view.own(offers).some(({ from }) => from === enemy);
    if (!isOffered && view.turn - since < WAR_TURNS) continue;
    orders.push(intent(offerPeace, { nation: enemy }));
  }
  if (victim) enemies.add(victim);

  const [partners, linked] = [relatedTo(view, 'trade'), linkedTo(view)];
  for (const { nation } of view.all(nations)) {
    if (!linked.has(nation) || enemies.has(nation) || partners.includes(nation)) continue;
    if (warStopsTrade(view, view.side) || warStopsTrade(view, nation)) continue;
    orders.push(intent(offerTrade, { nation }));
  }
  const front = touching((owner) => owner !== undefined && enemies.has(owner));
  return { orders, enemies, frontier: front.length ? front : open };
}

function weakestNeighbour(view: View): string | undefined {
  const neighbours = neighboursOf(view);
  const might = (of: { nation: string; population: number }) =>
    of.population + 10 * headcount(view.all(squads).filter(({ nation }) => nation === of.nation));
  const candidates = view.all(nations).filter(({ nation }) => neighbours.has(nation));
  return candidates.sort((a, b) => might(a) - might(b))[0]?.nation;
}
