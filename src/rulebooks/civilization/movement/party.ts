import { groupBy, type Given } from '../../../engine';
import { headcount } from '../shared/budget';
import type { Arm } from '../tables/squads';

/** Soldiers of one squad who share an order, while the turn's movement is worked out. */
export interface Party {
  readonly nation: string;
  readonly arm: Arm;
  /** The cell whose row holds them until movement is over. */
  readonly origin: string;
  readonly given?: Given;
  soldiers: number;
  at: string;
  points: number;
  /** The cells still to enter, and among them those that the order named. */
  path: string[];
  route: readonly string[];
  /** Why it will go no further this turn, if something has stopped it. */
  halted?: 'blocked' | 'fought' | 'no path';
}

/** The parties of one nation and type in one place, which block and fight as one. */
export interface Force {
  readonly nation: string;
  readonly arm: Arm;
  readonly soldiers: number;
  readonly parties: readonly Party[];
}

export const sameKind = (a: Party | Force, b: Party | Force): boolean =>
  a.nation === b.nation && a.arm === b.arm;

export function forcesOf(parties: readonly Party[]): Force[] {
  const living = parties.filter(({ soldiers }) => soldiers > 0);
  return [...groupBy(living, ({ nation, arm }) => `${arm} ${nation}`).values()].flatMap((kin) =>
    kin
      .slice(0, 1)
      .map(({ nation, arm }) => ({ nation, arm, soldiers: headcount(kin), parties: kin })),
  );
}

/** Where a moving party is about to step. */
export const nextOf = ({ path, at }: Party): string => path[0] ?? at;
