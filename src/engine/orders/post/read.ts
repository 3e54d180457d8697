/** A forum post, as orders and as lines that are none. */
import { joined, type Text } from '../../text/language';
import { tokenise } from '../../text/tokens';
import type { World } from '../../world';
import { Rejection } from '../order';
import { nearestVerb, verbsIn } from '../parse';
import { ambiguous } from '../texts';
import { authorOf, type Author } from './author';
import { linesOf } from './marks';
import { clausesOf, splitsOf } from './split';
import * as texts from './texts';

export const LONGEST_POST = 20_000;
export const MOST_LINES = 300;
/** A longer line with no verb is taken for prose, whatever figures it holds. */
const MOST_WORDS_IN_A_SLIP = 8;

export type PostLine =
  | { readonly kind: 'order'; readonly text: string }
  | { readonly kind: 'mistyped' | 'prose' | 'aside'; readonly text: string; readonly reason: Text };

/** Each order's text reads as that order on a row of its own. A post past the limits is rejected. */
export function readPost(world: World, from: string, post: string): PostLine[] | Rejection {
  const tooLong = new Rejection(texts.tooLong({ characters: LONGEST_POST, lines: MOST_LINES }));
  if (post.length > LONGEST_POST) return tooLong;
  const author = authorOf(world, from);
  const passages = linesOf(post, author.names);
  if (passages.length > MOST_LINES) return tooLong;
  const lines: PostLine[] = [];
  for (const { text, aside } of passages) {
    if (aside) lines.push({ kind: 'aside', text, reason: texts.asides[aside] });
    else lines.push(...readLine(text, author));
    if (lines.length > MOST_LINES) return tooLong;
  }
  return lines;
}

function readLine(text: string, author: Author): PostLine[] {
  const splits = splitsOf(text, author);
  const [only, rival] = splits;
  if (only && !rival) return only.map((part) => ({ kind: 'order', text: part }));
  const meanings = splits.map((parts) => parts.join(' | ')).join(' / ');
  const reason = rival
    ? joined([ambiguous({ meanings }), texts.onePerLine], ' ')
    : faultIn(text, author);
  return [
    reason ? { kind: 'mistyped', text, reason } : { kind: 'prose', text, reason: texts.prose },
  ];
}

/** What is wrong with a line, if it looks meant as an order. */
function faultIn(line: string, author: Author): Text | undefined {
  const { frames, body } = author.read(line);
  if (frames.size && !body) return texts.frameAlone;

  const clauses = clausesOf(line).map(({ start, end }) => line.slice(start, end));
  if (!clauses.some(author.isOrder))
    return looksMeant(line, author) ? reasonOf(line, author) : undefined;
  const culprit = clauses.find((clause) => !author.isOrder(clause));
  if (culprit === undefined) return texts.onePerLine;
  // A clause without a verb is best explained as part of the line.
  const explained = verbsIn(culprit, author.orders).length ? culprit : line;
  return joined(
    [texts.spoiltBy({ part: culprit }), reasonOf(explained, author) ?? texts.onePerLine],
    ' ',
  );
}

function reasonOf(line: string, author: Author): Text | undefined {
  const { meaning } = author.read(line);
  return meaning instanceof Rejection ? meaning.reason : undefined;
}

function looksMeant(line: string, { orders, names }: Author): boolean {
  const tokens = tokenise(line);
  const verbs = verbsIn(line, orders);
  const hasFigure = /\d/.test(line);
  if (verbs.some(({ verb }) => hasFigure || verb.start === 0)) return true;
  if (tokens.length > MOST_WORDS_IN_A_SLIP || line.endsWith(':')) return false;
  if (verbs.length || (hasFigure && tokens.length > 2)) return true;
  const hasName = names.some((name) => line.toLowerCase().includes(name.toLowerCase()));
  return hasName ? hasFigure || nearestVerb(tokens, orders) !== undefined : false;
}
