import type { Trial } from '../../engine/dice/wanted';
import type { Language, Text } from '../../engine/text/language';
import type { Confirmation } from '../protocol';
import type { Campaign } from '../storage/campaign';
import type { Secret } from '../storage/secret';
import type { WriteBatch } from '../storage/write-batch';
import type { ActionRecord } from './record';

export interface Briefing extends Pick<Confirmation, 'idle' | 'offersNewDice'> {
  readonly title: Text;
  readonly notes: readonly Text[];
}

/** One kind of action, on a campaign as it has just been read. */
export interface Procedure {
  /** The campaign that it starts from, if it reads the cells otherwise than as they stand. */
  readonly campaign?: Campaign;
  /** The campaign's language afterwards, if the action changes it. */
  readonly language?: Language | undefined;
  /** For an action whose dice may be the thread's. `purpose` marks its results in Table dice. */
  readonly thread?: { readonly purpose: string; readonly trial: Trial };
  /** What the GM should know before agreeing. It never touches the real dice. */
  rehearse(): Briefing;
  /** Puts its tables in the write batch. With nothing to do, it says why instead. */
  perform(batch: WriteBatch, secret: Secret): ActionRecord | { readonly idle: Text };
}
