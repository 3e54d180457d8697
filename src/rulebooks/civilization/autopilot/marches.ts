import { addUp, intent, type Intent, type View } from '../../../engine';
import { survivorsOf } from '../army/battle';
import { move } from '../movement/order';
import { movementMapOf, shortestPath } from '../movement/paths';
import { settle } from '../movement/settle';
import { budgetOf } from '../shared/budget';
import { byCell } from '../shared/realm';
import { spread } from '../tables/board';
import { settlersNeeded } from '../tables/house-rules';
import { lands } from '../tables/lands';
import { squads } from '../tables/squads';

/** How many cells a squad looks over, which keeps a large map cheap. */
const HORIZON = 120;
const MOST_PARTIES = 3;

/** Each squad sends parties to the nearest cells that it can take or settle. */
export function planMarches(view: View, enemies: ReadonlySet<string>): Intent[] {
  // Unpaid soldiers would leave before the orders are read.
  if (!budgetOf(view).left.above(0)) return [];
  const movementMap = movementMapOf(view, (nation) => enemies.has(nation));
  const [owned, standing] = [byCell(view.all(lands)), byCell(view.all(squads))];
  const settlers = view.rule(settlersNeeded);
  const chosen = new Set<string>();
  const orders: Intent[] = [];

  for (const { cell: from, arm, soldiers } of view.own(squads)) {
    const raiders = Math.max(settlers, Math.ceil(soldiers / MOST_PARTIES));
    let [left, parties, seen] = [soldiers, 0, 0];
    /** How many to send to a cell, if it is worth going to. */
    const partyFor = (cell: string): number => {
      const [owner, holder] = [owned.get(cell)?.nation, standing.get(cell)];
      const isEmpty = !holder || cell === from;
      if (owner === undefined) {
        const isBeside = movementMap.board
          .around(cell)
          .some((it) => owned.get(it)?.nation === view.side);
        return isEmpty && isBeside && left >= settlers ? settlers : 0;
      }
      if (!enemies.has(owner)) return 0;
      if (isEmpty) return Math.min(left, raiders);
      const wins = survivorsOf(view, { arm, soldiers: left, bonus: 0 }, { ...holder, bonus: 0.25 });
      return enemies.has(holder.nation) && wins ? left : 0;
    };

    for (const cell of spread(movementMap.board, [from], (each) => !movementMap.barrierAt(each))) {
      if (left === 0 || parties === MOST_PARTIES || ++seen > HORIZON) break;
      const party = chosen.has(cell) ? 0 : partyFor(cell);
      const path = party > 0 && shortestPath(movementMap, from, cell);
      if (!path) continue;
      chosen.add(cell);
      left -= party;
      parties++;
      orders.push(intent(move, { soldiers: party, arm: null, from: [from], to: [cell] }));
      const cost = addUp(path, (each) => movementMap.costOf(each));
      if (!owned.has(cell) && cost <= movementMap.speed) orders.push(intent(settle, { cell }));
    }
  }
  return orders;
}
