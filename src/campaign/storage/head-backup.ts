/**
 * A short copy of the head, in a document property. The GM can delete History but not this, so the
 * dice that players have seen stay used up, and Verify can tell that entries are missing.
 */
import * as v from 'valibot';
import { range } from '../../engine/collections';
import { hashOf } from '../../engine/dice/hash';
import type { Rulebook } from '../../engine/rulebook';
import { textOf, type Grid } from '../../workbook/grid';
import type { Platform } from '../platform';
import { Archive } from './history/archive';
import type { HistoryEntry } from './history/entry';
import { blankHead, headFrom, headIn, type Head } from './history/head';
import { printOfNames } from './history/typed-over';
import { Secret } from './secret';

const PROPERTY = 'head';
/** A property holds 9 KB. */
const MOST_UNDONE = 100;
const MOST_ATTEMPTS = 100;

/** Never throws: the action is done by now, and the next one will try again. */
export function keepBackup(
  platform: Platform,
  known: readonly Rulebook[],
  entry: HistoryEntry,
): void {
  const { head, action, revision, inputs, result } = entry;
  const undone = head.undone.slice(0, MOST_UNDONE).map(({ turn, dice }) => ({ turn, dice }));
  try {
    // Repair layout finishes no rename, so one that was made by hand is still to be noticed after it.
    const last = action === 'setup' && revision > 1 ? lastNames(platform) : undefined;
    const names =
      last && last.print !== printOfNames(known, inputs)
        ? last
        : { revision, print: printOfNames(known, result) };
    platform.setProperty(
      PROPERTY,
      JSON.stringify({ ...head, shown: [], announced: undefined, undone, names }),
    );
  } catch (error) {
    platform.report(error);
  }
}

/** The entry that last left the sides' names, and a print that tells without reading it if they still stand. */
export function lastNames(platform: Platform): { revision: number; print: number } | undefined {
  const schema = v.object({ names: v.object({ revision: v.number(), print: v.number() }) });
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), platform.property(PROPERTY));
  return read.success ? read.output.names : undefined;
}

/** What is left to go by. `turn` is nothing where the campaign's own tab is gone too. */
interface Remains {
  readonly history: Grid | undefined;
  readonly report: Grid | undefined;
  readonly turn: number | undefined;
}

/** From its cell, else from History's entries, else from the backup, which has no action to undo. */
export function headOf(platform: Platform, { history, report, turn }: Remains): Head {
  const inCell = headIn(history?.cells ?? []);
  if (inCell) return inCell;
  const recovered = new Archive(platform, history).recoveredHead();
  const backup = headFrom(platform.property(PROPERTY));
  if (backup && backup.revision > recovered.revision) {
    if (turn !== undefined) return { ...backup, stamp: '', top: 0 };
    // A new game in the same file has the same secret, and must not get the old game's dice.
    return { ...blankHead(), newDice: [0, ...backup.newDice.map(() => 0)] };
  }
  if (recovered.revision > 0 || turn === undefined || !report) return recovered;
  return headByPledge(platform, report, turn) ?? recovered;
}

/** An older release kept no backup, but the Report has the hash of the dice that were promised. */
function headByPledge(platform: Platform, { tab }: Grid, turn: number): Head | undefined {
  const secret = Secret.kept(platform);
  if (!secret) return undefined;
  const told = platform
    .read([{ tab }])
    .flatMap(({ cells }) => cells.flat().map(textOf))
    .join(' ');
  return range(0, MOST_ATTEMPTS)
    .reverse()
    .map((attempts) => ({
      ...blankHead(),
      revision: 1,
      secret: secret.fingerprint,
      newDice: Array.from({ length: attempts }, () => turn),
    }))
    .find((head) => told.includes(hashOf(secret.seeds(head, turn).open)));
}
