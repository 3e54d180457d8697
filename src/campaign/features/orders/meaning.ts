import { cached } from '../../../engine/collections';
import { lineOf, Rejection } from '../../../engine/orders/order';
import type { OrderReader, OrderReading } from '../../../engine/orders/reading';
import { PostReader } from '../../../engine/reading';
import { say } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import type { World } from '../../../engine/world';

/** Gives the same text for two lines that give one order for one side, however each is worded. */
export function meaningsIn(
  world: World,
  syntax: OrderReader,
): (from: string, line: string) => string {
  const reader = new PostReader(world);
  const known = new Map<string, string>();
  const readingsOf = (from: string, text: string): OrderReading[] => {
    const strict = syntax.read(from, text);
    if (!(strict.meaning instanceof Rejection) || strict.sides.length === 0) return [strict];
    const lines = reader.read(from, [{ text }]).filter(({ state }) => state !== 'skipped');
    const sure = lines.flatMap((line) => (line.state === 'sure' ? line.reading : []));
    if (sure.length === 0 || sure.length < lines.length) return [strict];
    return sure.map(({ side, line }) => syntax.read(side, say(line, 'en')));
  };
  return (from, line) =>
    cached(known, `${from}\n${line}`, () => readingsOf(from, line).map(printOf).join());
}

function printOf({ sides, frames, body, meaning }: OrderReading): string {
  const order = meaning && !(meaning instanceof Rejection) ? say(lineOf(meaning), 'en') : body;
  return JSON.stringify([sides, [...frames].sort(), fold(order)]);
}
