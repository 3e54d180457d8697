import { cached } from '../../collections';
import { GM } from '../../desk/players';
import { keyOf, type AnyRow, type Table } from '../../tables/table';
import { tokenise } from '../../text/tokens';
import type { World } from '../../world';
import { Rejection, type Order } from '../order';
import { verbsIn } from '../parse';
import { OrderReader, type Reading } from '../reading';

/** Whoever wrote a post, as far as it bears on reading it. */
export interface Author {
  readonly orders: readonly Order[];
  /** Every name and nickname that they may know. */
  readonly names: readonly string[];
  readonly read: (line: string) => Reading;
  readonly isOrder: (line: string) => boolean;
}

export function authorOf(world: World, from: string): Author {
  const reader = new OrderReader(world);
  const { sides } = reader.sender(from);
  const orders = [...new Set(sides.flatMap((side) => reader.ordersOf(side)))];
  const readings = new Map<string, Reading>();
  const read = (line: string) => cached(readings, line, () => reader.read(from, line));
  const isVerb = (text: string) =>
    verbsIn(text, orders).some(({ verb }) => verb.end - verb.start === tokenise(text).length);

  const seen = (table: Table): readonly AnyRow[] =>
    sides.flatMap((side) => (side === GM ? world.rows(table) : reader.view(side).all(table)));
  const names = world.rulebooks
    .flatMap(({ tables }) => tables)
    .filter(({ key }) => key.length === 1)
    .flatMap((table) =>
      seen(table).flatMap((row) => [keyOf(table, row), row[table.nicknames ?? '']].flat()),
    )
    .filter((name) => typeof name === 'string');

  return {
    orders,
    names: [...new Set(names)],
    read,
    isOrder: (line) => {
      const { meaning, frames, body } = read(line);
      // `Cancel:` heads a list. Taken alone, it would end every standing order.
      if (!meaning) return !line.endsWith(':');
      return !(meaning instanceof Rejection) || (frames.has('cancel') && isVerb(body));
    },
  };
}
