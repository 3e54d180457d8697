/** The lines that the GM sends to Decisions. */
import { decisions } from '../../../engine/common/decisions';
import { freeAction, note, termsExample, VERDICTS } from '../../../engine/orders/free-action';
import { rowOf, type RowOf } from '../../../engine/tables/table';
import { say } from '../../../engine/text/language';
import { fold, tidy } from '../../../engine/text/tokens';
import type { World } from '../../../engine/world';
import type { WeighedPost } from './entries';
import * as texts from './texts';

/** The subject names the deed in reports and in the ledger. */
const LONGEST_SUBJECT = 60;
const LONGEST_QUOTE = 2000;

export function referralsIn(
  world: World,
  posts: readonly WeighedPost[],
): RowOf<typeof decisions>[] {
  const open = world.rows(decisions);
  const taken = new Set(open.map(({ subject }) => fold(subject)));
  const asked = new Set(open.map(({ question }) => question));
  return posts.flatMap(({ post, entries }) =>
    entries.flatMap(({ fate, side = '', typed, at, original }) => {
      if (fate !== 'free' && fate !== 'note') return [];
      const { rule, unanswered } = fate === 'free' ? freeAction : note;
      // A condition may stand in another clause of the line, or in a heading above it.
      const context = fate === 'note' && !original ? contextOf(post, at) : typed;
      const about = { side, typed: shortened(context, LONGEST_QUOTE) };
      const text =
        fate === 'free'
          ? texts.priceIt({ ...about, ...VERDICTS, example: termsExample })
          : texts.noted(about);
      const question = say(text, world.language);
      if (asked.has(question)) return [];
      asked.add(question);
      const subject = unlike(taken, shortened(typed, LONGEST_SUBJECT));
      return rowOf(decisions, { rule, subject, side, unanswered, question, turn: world.turn });
    }),
  );
}

/** A line, after the nearest heading of its paragraph. */
function contextOf({ lines }: WeighedPost['post'], at: number): string {
  const texts = lines.slice(0, at).map(({ text }) => text);
  const paragraph = texts.slice(texts.lastIndexOf('') + 1);
  const heading = paragraph.filter((text) => text.endsWith(':')).slice(-1);
  return [...heading, lines[at]?.text].join(' ');
}

function shortened(text: string, most: number): string {
  const letters = Array.from(tidy(text));
  return letters.length > most ? `${letters.slice(0, most).join('').trimEnd()}…` : tidy(text);
}

/** Numbered if need be, and then taken too. */
function unlike(taken: Set<string>, subject: string): string {
  let free = subject;
  for (let number = 2; taken.has(fold(free)); number++) free = `${subject} (${number})`;
  taken.add(fold(free));
  return free;
}
