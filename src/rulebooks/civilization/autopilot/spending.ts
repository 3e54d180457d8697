import { intent, Purse, type Intent, type Random, type View } from '../../../engine';
import { priceOfSoldier, recruit } from '../army/army';
import { build, repair } from '../economy/build';
import { research } from '../economy/research';
import { budgetOf, headcount } from '../shared/budget';
import { byCell, knownBy } from '../shared/realm';
import { boardOf } from '../tables/board';
import { buildingKinds } from '../tables/building-kinds';
import {
  levyShare,
  repairShare,
  settlersNeeded,
  soldierPay,
  soldierPeople,
} from '../tables/house-rules';
import { lands } from '../tables/lands';
import { nations } from '../tables/nations';
import { ARMS, squads, type Arm } from '../tables/squads';
import { technologies } from '../tables/technologies';
import { terrain } from '../tables/terrain';

/** Of the tax, for an army at war. In peace it keeps only a few parties of settlers. */
const ARMY_SHARE = 0.3;
const SETTLING_PARTIES = 4;

/** Soldiers first, then a building and a road, and the rest on the cheapest technology. */
export function planSpending(
  view: View,
  random: Random,
  frontier: readonly string[],
  enemies: ReadonlySet<string>,
): Intent[] {
  const budget = budgetOf(view);
  const purse = new Purse({ resource: budget.left.floor() });
  const left = () => purse.holds('resource');
  const orders: Intent[] = [];
  const buy = (cost: number, order: Intent) => {
    if (purse.spend({ resource: Math.ceil(cost) })) orders.push(order);
  };

  const standing = byCell(view.all(squads));
  const camps = frontier.filter((cell) => (standing.get(cell)?.nation ?? view.side) === view.side);
  const most = enemies.size
    ? (budget.tax.amount.toNumber() * ARMY_SHARE) / (view.rule(soldierPay) || 1)
    : view.rule(settlersNeeded) * SETTLING_PARTIES;
  const price = priceOfSoldier(view).toNumber();
  const soldiers = levy(
    view,
    Math.min(most - headcount(view.own(squads)), left() / (price || 1)),
    enemies.size > 0,
  );
  if (camps.length && soldiers > 0) {
    const cell = random.pick(camps);
    const arm = standing.get(cell)?.arm ?? random.pick(Object.keys(ARMS) as Arm[]);
    buy(soldiers * price, intent(recruit, { soldiers, arm, cell }));
  }

  const [known, land] = [knownBy(view), view.own(lands)];
  const kinds = view.all(buildingKinds).filter(({ needs }) => !needs || known.has(needs));
  for (const { cell, building, condition } of land) {
    const kind = condition === 'broken' && kinds.find((each) => each.building === building);
    if (kind) buy(kind.cost * view.rule(repairShare), intent(repair, { building: null, cell }));
  }
  const board = boardOf(view.all(terrain));
  const hasRoad = (cell: string) => byCell(view.all(lands)).get(cell)?.road === true;
  for (const road of [false, true]) {
    const affordable = kinds.filter((kind) => kind.road === road && kind.cost <= left() / 2);
    const sites = land.filter(({ cell, building }) => {
      if (!road) return !building;
      // A road grows from its end, so that it runs somewhere rather than paving the country.
      const joins = board.around(cell).filter(hasRoad).length;
      const isFirst = joins === 0 && !land.some((each) => each.road);
      return !hasRoad(cell) && board.terrainAt(cell) === 'plain' && (joins === 1 || isFirst);
    });
    if (affordable.length === 0 || sites.length === 0 || !random.chance(0.5)) continue;
    const { building, cost } = random.pick(affordable);
    buy(cost, intent(build, { building, cell: random.pick(sites).cell }));
  }

  const [next] = view
    .all(technologies)
    .filter(({ technology, needs }) => !known.has(technology) && needs.every((it) => known.has(it)))
    .sort((a, b) => a.cost - b.cost);
  if (next && left() > 0)
    orders.push(intent(research, { technology: next.technology, amount: null }));
  return orders;
}

/** As many as are wanted, short of angering the people; settlers come in whole parties. */
function levy(view: View, wanted: number, isAtWar: boolean): number {
  const population = view.own(nations)[0]?.population ?? 0;
  const tolerated =
    Math.ceil((population * view.rule(levyShare)) / (view.rule(soldierPeople) || 1)) - 1;
  const party = isAtWar ? 1 : view.rule(settlersNeeded);
  return Math.floor(Math.min(wanted, tolerated) / party) * party;
}
