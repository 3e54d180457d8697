/** All that a host keeps, as plain JSON. */
import type { Scalar } from '../../../engine/tables/kinds';

export type CellFormat = gapi.client.sheets.CellFormat;
export type Validation = gapi.client.sheets.DataValidationRule;
export type HostChart = Required<Omit<gapi.client.sheets.EmbeddedChart, 'border'>>;
export type ColumnType = NonNullable<gapi.client.sheets.TableColumnProperties['columnType']>;
export type CellError = gapi.client.sheets.ErrorValue;

export interface HostCell {
  /** A cell has a `value` or a `formula`, never both. */
  readonly value?: Scalar | undefined;
  readonly formula?: string | undefined;
  /** What the cell's formula gave or, with no formula, what another cell's has spilled here. */
  readonly result?: Scalar | CellError | undefined;
  readonly note?: string | undefined;
  /** Indexes into the spreadsheet's `formats` and `validations`. */
  readonly format?: number | undefined;
  readonly validation?: number | undefined;
}

/** A cell with nothing but a value is stored as that value, and a blank one as null. */
export type StoredCell = HostCell | Scalar | null;

/** Ragged. A row is replaced, never changed, so a draft of the file can share it. */
export type StoredRow = readonly StoredCell[];

/** The size and visibility of a row or a column. */
export type DimensionMetadata = Pick<
  gapi.client.sheets.DimensionProperties,
  'pixelSize' | 'hiddenByUser'
>;

export interface SheetProperties extends Omit<gapi.client.sheets.SheetProperties, 'index'> {
  sheetId: number;
  title: string;
  gridProperties: gapi.client.sheets.GridProperties & { rowCount: number; columnCount: number };
}

export interface Protection extends gapi.client.sheets.ProtectedRange {
  protectedRangeId: number;
  range: gapi.client.sheets.GridRange;
}

export interface HostTable {
  /** Its first row is its header. Zero-based, with exclusive ends. */
  readonly area: Readonly<Record<'top' | 'left' | 'bottom' | 'right', number>>;
  /** Of each of its columns, if it has one. */
  readonly types: readonly (ColumnType | null)[];
}

export interface HostSheet {
  properties: Readonly<SheetProperties>;
  /** These three may stop short of the grid's end. */
  rows: StoredRow[];
  rowMetadata: readonly (DimensionMetadata | null)[];
  columnMetadata: readonly (DimensionMetadata | null)[];
  protections?: readonly Protection[];
  charts?: readonly HostChart[];
  tables?: readonly HostTable[];
}

export interface Spreadsheet {
  title: string;
  locale: string;
  sheets: HostSheet[];
  formats: CellFormat[];
  validations: Validation[];
}

export type HostRole = 'viewer' | 'editor';

export interface FileSharing {
  readonly owner: string;
  readonly guests: Readonly<Record<string, HostRole>>;
  /** Anyone who has its address may view it. */
  readonly byLink?: true | undefined;
  readonly binned?: true | undefined;
  /** The account under which the script made it through Drive. */
  readonly madeFor?: string;
  /** Kept only for such a file, as Drive tells the script of no other. */
  readonly lastEdit?: { readonly by: string; readonly version: number };
}

/** An hourly clock trigger. */
export interface Trigger {
  readonly handler: string;
  readonly account: string;
  due: number;
}

export interface HostState {
  version: 1;
  spreadsheets: Record<string, Spreadsheet>;
  /** The id of the file in which the add-on runs. */
  active: string;
  /** Document properties are by the id of their file. */
  properties: { document: Record<string, Record<string, string>> };
  /** By the id of the file. One that is not listed is the owner's alone. */
  sharing?: Record<string, FileSharing>;
  triggers?: Trigger[];
}

export const DEFAULT_GRID = { rowCount: 1000, columnCount: 26 };

export function emptySheet(properties: SheetProperties): HostSheet {
  return { properties, rows: [], rowMetadata: [], columnMetadata: [] };
}

/** One spreadsheet, with an empty Sheet1. */
export function emptyState(): HostState {
  const sheet = emptySheet({ sheetId: 0, title: 'Sheet1', gridProperties: { ...DEFAULT_GRID } });
  const file = { title: 'Untitled spreadsheet', locale: 'en_US', formats: [], validations: [] };
  return {
    version: 1,
    spreadsheets: { 'local-1': { ...file, sheets: [sheet] } },
    active: 'local-1',
    properties: { document: {} },
  };
}

export function activeFile({ spreadsheets, active }: HostState): Spreadsheet {
  const file = spreadsheets[active];
  if (!file) throw new Error(`There is no spreadsheet "${active}".`);
  return file;
}

/** A copy to change freely, which shares every row with the original. */
export function draftOf(file: Spreadsheet): Spreadsheet {
  return {
    ...file,
    sheets: file.sheets.map((sheet) => ({ ...sheet, rows: [...sheet.rows] })),
    formats: [...file.formats],
    validations: [...file.validations],
  };
}

export function sheetNamed(file: Spreadsheet, title: string): HostSheet | undefined {
  return file.sheets.find((sheet) => sheet.properties.title.toLowerCase() === title.toLowerCase());
}
