/** The quickest way over the sea. It is worked out afresh each turn, as a march's way is. */
import type { Holdings } from '../../../engine';
import type { Army } from '../tables/armies';
import { atlasFor, isOpen, placeNamed, seasOff, waysOf, type MapRegion } from './ground';

type Way = readonly MapRegion[];

/** A place to go aboard, from which the goal can be reached. */
interface Boarding {
  /** The army's way to the coast. */
  readonly walk: Way;
  readonly sea: MapRegion;
  /** From that sea zone to the goal: by sea, and then by land. */
  readonly onward: Way;
}

export interface Crossing extends Boarding {
  readonly fleet: Army;
  /** The fleet's way to the sea zone where the army goes aboard. */
  readonly approach: Way;
  /** Until the army is at its goal. */
  readonly turns: number;
}

/** From every sea zone. Searched from the goal, so a way that has reached the sea stays on it. */
function waysTo(holdings: Holdings, goal: MapRegion): (sea: string) => Way | undefined {
  const back = atlasFor(holdings).waysFrom(
    goal.region,
    (place, before = goal) =>
      place.kind === 'sea' || (before.kind !== 'sea' && isOpen(holdings, 'land', place)),
  );
  return (sea) => {
    const way = back.get(sea);
    return way && [goal, ...way].reverse().slice(1);
  };
}

/** For an army at sea, the only one is where it is. */
export function boardingsOf(holdings: Holdings, army: Army, goal: MapRegion): Boarding[] {
  const onwardFrom = waysTo(holdings, goal);
  const here = placeNamed(holdings, army.region);
  const shores =
    here?.kind === 'sea'
      ? [{ walk: [], sea: here }]
      : [...waysOf(holdings, army)].flatMap(([coast, walk]) =>
          seasOff(holdings, coast).map((sea) => ({ walk, sea })),
        );
  return shores.flatMap((shore) => {
    const onward = onwardFrom(shore.sea.region);
    return onward ? { ...shore, onward } : [];
  });
}

/** The army and the fleet make for their meeting at once, and going aboard takes a turn. */
export function crossingOf(
  holdings: Holdings,
  army: Army,
  fleets: readonly Army[],
  goal: MapRegion,
): Crossing | undefined {
  const boardings = boardingsOf(holdings, army, goal);
  const crossings = fleets.flatMap((fleet) => {
    const ways = waysOf(holdings, fleet);
    return boardings.flatMap((boarding) => {
      const { walk, sea, onward } = boarding;
      const approach = ways.get(sea.region);
      if (!approach) return [];
      const boards = Number(sea.region !== army.region);
      const turns = Math.max(walk.length, approach.length) + boards + onward.length;
      return { ...boarding, fleet, approach, turns };
    });
  });
  return crossings.sort((a, b) => a.turns - b.turns)[0];
}

/** The last sea zone of the way, where the fleet's part ends. */
export function anchorageOf({ sea, onward }: Crossing): string {
  return (onward.filter(({ kind }) => kind === 'sea').pop() ?? sea).region;
}
