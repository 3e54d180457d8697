/** What a player has typed on an order form. */
import { range } from '../../../engine/collections';
import { orders } from '../../../engine/common/orders';
import { spellings } from '../../../engine/text/language';
import { tidy } from '../../../engine/text/tokens';
import { textOf, type Grid, type Tab } from '../../../workbook/grid';
import {
  BODY,
  DETAILS,
  DONE_ROW,
  HEADER_ROW,
  isIntact,
  ORDER,
  REPLY,
  SIDE,
  turnOf,
} from './order-form';

/** A row of an order form, with something in it. */
export interface FormLine {
  readonly row: number;
  readonly text: string;
  /** As the player typed it, if they did. */
  readonly side: string;
}

export interface FilledForm {
  readonly tab: Tab;
  readonly turn: number;
  readonly done: boolean;
  readonly lines: readonly FormLine[];
  /** What stands beside each row, from the last collection. */
  readonly replies: ReadonlyMap<number, string>;
}

/** Nothing, if there is no telling where the orders are. */
export function formIn({ tab, cells }: Grid): FilledForm | undefined {
  const turn = turnOf(tab);
  const text = (row: number, column: number) => textOf(cells[row]?.[column]);
  const isHeaded = spellings(orders.columns.order.header).includes(text(HEADER_ROW, ORDER));
  if (turn === undefined || !isIntact(tab) || !isHeaded) return undefined;
  const rows = range(BODY[0], BODY[1] - 1);
  const lines = rows.map((row) => {
    const parts = [text(row, ORDER), text(row, DETAILS)];
    return { row, text: tidy(parts.join(' ')), side: text(row, SIDE) };
  });
  return {
    tab,
    turn,
    done: cells[DONE_ROW]?.[0]?.value === true,
    lines: lines.filter((each) => each.text),
    replies: new Map(rows.map((row) => [row, text(row, REPLY)])),
  };
}
