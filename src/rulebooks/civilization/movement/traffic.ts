/**
 * Who gets through in one step. Each test looks at all the moves at once, and is repeated until
 * nobody more is stopped, since a squad that is stopped stands in the way of those behind it.
 */
import { groupBy } from '../../../engine';
import { ARMS } from '../tables/squads';
import { forcesOf, nextOf, sameKind, type Force, type Party } from './party';

type Hostile = (a: string, b: string) => boolean;

interface Traffic {
  readonly hostile: Hostile;
  readonly standing: ReadonlyMap<string, Party[]>;
  readonly arriving: ReadonlyMap<string, Party[]>;
}

/** Squads pushed back to the cell that one of their own nation is leaving. */
interface Swap {
  readonly movers: readonly Party[];
  readonly displaced: readonly Party[];
  readonly to: string;
}

/** Halts the movers that are blocked, and gives the rest, with the swaps that they make. */
export function directTraffic(
  parties: readonly Party[],
  wanting: readonly Party[],
  hostile: Hostile,
): { moving: Party[]; swaps: Swap[] } {
  let moving = [...wanting];
  for (;;) {
    const onTheMove = new Set(moving);
    const still = parties.filter((party) => party.soldiers > 0 && !onTheMove.has(party));
    const standing = groupBy(still, ({ at }) => at);
    const traffic = { hostile, standing, arriving: groupBy(moving, nextOf) };
    let blocked: readonly Party[] = [];
    for (const test of [byStrangers, byRivals, byOwnKind, byFailedSwaps]) {
      if (blocked.length === 0) blocked = test(traffic);
    }
    if (blocked.length === 0) return { moving, swaps: swapsIn(traffic) };
    for (const party of blocked) party.halted = 'blocked';
    moving = moving.filter(({ halted }) => !halted);
  }
}

const atPeace = ({ hostile }: Traffic, a: Party, b: Party) =>
  a.nation !== b.nation && !hostile(a.nation, b.nation);

/** A squad of a nation at peace stands in the cell, or comes head-on out of it. */
function byStrangers(traffic: Traffic): Party[] {
  const { standing, arriving } = traffic;
  return [...arriving].flatMap(([cell, movers]) =>
    movers.filter((mover) => {
      const oncoming = (arriving.get(mover.at) ?? []).filter(({ at }) => at === cell);
      return [...(standing.get(cell) ?? []), ...oncoming].some((it) => atPeace(traffic, mover, it));
    }),
  );
}

/** Nations at peace make for one cell, and neither gets it. */
function byRivals(traffic: Traffic): Party[] {
  return [...traffic.arriving.values()].flatMap((movers) =>
    movers.filter((mover) => movers.some((rival) => atPeace(traffic, mover, rival))),
  );
}

/** Of one nation's types, one enters: that which stands there already, or else the largest. */
function byOwnKind({ standing, arriving }: Traffic): Party[] {
  const sequence = Object.keys(ARMS);
  return [...arriving].flatMap(([cell, movers]) => {
    const joins = (force: Force) =>
      Number(standing.get(cell)?.some((it) => sameKind(it, force)) ?? 0);
    const ranked = forcesOf(movers).sort(
      (a, b) =>
        joins(b) - joins(a) ||
        b.soldiers - a.soldiers ||
        sequence.indexOf(a.arm) - sequence.indexOf(b.arm),
    );
    return ranked
      .filter((force) => ranked.find(({ nation }) => nation === force.nation) !== force)
      .flatMap(({ parties }) => parties);
  });
}

/** Where several squads merge into the cell, the displaced take the place of the largest. */
function swapsIn({ standing, arriving }: Traffic): Swap[] {
  return [...arriving].flatMap(([cell, all]) => {
    const displaced = standing.get(cell) ?? [];
    const [holder] = displaced;
    const movers = all.filter(({ nation, arm }) => nation === holder?.nation && arm !== holder.arm);
    const [largest] = [...movers].sort((a, b) => b.soldiers - a.soldiers);
    return largest ? [{ movers, displaced, to: largest.at }] : [];
  });
}

/** The cell left behind must be free for the displaced squad, which must not have fought. */
function byFailedSwaps(traffic: Traffic): Party[] {
  const swaps = swapsIn(traffic);
  const byCell = groupBy(swaps, ({ to }) => to);
  return swaps.flatMap(({ movers, displaced, to }) => {
    const company = [
      ...(traffic.standing.get(to) ?? []),
      ...(traffic.arriving.get(to) ?? []),
      ...(byCell.get(to) ?? []).flatMap((swap) => swap.displaced),
    ];
    const fits = (party: Party) =>
      party.halted !== 'fought' &&
      company.every((it) => sameKind(it, party) || traffic.hostile(it.nation, party.nation));
    return displaced.every(fits) ? [] : movers;
  });
}
