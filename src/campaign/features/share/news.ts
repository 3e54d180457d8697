/**
 * Which files their players have edited, by Drive's word, so that the hourly check need not open the
 * others. No order hangs on it, as every file is read before a turn is played.
 */
import type { Platform } from '../../platform';
import type { Register } from '../../storage/sharing/register';

/** Marks the files with edits that have not been heard of. Do it before any write hides them. */
export function noteNews(platform: Platform, register: Register): void {
  ifPossible(platform, () => {
    const versions = platform.editedFiles();
    for (const file of register.files) {
      const version = versions.get(file.id ?? '') ?? file.version;
      if (version !== file.version) register.updateFile(file, { version, hasNews: true });
    }
  });
}

export function ifPossible(platform: Platform, work: () => void): void {
  try {
    work();
  } catch (error) {
    platform.report(error);
  }
}
