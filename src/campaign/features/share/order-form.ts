/**
 * The layout of an order form, the Orders tab of a player's file. Each turn has a tab of its own,
 * and nothing is ever written to the cells that the player fills in, so no publishing can wipe
 * their typing.
 */
import type { Tab } from '../../../workbook/grid';
import type { FormLine } from './read-form';
import { LASTING } from './rewrite-tabs';

export const EXAMPLES = 3;
export const DONE_ROW = 3 + EXAMPLES;
export const HEADER_ROW = DONE_ROW + 1;
const MOST_ORDERS = 50;
export const BODY = [HEADER_ROW + 1, HEADER_ROW + 1 + MOST_ORDERS] as const;
export const [ORDER, DETAILS, SIDE, REPLY] = [0, 1, 2, 3];
export const WIDTHS = [120, 190, 120, 320];
export const FIRST_ID = 2 * LASTING;

/** What a new order form starts with. */
export interface FormContents {
  readonly lines: readonly Omit<FormLine, 'row'>[];
  readonly done: boolean;
}

/** The turn that a tab holds orders for, if it is an order form. */
export function turnOf({ id }: Tab): number | undefined {
  return id > FIRST_ID && id < FIRST_ID + LASTING ? id - FIRST_ID : undefined;
}

export function isIntact({ rowCount, columnCount }: Tab): boolean {
  return rowCount === BODY[1] && columnCount === WIDTHS.length;
}
