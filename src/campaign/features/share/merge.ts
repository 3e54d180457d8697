/** From the lines of a player's order form to the rows of Orders. */
import { orders, typedLine, type OrderRow } from '../../../engine/common/orders';
import { LONGEST_ORDER } from '../../../engine/orders/parse';
import { FRAMES, type OrderReader } from '../../../engine/orders/reading';
import { rowOf } from '../../../engine/tables/table';
import type { Text } from '../../../engine/text/language';
import type { World } from '../../../engine/world';
import {
  draw,
  filedLineOf,
  markOf,
  markOfRow,
  rowMarkIn,
  settled,
} from '../../storage/sharing/filed-lines';
import type { FiledForm, FiledLine } from '../../storage/sharing/filed-lines';
import { meaningsIn } from '../orders/meaning';
import type { FilledForm, FormLine } from './read-form';
import type { RenameHistory } from './renames';
import type { Seat } from './seats';
import * as texts from './texts';

interface MergeContext {
  readonly world: World;
  readonly reader: OrderReader;
  readonly renames: RenameHistory;
}

export interface MergedOrders {
  readonly removed: readonly OrderRow[];
  /** They go last, in this sequence. */
  readonly added: readonly OrderRow[];
  /** What had been taken, and all that the order form now orders. */
  readonly before: readonly FiledLine[];
  readonly after: readonly FiledLine[];
  /**
   * A line has left the order form whose row was not found, so the GM had changed or deleted it.
   */
  readonly hasLostTrack: boolean;
  /** Orders has rows of this player's that are not on the order form. */
  readonly hasOthers: boolean;
  /** The lines that were taken once, and that the GM has changed or deleted since. */
  readonly leftOut: readonly string[];
  /** By row of the order form. A line with neither is left out. */
  readonly rows: ReadonlyMap<number, OrderRow>;
  readonly refusals: ReadonlyMap<number, Text>;
}

/**
 * Only what the player has changed since `taken` is changed in Orders, so whatever the GM has struck
 * out, corrected or deleted stays so. A line that Orders already has is never added again.
 */
export function merge(
  context: MergeContext,
  seat: Seat,
  form: Pick<FilledForm, 'lines' | 'done'>,
  taken: FiledForm | undefined,
): MergedOrders {
  const { world, reader, renames } = context;
  const refusals = new Map<number, Text>();
  const signed = form.lines.flatMap((line) => {
    const from = signatureOf(context, seat, line);
    if (typeof from === 'string') return { ...line, from };
    refusals.set(line.row, from);
    return [];
  });
  const held = heldFor(world, reader, seat, taken?.player);
  const before = settled(renames.follow(taken), held);
  const isFromForm = (row: OrderRow) => before.map(rowMarkIn).includes(markOfRow(row));
  const pass = { row: -1, text: FRAMES.pass[world.language], side: '' };
  const passer = signatureOf(context, seat, pass);
  if (form.done && signed.length === 0 && held.every(isFromForm) && typeof passer === 'string') {
    signed.push({ ...pass, from: passer });
  }

  const meaningOf = meaningsIn(world, reader);
  const [unclaimed, unmatched] = [[...held], [...before]];
  const rows = new Map<number, OrderRow>();
  const withdrawn: OrderRow[] = [];
  const after = signed.map(({ row, text, from, side }) => {
    const known = draw(unmatched, ({ line }) => line === markOf(text));
    // A pasted order is stored as it was understood, which is seldom as the player words it here.
    const meansTheSame = (each: OrderRow) =>
      !isFromForm(each) && meaningOf(each.from, typedLine(each)) === meaningOf(from, text);
    const pasted = known ? undefined : unclaimed.find(meansTheSame);
    const take = known ?? filedLineOf(markOf(text), pasted && markOfRow(pasted));
    const says = (each: OrderRow) => markOfRow(each) === rowMarkIn(take);
    const sidesOf = (sender: string, each: OrderRow) =>
      reader.read(sender, typedLine(each)).sides.join();
    const isFor = (each: OrderRow) => !side || sidesOf(each.from, each) === sidesOf(from, each);
    const existing = draw(unclaimed, (each) => says(each) && isFor(each));
    const forAnotherSide = known && !existing ? unclaimed.find(says) : undefined;
    if (existing && reader.sender(existing.from).sides.length === 0) {
      withdrawn.push(existing);
      rows.set(row, rowOf(orders, { ...existing, from }));
    } else if (existing) rows.set(row, existing);
    else if (!known) rows.set(row, rowOf(orders, { from, order: text }));
    else if (forAnotherSide) {
      unmatched.push(take);
      rows.set(row, rowOf(orders, { from, order: typedLine(forAnotherSide) }));
    }
    return take;
  });
  const lost = unmatched.filter((take) => {
    const row = draw(unclaimed, (each) => markOfRow(each) === rowMarkIn(take));
    if (row) withdrawn.push(row);
    return !row;
  });

  // Orders are paid in the sequence listed, so from the first that is out of place they go anew.
  const wanted = [...rows.values()];
  const standing = held.filter((row) => wanted.includes(row));
  const inPlace = wanted.findIndex((row, at) => standing[at] !== row);
  const moved = inPlace < 0 ? [] : wanted.slice(inPlace);
  const copies = new Map(moved.map((row) => [row, rowOf(orders, row)]));
  return {
    removed: [...withdrawn, ...moved.filter((row) => held.includes(row))],
    added: [...copies.values()],
    before,
    after,
    hasLostTrack: lost.some((take) => !wanted.map(markOfRow).includes(rowMarkIn(take))),
    hasOthers: unclaimed.length > 0,
    leftOut: signed.filter(({ row }) => !rows.has(row)).map(({ text }) => text),
    rows: new Map([...rows].map(([at, row]) => [at, copies.get(row) ?? row])),
    refusals,
  };
}

/**
 * What goes in From, or why nothing can. It never comes from the file as typed, and is read back
 * first: a player's name may also be that of somebody else's side.
 */
function signatureOf(context: MergeContext, seat: Seat, line: FormLine): string | Text {
  const { world, reader, renames } = context;
  if (line.text.length > LONGEST_ORDER) return texts.tooLong({ most: LONGEST_ORDER });
  const [only, another] = seat.sides;
  const ownSide = (name: string) =>
    world
      .names('side')
      .named(name)
      .find((each) => seat.sides.includes(each));
  // With one side, the column is hidden, and what an earlier day left in it cannot be changed.
  const chooses = line.side !== '' && another !== undefined;
  const side = chooses ? (ownSide(line.side) ?? ownSide(renames.sideNow(line.side))) : undefined;
  if (chooses && side === undefined) {
    return texts.notYourSide({ side: line.side, sides: seat.sides.join(', ') });
  }
  const names = side === undefined ? [seat.player, ...(another ? [] : [only ?? ''])] : [side];
  const signature = names.find((name) => {
    const { sides } = reader.sender(name);
    return sides.length > 0 && sides.every((each) => seat.sides.includes(each));
  });
  return signature ?? (side === undefined && another ? texts.whichSide : texts.nameInUse);
}

/**
 * This turn's rows under their own name, a side's, or a former name that is now nobody's. One that
 * stands from an earlier turn is not.
 */
export function heldFor(
  world: World,
  reader: OrderReader,
  { player, sides }: Seat,
  formerName: string | undefined,
): OrderRow[] {
  return world.rows(orders).filter((row) => {
    const isDue = (row.turn ?? world.turn) === world.turn && row.status !== 'standing';
    if (!isDue || !typedLine(row)) return false;
    const signed = reader.sender(row.from);
    if (signed.sides.length === 0) return row.from === formerName;
    const isTheirs = signed.sides.every((each) => sides.includes(each));
    return isTheirs && (signed.own !== undefined || (signed.player ?? player) === player);
  });
}
