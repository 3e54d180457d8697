/** Which parts of a pasted page speak of the turn that is waiting. */
import { LANGUAGES, say } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import type { Post, ThreadLine } from '../../../engine/thread';
import { asPattern } from '../../../engine/thread/lines/names';
import * as texts from './texts';

export interface ThreadSection {
  /** Folded lines. */
  readonly lines: string[];
  /** Why it does not count. */
  without?: 'aside' | 'otherTurn' | undefined;
  /** It stands above the last request of this turn, so a roll without a label answers another. */
  isEarlier?: boolean;
}

const TURN = String.raw`(?:turn|ход[ау]?|tour) (?:#|no\.? ?)?(\d{1,5})|(\d{1,5}) ?턴`;
const PAST = String.raw`(?:last|previous) turn|(?:прошл|предыдущ)\S{1,3} ход|tour (?:dernier|precedent)|dernier tour|(?:지난|저번|이전) ?턴`;
/** A line that starts by naming a turn, as `Turn 7:` or `Rolls from last turn` does. */
const TITLE = new RegExp(
  String.raw`^\(?(?:(?:dice|rolls?|results?|броски|кубики|des|jets) (?:\p{L}{2,4} )?|(?:from|for|in|с|за|в|du|au) )?(?:${TURN}|${PAST})`,
  'u',
);
const LONGEST_TITLE = 40;

/** The heading of a request, in any language. */
function requestPattern(): RegExp {
  const headings = LANGUAGES.map((language) =>
    asPattern(fold(say(texts.heading({ turn: '@' }), language))).replace('@', '\\d{1,5}'),
  );
  return new RegExp(`(${headings.join('|')})`, 'u');
}

/**
 * A request's heading holds for the posts under it, until the next. Any other title, and a heading
 * that is only quoted, holds to the end of its post.
 */
export function sectionsOf(posts: readonly Post[], turn: number | undefined): ThreadSection[] {
  const request = requestPattern();
  const isOther = (named: string | undefined) => turn !== undefined && Number(named) !== turn;
  const sections: ThreadSection[] = [];
  const begin = (ofOtherTurn: boolean): ThreadSection => {
    const section: ThreadSection = { lines: [], without: ofOtherTurn ? 'otherTurn' : undefined };
    sections.push(section);
    return section;
  };
  /** Where this turn's dice are asked for. */
  const requests: number[] = [];
  let pageIsOther = false;

  for (const { lines } of posts) {
    const asides: ThreadSection = { lines: [], without: 'aside' };
    sections.push(asides);
    let current = begin(pageIsOther);
    for (const line of lines.filter(({ aside }) => aside !== 'boilerplate')) {
      // A prompt joins a paste into one line, so a heading may stand anywhere.
      for (const [at, part] of foldedOf(line).split(request).entries()) {
        if (at % 2) {
          const other = isOther(/\d+/.exec(part)?.[0]);
          if (!line.aside) pageIsOther = other;
          if (!line.aside && !other) requests.push(sections.length);
          current = begin(other);
        } else if (line.aside) {
          asides.lines.push(part);
        } else if (part.trim()) {
          const title = TITLE.exec(part);
          const section = title ? begin(isOther(title[1] ?? title[2])) : current;
          section.lines.push(part.trim());
          if (!isSentence(part)) current = section;
        }
      }
    }
  }

  for (const [at, section] of sections.entries()) {
    // What was rolled before this turn's dice were asked for is not of this turn.
    if (at < (requests[0] ?? 0)) section.without ??= 'otherTurn';
    section.isEarlier = at < (requests[requests.length - 1] ?? 0);
  }
  return sections;
}

/** A sentence that starts with a turn speaks for itself alone, and not for the lines under it. */
function isSentence(line: string): boolean {
  return line.length > LONGEST_TITLE || /[.!?]$/.test(line);
}

function foldedOf({ text }: ThreadLine): string {
  return fold(text)
    .replace(/\p{Co}/gu, '')
    .replace(/−|–(?=\d)/g, '-');
}
