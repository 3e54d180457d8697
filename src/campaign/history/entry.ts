import type { Seeds } from '../../engine/dice/seeds';
import type { Tables } from '../../engine/tables/store';
import type { Language, Words } from '../../engine/text/language';
import type { Log } from '../log';
import type { Spellings } from './spellings';

/** Raised by any change to a rule that could give another result from the same inputs. */
export const RULES_VERSION = 1;

export type ActionName = 'setup' | 'turn' | 'errand' | 'undo' | 'undo, new dice';

/** What History keeps of an action. It stands alone: reading it needs no other entry. */
export interface Entry {
  readonly format: number;
  readonly rules: number;
  readonly revision: number;
  readonly action: ActionName;
  readonly title: Words;
  /** The turn that was played, or was about to be. For an undo, the one returned to. */
  readonly turn: number;
  readonly time: string;
  readonly language: Language;
  readonly rulebooks: readonly string[];
  readonly errand?: { readonly rulebook: string; readonly id: string };
  readonly autopilot?: boolean;
  readonly attempt: number;
  /** Of a turn alone: until it is played, its seeds would give its dice away. */
  readonly seeds?: Seeds;
  readonly inputs: Tables;
  readonly spellings: Spellings;
  readonly result: Tables;
  readonly log: Log;
  /** The revisions whose logs were on show before it. */
  readonly shownBefore: readonly number[];
}
