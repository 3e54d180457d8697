/** A row of Orders is read as a post is, and played only if all of it is sure. */
import { PostReader, type ReadLine } from '.';
import { cached } from '../collections';
import { typedLine, type OrderRow } from '../common/orders';
import { GM } from '../common/players';
import { reject, Rejection, sameOrder, type Intent } from '../orders/order';
import { LONGEST_ORDER } from '../orders/parse';
import type { OrderReader, OrderReading } from '../orders/reading';
import { joined, say, type Text } from '../text/language';
import type { World } from '../world';
import * as texts from './texts';

/** The first version of the rules knew only the documented syntax. */
const SINCE = 2;

/** Reads rows in their sequence, as an amount may count from the rows above. */
export function rowReader(world: World, syntax: OrderReader): (row: OrderRow) => OrderReading[] {
  const posts = new PostReader(world, syntax);
  const given = new Map<string, Intent[]>();
  const earlier = (side: string) => cached(given, side, () => []);

  function isPlain(line: string, { meaning, sides: [side = GM], frames }: OrderReading): boolean {
    if (world.rulesVersion < SINCE || side === GM || line.length > LONGEST_ORDER) return true;
    if (meaning instanceof Rejection) return frames.has('cancel');
    if (line.includes('?') || frames.has('proposed')) return false;
    const view = syntax.view(side);
    const idiom = view.rulebook?.rules.reading?.idioms.find(({ order }) =>
      sameOrder(order, meaning?.order),
    );
    return !(meaning && idiom?.mistrusts?.(meaning.args, { line, view, earlier: earlier(side) }));
  }

  function freely(line: string, strict: OrderReading): OrderReading[] {
    const tries = strict.sides.map((side) => posts.readRow(side, line, earlier(side)));
    const meant = tries.map((parts) => parts.filter(({ state }) => state !== 'skipped'));
    const sure = meant.filter(
      (parts) => parts.length && parts.every(({ state }) => state === 'sure'),
    );
    const [parts, rival] = sure;
    if (rival) return [strict];
    const readings = (parts ?? []).flatMap((part) =>
      part.state === 'sure' ? [syntax.read(part.reading.side, say(part.reading.line, 'en'))] : [],
    );
    // A row stays or goes as a whole, so a standing order needs one to itself.
    const isMixed = readings.length > 1 && readings.some(({ frames }) => frames.size > 0);
    if (parts && !isMixed) return readings;
    const doubtful = meant.find((each) => each.some(({ state }) => state !== 'unreadable'));
    const reason = doubtful ? unconfirmed(doubtful) : reasonOf(tries.flat(), strict);
    return [{ ...strict, meaning: reject(reason), doubtful }];
  }

  return (row) => {
    const line = typedLine(row);
    const strict = syntax.read(row.from, line);
    const readings = isPlain(line, strict) ? [strict] : freely(line, strict);
    for (const { meaning, sides } of readings) {
      if (meaning && !(meaning instanceof Rejection)) earlier(sides[0] ?? GM).push(meaning);
    }
    return readings;
  };
}

function unconfirmed(parts: readonly ReadLine[]): Text {
  const readings = parts.flatMap((part) => {
    if (part.state === 'sure') return [part.reading.line];
    return part.state === 'suggested'
      ? [
          joined(
            part.readings.map(({ line }) => line),
            ' / ',
          ),
        ]
      : [];
  });
  const why = parts.flatMap((part) => {
    if (part.state === 'sure') return [];
    return [part.state === 'suggested' ? part.doubt : part.reason];
  });
  return joined(
    [...why.slice(0, 1), texts.notConfirmed({ readings: joined(readings, '; ') })],
    ' ',
  );
}

/** With its verb in it, the documented syntax can say which word is at fault. */
function reasonOf(parts: readonly ReadLine[], { meaning }: OrderReading): Text {
  const unread = parts.find(({ state }) => state === 'unreadable') ?? parts[0];
  const own = unread && 'reason' in unread ? unread.reason : texts.story;
  const isVague = own === texts.story || own === texts.noOrder || (unread && 'draft' in unread);
  return isVague && meaning instanceof Rejection ? meaning.reason : own;
}
