/** What went wrong with one file, or with the work on all of them. */
import type { Text } from '../../../engine/text/language';
import type { Platform, SharedFile } from '../../platform';
import { messageOf, Refusal } from '../../refusal';
import type { Mishap, PublishedFile } from '../../storage/sharing/register';
import { OutOfTime } from './rate-limit';

/** Something is wrong with a file, and the code that found it knows what. */
export class UnusableFile extends Error {
  constructor(readonly kind: 'gone' | 'mangled' | 'unlinkable') {
    super(kind);
  }
}

/** Work on one file, whose failure must not stop the work on the others. */
export function mishapIn(
  platform: Platform,
  published: PublishedFile,
  work: () => void,
): Mishap | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof OutOfTime) throw error;
    if (error instanceof UnusableFile) return { kind: error.kind };
    const loss =
      platform.failureKindOf(error) === 'quota' ? undefined : lossOf(platform, published);
    if (loss) return loss;
    platform.report(error);
    return { kind: 'refused', message: messageOf(error).slice(0, 300) };
  }
}

/** Drive says 403 and 404 of files that are alive, so only a second look by Sheets proves a loss. */
function lossOf(platform: Platform, { id, owner }: PublishedFile): Mishap | undefined {
  try {
    if (id !== undefined) platform.file(id).tabs();
    return undefined;
  } catch (error) {
    if (error instanceof OutOfTime) throw error;
    const failure = platform.failureKindOf(error);
    if (failure !== 'missing' && failure !== 'forbidden') return undefined;
    // To another account, a file that is alive and shared may look just as gone.
    if (owner !== undefined && owner !== platform.account()) return { kind: 'foreign', owner };
    return failure === 'missing' ? { kind: 'gone' } : undefined;
  }
}

/** A file that Drive will not speak of is taken to be in use, as its cells can still be reached. */
export function isInBin(platform: Platform, file: SharedFile): boolean {
  try {
    return file.isBinned();
  } catch (error) {
    const failure = platform.failureKindOf(error);
    if (failure === 'missing' || failure === 'forbidden') return false;
    throw error;
  }
}

/** A refusal whose title is true however much has been written. */
export class Stopped extends Refusal {}

/**
 * For work of many writes. Other refusals say that nothing was changed, which holds only for work
 * of one, so their causes are given under this title.
 */
export function stepwise<T>(platform: Platform, title: Text, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Stopped) throw error;
    if (error instanceof Refusal) {
      throw new Stopped(title, error.troubles.length ? error.troubles : [{ text: error.title }]);
    }
    platform.report(error);
    throw new Stopped(title, [{ text: () => messageOf(error) }]);
  }
}
