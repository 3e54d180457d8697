import { say, type Language } from '../../../engine/text/language';
import type { Platform } from '../../platform';
import type { Done } from '../../protocol';
import { messageOf, Refusal, worded } from '../../refusal';
import { rememberedMenu } from '../../storage/remembered';
import { Register } from '../../storage/sharing/register';
import { publish } from './publish';
import * as texts from './texts';

/**
 * Publishes after an action, under its lock, and adds to its report whatever went wrong. It never
 * throws: the action is done, and the GM must not be led to do it again.
 */
export function refreshed(platform: Platform, done: Done): Done {
  const troubles = refresh(platform);
  if (troubles.length === 0) return done;
  const notice = [texts.onlySharingFailed[rememberedMenu(platform).language], ...troubles];
  return { ...done, report: [notice.join('\n'), done.report].filter(Boolean).join('\n\n') };
}

/** What went wrong, in sentences. With nothing shared, it neither reads nor writes a cell. */
export function refresh(platform: Platform): string[] {
  try {
    if (!new Register(platform).isInUse) return [];
    const { title, notes, finished, failed } = publish(platform);
    return finished && failed.length === 0 ? [] : [title, ...notes.slice(0, failed.length)];
  } catch (error) {
    if (!(error instanceof Refusal)) platform.report(error);
    return reasonsOf(error, rememberedMenu(platform).language);
  }
}

function reasonsOf(error: unknown, language: Language): string[] {
  const reasons =
    error instanceof Refusal
      ? [say(error.title, language), ...error.troubles.map((each) => worded(each, language).text)]
      : [messageOf(error)];
  return [...reasons, texts.publishLater[language]];
}
