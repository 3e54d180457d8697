/** Writing beside each line of an order form how it was understood. */
import { tidy } from '../../../engine/text/tokens';
import { colourOf, entered, type Request } from '../../../workbook/requests';
import { REPLY } from './order-form';
import type { FilledForm } from './read-form';

export interface FormReply {
  readonly text: string;
  readonly isBad: boolean;
}

/**
 * Writes the replies that differ from those on the order form. A row with none is cleared, if
 * `whole`.
 */
export function replying(
  form: FilledForm,
  replies: ReadonlyMap<number, FormReply>,
  whole = true,
): Request[] {
  return [...form.replies].flatMap(([rowIndex, before]): Request[] => {
    const reply = replies.get(rowIndex);
    if (tidy(reply?.text ?? '') === before || (!reply && !whole)) return [];
    const foregroundColorStyle = colourOf(reply?.isBad ? '#b3261e' : '#1e6b34');
    const cell = {
      ...entered({ value: reply?.text }),
      userEnteredFormat: { textFormat: { foregroundColorStyle } },
    };
    const start = { sheetId: form.tab.id, rowIndex, columnIndex: REPLY };
    const fields = 'userEnteredValue,userEnteredFormat.textFormat';
    return [{ updateCells: { start, rows: [{ values: [cell] }], fields } }];
  });
}
