/** The GM's own two orders end in free text, so they are read only in the documented syntax. */
import { GM } from '../common/players';
import { Rejection } from '../orders/order';
import { verbsIn } from '../orders/parse';
import type { PlainLine, ReadLine } from '../orders/read-line';
import type { OrderReader } from '../orders/reading';
import { tidy } from '../text/tokens';
import * as texts from './texts';

export function readGm(syntax: OrderReader, lines: readonly PlainLine[]): ReadLine[] {
  const meaningOf = (text: string) => syntax.read(GM, text).meaning;
  const isOrder = (text: string) => !(meaningOf(text) instanceof Rejection);
  return lines.flatMap(({ text }, at) => {
    const line = tidy(text);
    // An effect has semicolons of its own.
    const listed = line.split(';').map(tidy).filter(Boolean);
    return (listed.every(isOrder) ? listed : [line]).map((typed): ReadLine => {
      const meaning = meaningOf(typed);
      if (!(meaning instanceof Rejection)) {
        const reading = {
          side: GM,
          line: () => typed,
          lessons: [],
          ...(meaning && { intent: meaning }),
        };
        return { typed, at, state: 'sure', reading };
      }
      return verbsIn(typed, syntax.ordersOf(GM)).length > 0
        ? { typed, at, state: 'unreadable', reason: meaning.reason }
        : { typed, at, state: 'skipped', reason: texts.story };
    });
  });
}
