/** From the lines of a player's slip to the rows of Orders. */
import { orders, typedLine, type OrderRow } from '../../engine/desk/orders';
import { LONGEST_ORDER } from '../../engine/orders/parse';
import { FRAMES, type OrderReader } from '../../engine/orders/reading';
import { rowOf } from '../../engine/tables/table';
import type { Text } from '../../engine/text/language';
import type { World } from '../../engine/world';
import type { Seat } from './seats';
import { markOf, type Slip, type SlipLine } from './slip';
import * as texts from './texts';

export interface Merger {
  readonly removed: readonly OrderRow[];
  /** They go last, in this sequence. */
  readonly added: readonly OrderRow[];
  /** The marks of all that the slip now orders. */
  readonly taken: readonly string[];
  /** By row of the slip. A line with neither was taken once, and the GM has changed it since. */
  readonly rows: ReadonlyMap<number, OrderRow>;
  readonly refusals: ReadonlyMap<number, Text>;
}

/**
 * Only what the player has changed since `taken` is changed in Orders, so whatever the GM has struck
 * out, corrected or deleted stays so. A line that Orders already has is never added again.
 */
export function merge(
  world: World,
  reader: OrderReader,
  seat: Seat,
  slip: Pick<Slip, 'lines' | 'done'>,
  taken: readonly string[],
): Merger {
  const refusals = new Map<number, Text>();
  const signed = slip.lines.flatMap((line) => {
    const from = signatureOf(world, reader, seat, line);
    if (typeof from === 'string') return { ...line, from };
    refusals.set(line.row, from);
    return [];
  });
  const held = heldFor(world, reader, seat);
  const isFromSlip = (row: OrderRow) => taken.includes(markOf(typedLine(row)));
  const pass = { row: -1, text: FRAMES.pass[world.language], side: '' };
  const passer = signatureOf(world, reader, seat, pass);
  if (slip.done && signed.length === 0 && held.every(isFromSlip) && typeof passer === 'string') {
    signed.push({ ...pass, from: passer });
  }

  const [unclaimed, unmatched] = [[...held], [...taken]];
  const rows = new Map<number, OrderRow>();
  for (const { row, text, from, side } of signed) {
    const wasTaken = draw(unmatched, (mark) => mark === markOf(text)) !== undefined;
    const says = (each: OrderRow) => typedLine(each) === text;
    const isFor = (each: OrderRow) =>
      !side || reader.read(each.from, text).sides.join() === reader.read(from, text).sides.join();
    const existing = draw(unclaimed, (each) => says(each) && isFor(each));
    const hasMoved = !existing && wasTaken && unclaimed.some(says);
    if (hasMoved) unmatched.push(markOf(text));
    if (existing) rows.set(row, existing);
    else if (!wasTaken || hasMoved) rows.set(row, rowOf(orders, { from, order: text }));
  }
  const withdrawn = unmatched.flatMap(
    (mark) => draw(unclaimed, (each) => markOf(typedLine(each)) === mark) ?? [],
  );

  // Orders are paid in the sequence listed, so from the first that is out of place they go anew.
  const wanted = [...rows.values()];
  const standing = held.filter((row) => wanted.includes(row));
  const inPlace = wanted.findIndex((row, at) => standing[at] !== row);
  const moved = inPlace < 0 ? [] : wanted.slice(inPlace);
  const copies = new Map(moved.map((row) => [row, rowOf(orders, row)]));
  return {
    removed: [...withdrawn, ...moved.filter((row) => held.includes(row))],
    added: [...copies.values()],
    taken: signed.map(({ text }) => markOf(text)),
    rows: new Map([...rows].map(([at, row]) => [at, copies.get(row) ?? row])),
    refusals,
  };
}

/** Takes the first match out of a list. */
function draw<T>(items: T[], matches: (item: T) => boolean): T | undefined {
  const at = items.findIndex(matches);
  return at < 0 ? undefined : items.splice(at, 1)[0];
}

/**
 * What goes in From, or why nothing can. It never comes from the file as typed, and is read back
 * first: a player's name may also be that of somebody else's side.
 */
function signatureOf(world: World, reader: OrderReader, seat: Seat, line: SlipLine): string | Text {
  if (line.text.length > LONGEST_ORDER) return texts.tooLong({ most: LONGEST_ORDER });
  const [only, another] = seat.sides;
  // With one side, the column is hidden, and what an earlier day left in it cannot be changed.
  const chosen = line.side && another !== undefined ? world.names('side').named(line.side) : [];
  const [side] = chosen.filter((each) => seat.sides.includes(each));
  if (line.side && another !== undefined && side === undefined) {
    return texts.notYourSide({ side: line.side, sides: seat.sides.join(', ') });
  }
  const names = side === undefined ? [seat.player, ...(another ? [] : [only ?? ''])] : [side];
  const signature = names.find((name) => {
    const { sides } = reader.sender(name);
    return sides.length > 0 && sides.every((each) => seat.sides.includes(each));
  });
  return signature ?? (side === undefined && another ? texts.whichSide : texts.nameInUse);
}

/** This turn's rows under their own name or a side's. One that stands from an earlier turn is not. */
function heldFor(world: World, reader: OrderReader, { player, sides }: Seat): OrderRow[] {
  return world.rows(orders).filter((row) => {
    const isDue = (row.turn ?? world.turn) === world.turn && row.status !== 'standing';
    if (!isDue || !typedLine(row)) return false;
    const signed = reader.sender(row.from);
    const isTheirs = signed.sides.length > 0 && signed.sides.every((each) => sides.includes(each));
    return isTheirs && (signed.own !== undefined || (signed.player ?? player) === player);
  });
}
