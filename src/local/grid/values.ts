import { CellValueType, type ICellData, type Nullable } from '@univerjs/core';
import type { Scalar } from '../../engine/tables/kinds';
import type { HostCell, CellError } from '../host/file/state';

export type CellResult = NonNullable<HostCell['result']>;

const CODES = {
  ERROR: '#ERROR!',
  NULL_VALUE: '#NULL!',
  DIVIDE_BY_ZERO: '#DIV/0!',
  VALUE: '#VALUE!',
  REF: '#REF!',
  NAME: '#NAME?',
  NUM: '#NUM!',
  N_A: '#N/A',
} as const;
const codes = new Map<string | undefined, string>(Object.entries(CODES));
const types = new Map<unknown, keyof typeof CODES>([
  ...(Object.keys(CODES) as (keyof typeof CODES)[]).map((type) => [CODES[type], type] as const),
  ['#SPILL!', 'REF'],
  ['#CYCLE!', 'REF'],
  ['#CALC!', 'N_A'],
]);

export function codeOf({ type }: CellError): string {
  return codes.get(type) ?? CODES.ERROR;
}

/** Univer keeps an error as the text of its code. */
export function resultOf(value: Scalar): CellResult {
  const type = types.get(value);
  return type ? { type } : value;
}

export function toCellValue(value: CellResult): Pick<ICellData, 'v' | 't'> {
  if (typeof value === 'object') return { v: codeOf(value), t: CellValueType.STRING };
  if (typeof value === 'boolean') return { v: Number(value), t: CellValueType.BOOLEAN };
  return { v: value, t: typeof value === 'number' ? CellValueType.NUMBER : CellValueType.STRING };
}

export function valueOf(cell: Nullable<ICellData>): Scalar | undefined {
  const stream = cell?.p?.body?.dataStream;
  if (stream !== undefined) return stream.replace(/\r\n$/, '').replace(/\r\n?/g, '\n') || undefined;
  const value = cell?.v ?? undefined;
  if (value === undefined) return undefined;
  if (cell?.t === CellValueType.BOOLEAN) return /^(1|true)$/i.test(String(value));
  if (typeof value === 'number' && !Number.isFinite(value)) return CODES.NUM;
  return value;
}
