import type { Seeds } from '../../../engine/dice/seeds';
import type { Tables } from '../../../engine/tables/store';
import type { Language, Words } from '../../../engine/text/language';
import type { Definitions } from '../../../rulebooks/own';
import type { RosterAction } from '../../protocol/roster';
import type { Fingerprints } from './fingerprints';
import type { Head } from './head';
import type { Log } from './log';
import type { Moves } from './moves';
import type { NameChange } from './names';
import type { Spellings } from './spellings';

export type ActionName =
  'setup' | 'open' | 'turn' | 'errand' | 'roster' | 'undo' | 'undo, new dice';

/** Setting up and undoing are never themselves undone. */
export function isUndoable(action: string): boolean {
  return ['open', 'turn', 'errand', 'roster'].includes(action);
}

interface AskedMenuCommand {
  readonly rulebook: string;
  readonly id: string;
  /** For the start of a contest, the attacker and the defender. */
  readonly between?: readonly [string, string] | undefined;
  /** For one contest played without the others, the id of its first contender. */
  readonly contest?: string | undefined;
}

/** What History keeps of an action. It stands alone: reading it needs no other entry. */
export interface HistoryEntry {
  readonly format: number;
  readonly rules: number;
  readonly revision: number;
  readonly action: ActionName;
  /** The action that stood before this one; for an undo, the one that stands after it. */
  readonly follows: number;
  readonly title: Words;
  /** The turn that was played, or was about to be. For an undo, the one returned to. */
  readonly turn: number;
  readonly time: string;
  readonly language: Language;
  readonly rulebooks: readonly string[];
  /** The GM's own rules as they stood, if the campaign had any. */
  readonly definitions?: Definitions | undefined;
  readonly errand?: AskedMenuCommand | undefined;
  readonly autopilot?: boolean | undefined;
  readonly roster?: RosterAction['kind'] | undefined;
  readonly names?: readonly NameChange[] | undefined;
  readonly moves?: Moves | undefined;
  /** Its log has the coming turn's opening rolls, in place of any that were shown before. */
  readonly reopens?: boolean | undefined;
  readonly attempt: number;
  /** Of a turn alone: until it is played, its seeds would give its dice away. */
  readonly seeds?: Seeds | undefined;
  readonly inputs: Tables;
  readonly spellings: Spellings;
  readonly result: Tables;
  readonly log: Log;
  /** The revisions whose logs were on show before it. */
  readonly shownBefore: readonly number[];
  /** As the action left it, in case its cell is damaged. */
  readonly head: Head;
  /** In an abridgement alone: what stands for the tables that it leaves out. */
  readonly abridged?: {
    readonly inputs: Fingerprints;
    readonly result: Fingerprints;
    /** For telling a rerun what has changed. */
    readonly deciding: Fingerprints;
  };
}
