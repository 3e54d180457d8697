/** Following names through History, whose entries keep the names of their day. */
import type { Audience, Viewer } from '../../../engine/audience';
import type { Log } from './log';

/** A name that an action gave. Whoever bore it before that was somebody else. */
export interface NameChange {
  readonly of: 'player' | 'side';
  /** Null for a newcomer. */
  readonly from: string | null;
  readonly to: string;
}

/** The changes of one action. Those of several come oldest first. */
export type NameChanges = readonly NameChange[];

/** Old names and new, without the newcomers. */
export function renamesOf(changes: NameChanges, kind: NameChange['of']): Map<string, string> {
  return new Map(
    changes.flatMap(({ of, from, to }) =>
      of === kind && from !== null ? [[from, to] as const] : [],
    ),
  );
}

/** Nothing, if the name has passed to somebody else. */
function nameAfter(changes: NameChanges, of: NameChange['of'], name: string): string | undefined {
  const own = changes.filter((change) => change.of === of);
  const taken = own.some(({ to }) => to === name);
  return own.find(({ from }) => from === name)?.to ?? (taken ? undefined : name);
}

/** Nothing, for somebody who was not there yet. */
function nameBefore(changes: NameChanges, of: NameChange['of'], name: string): string | undefined {
  const own = changes.filter((change) => change.of === of);
  const given = own.find(({ to }) => to === name);
  if (given) return given.from ?? undefined;
  return own.some(({ from }) => from === name) ? undefined : name;
}

/** A viewer of today, as an entry from before these changes knows them. */
export function viewerBefore(viewer: Viewer, since: readonly NameChanges[]): Viewer {
  return since.reduceRight<Viewer>(({ player: now, sides }, changes) => {
    const player = now === undefined ? undefined : nameBefore(changes, 'player', now);
    return {
      ...(player !== undefined && { player }),
      sides: sides.flatMap((side) => nameBefore(changes, 'side', side) ?? []),
    };
  }, viewer);
}

/** A log addressed to the same people under their new names. Its sentences stay as they were told. */
export function logAfter(log: Log, changes: NameChanges): Log {
  if (changes.length === 0) return log;
  const sidesAfter = (sides: readonly string[]) =>
    sides.flatMap((side) => nameAfter(changes, 'side', side) ?? []);
  const audienceAfter = (audience: Audience): Audience => {
    if (typeof audience === 'string') return audience;
    if ('player' in audience) {
      const player = nameAfter(changes, 'player', audience.player);
      return player === undefined ? 'gm' : { player };
    }
    const sides = sidesAfter(audience.sides);
    return sides.length ? { sides } : 'gm';
  };
  const addressed = <T extends { readonly audience: Audience }>(item: T): T => ({
    ...item,
    audience: audienceAfter(item.audience),
  });
  return {
    events: log.events.map(addressed),
    ledger: log.ledger.map(addressed),
    rolls: log.rolls.map(addressed),
    orders: log.orders.map((order) => ({ ...addressed(order), sides: sidesAfter(order.sides) })),
  };
}
