import type { Cell, CellValue, Worksheet } from 'exceljs';
import type { ImportedCell, ImportedTab } from '../../campaign/protocol';
import type { Scalar } from '../../engine/tables/kinds';
import { toSheets } from '../grid/dialect';
import { readWithin } from './size';
import { UserError } from './user-error';
import { newWorkbook } from './xlsx';
import { cellParts, UNWANTED_ELEMENTS } from './xlsx-parts';

/** One stray cell in Excel's last row would otherwise make a tab that no spreadsheet can hold. */
const MOST_CELLS = 2_000_000;
/** Google's stand-in for a function that Excel lacks, or a reference to another file. */
const UNPORTABLE = /__xludf\.|\[\d+\]/;

/** A tab for each sheet. `notes` name the formulas that were taken as their values. */
export async function readXlsx(path: string): Promise<{ tabs: ImportedTab[]; notes: string[] }> {
  const bytes = readWithin(path, 'xlsx');
  const book = await newWorkbook();
  const open = async () => book.xlsx.load(cellParts(bytes), { ignoreNodes: UNWANTED_ELEMENTS });
  const opened = await open().catch(() => undefined);
  if (!opened?.worksheets.length) {
    const advice = 'Open it, and save it again as .xlsx with no password.';
    throw new UserError('campaign', `${path} is damaged, or is not an .xlsx file. ${advice}`);
  }
  const sheets = opened.worksheets.map(readSheet);
  return {
    tabs: sheets.map(({ tab }) => tab),
    notes: sheets.flatMap(({ tab, flattened: [first, ...more] }) => {
      const cells = `${first ?? ''}${more.length > 0 ? ` and ${more.length} more` : ''}`;
      return first ? `${tab.title}, ${cells}: the formula cannot be kept, so its value was.` : [];
    }),
  };
}

function readSheet(sheet: Worksheet): { tab: ImportedTab; flattened: string[] } {
  const found: { row: number; column: number; cell: ImportedCell }[] = [];
  const flattened: string[] = [];
  sheet.eachRow((cells, row) => {
    cells.eachCell((source, column) => {
      const cell = source.master === source ? cellOf(source) : undefined;
      if (!cell) return;
      found.push({ row, column, cell });
      if (source.formula && cell.formula === undefined) flattened.push(source.address);
    });
  });

  // An unticked checkbox is in every spare row.
  const height = found.findLast(({ cell }) => cell.value !== false || cell.formula)?.row ?? 0;
  const width = found.reduce((most, { column }) => Math.max(most, column), 0);
  if (height * width > MOST_CELLS) {
    const size = `${height} rows and ${width} columns, which is more than ${MOST_CELLS} cells`;
    throw new UserError(
      'campaign',
      `The tab ${sheet.name} spans ${size}. Delete what is not needed.`,
    );
  }
  const rows = Array.from({ length: height }, (): (ImportedCell | null)[] => []);
  for (const { row, column, cell } of found) {
    const cells = rows[row - 1] ?? [];
    while (cells.length < column - 1) cells.push(null);
    cells.push(cell);
  }
  return { tab: { title: sheet.name.normalize('NFC'), rows }, flattened };
}

function cellOf(source: Cell): ImportedCell | undefined {
  const value = scalarOf(source.formula ? source.result : source.value);
  const formula = formulaOf(source);
  if (formula === undefined && (value === undefined || value === '')) return undefined;
  // A percent sign in quotes, or after a backslash, is only printed.
  const pattern = (source.style.numFmt ?? '').replace(/"[^"]*"|\\./g, '');
  const isPercent = pattern.includes('%') && (typeof value === 'number' || formula !== undefined);
  return { value, formula, format: isPercent ? 'percent' : undefined };
}

/** The cells that an array formula fills come as values, and would block it. */
function formulaOf({ formula, value }: Cell): string | undefined {
  const isArray = (value as { shareType?: string } | null)?.shareType === 'array';
  if (!formula || isArray || UNPORTABLE.test(formula)) return undefined;
  return toSheets(`=${formula.replace(/\b_xl(?:fn|ws|pm)\./g, '')}`);
}

/** A date comes as text, so that it is never taken for the number that Excel keeps it as. */
function scalarOf(value: CellValue): Scalar | undefined {
  if (value === null || value === undefined) return undefined;
  if (typeof value !== 'object') return Number.isNaN(value) ? '#NUM!' : value;
  if (value instanceof Date) {
    if (Number.isNaN(value.getTime())) return '#NUM!';
    return value.toISOString().slice(0, 16).replace('T00:00', '').replace('T', ' ');
  }
  if ('error' in value) return value.error;
  return 'richText' in value ? value.richText.map(({ text }) => text).join('') : undefined;
}
