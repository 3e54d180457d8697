/**
 * An order form that is made anew in the middle of a turn starts with the lines that were collected
 * from the one before. Left blank, it would have its player write them again, and both would be
 * played.
 */
import { maySee } from '../../../engine/audience';
import { typedLine } from '../../../engine/common/orders';
import { FRAMES } from '../../../engine/orders/reading';
import { tidy } from '../../../engine/text/tokens';
import {
  draw,
  filedLineOf,
  markOf,
  markOfRow,
  rowMarkIn,
  settled,
  type FiledForm,
} from '../../storage/sharing/filed-lines';
import { heldFor } from './merge';
import type { FormContents } from './order-form';
import type { ReaderStory } from './scene';
import type { Seat } from './seats';

/** The lines come from Orders, as the old file may be gone. `taken` must have followed any renames. */
export function carriedOver(
  { world, reader, sight }: ReaderStory,
  seat: Seat,
  taken: FiledForm,
): { filling: FormContents; taken: FiledForm } {
  const held = heldFor(world, reader, seat, taken.player);
  // Those whose rows the GM has changed are left over, and kept so that a double is pointed out.
  const unmatched = settled(taken.takes, held);
  const rows = held.filter(
    (row) =>
      (row.from === taken.player ||
        maySee(sight.viewer, reader.read(row.from, typedLine(row)).audience)) &&
      draw(unmatched, (take) => rowMarkIn(take) === markOfRow(row)),
  );
  const lines = rows.map((row) => ({
    text: tidy(typedLine(row)),
    side: seat.sides.length > 1 && seat.sides.includes(row.from) ? row.from : '',
  }));
  const takes = rows.map((row) => filedLineOf(markOf(tidy(typedLine(row))), markOfRow(row)));
  const isPass = lines.length === 1 && lines[0]?.text === FRAMES.pass[world.language];
  return {
    filling: { lines: isPass ? [] : lines, done: isPass },
    taken: { ...taken, takes: [...takes, ...unmatched] },
  };
}
