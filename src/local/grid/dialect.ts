/** Where a formula is written one way for Sheets and another for Univer. */
import { mapReferences, tokensOf, type Reference } from '../host/file/formula';

interface Size {
  readonly rowCount: number;
  readonly columnCount: number;
}

/** Univer has no open ranges, so in the grid `B2:B` ends far below any tab's last row. */
const FAR: Size = { rowCount: 500_000, columnCount: 10_000 };

/** `sizeOf` says where an open range on a tab ends. */
export function toUniver(formula: string, sizeOf: (tab?: string) => Size = () => FAR): string {
  return mapReferences(withCommas(formula), (reference) =>
    closed(reference, sizeOf(reference.tab)),
  );
}

/** A far end counts as open even after deleted lines have drawn it nearer. */
export function toSheets(formula: string): string {
  const near = (at: number | undefined, far: number) =>
    at !== undefined && at < far * 0.8 ? at : undefined;
  return mapReferences(formula, (reference) => {
    const { to } = reference;
    if (!to) return reference;
    const [row, column] = [near(to.row, FAR.rowCount), near(to.column, FAR.columnCount)];
    return row === undefined && column === undefined
      ? reference
      : { ...reference, to: { ...to, row, column } };
  });
}

function closed(reference: Reference, { rowCount, columnCount }: Size): Reference {
  const { from, to } = reference;
  if (!to) return reference;
  if (from.row === undefined && to.row !== undefined) {
    const flipped = { ...reference, from: { ...from, row: to.row }, to: { ...to, row: undefined } };
    return closed(flipped, { rowCount, columnCount });
  }
  if (from.row === undefined || from.column === undefined) return reference;
  const end = {
    ...(to.row === undefined && { row: Math.max(from.row, rowCount - 1), fixedRow: true }),
    ...(to.column === undefined && {
      column: Math.max(from.column, columnCount - 1),
      fixedColumn: true,
    }),
  };
  return { ...reference, to: { ...to, ...end } };
}

/** A semicolon parts arguments, except directly inside braces, where it parts an array's rows. */
function withCommas(formula: string): string {
  const open: string[] = [];
  return tokensOf(formula)
    .map(({ text }) => {
      if (text === '(' || text === '{') open.push(text);
      if (text === ')' || text === '}') open.pop();
      return text === ';' && open.at(-1) === '(' ? ',' : text;
    })
    .join('');
}
