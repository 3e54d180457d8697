/** Turnwright's own reports and replies are full of orders that nobody is giving. */
import { LANGUAGES, say, type Text } from '../../../engine/text/language';
import { tidy } from '../../../engine/text/tokens';
import type { Post } from '../../../engine/thread/index';
import { examples, ordersDue, ordersWanted, waitingFor } from '../posts/texts';
import { received } from './texts';

/** None of the sentences looked for comes near this, and a longer line would be slow to match. */
const LONGEST_SENTENCE = 200;

export interface QuotedReport {
  /** Whether a line of the post is Turnwright's, by its index. */
  covers(at: number): boolean;
  /** The turn that it opens. A reminder opens none. */
  readonly opens: number | undefined;
}

/** Finds the report in a post, if it holds one outside any quotation. */
export function reportFinder(): (post: Post) => QuotedReport | undefined {
  const call = patternsOf(ordersWanted, ordersDue);
  const heading = patternsOf(examples, received);
  const reminder = patternsOf(waitingFor);
  return ({ lines }) => {
    const texts = lines.map(({ text, aside }) =>
      aside !== undefined || text.length > LONGEST_SENTENCE ? '' : tidy(text),
    );
    const indexOf = (patterns: readonly RegExp[]) =>
      texts.findIndex((text) => text && patterns.some((pattern) => pattern.test(text)));
    // Last turn's orders stand above the call for new ones, and examples below their heading.
    const [end, start] = [indexOf(call), indexOf(heading)];
    if (end < 0 && start < 0) return undefined;
    const turn = call.map((pattern) => pattern.exec(texts[end] ?? '')?.[1]).find(Boolean);
    return {
      covers: (at) => at <= end || (start >= 0 && at >= start),
      opens: turn && indexOf(reminder) < 0 ? Number(turn) : undefined,
    };
  };
}

/** Each phrase in each language, whatever fills its blanks. The turn is captured. */
function patternsOf(...phrases: readonly { readonly template: Text }[]): RegExp[] {
  return phrases.flatMap(({ template }) =>
    LANGUAGES.map((language) => {
      const source = tidy(say(template, language))
        .replace(/[.()?]/g, '\\$&')
        .replace(/^\{(?!turn)\w+\}|\{(?!turn)\w+\}\\?\.?$/g, '')
        .replace('{turn}', '(\\d+)');
      return new RegExp(source);
    }),
  );
}
