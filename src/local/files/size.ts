import { readFileSync, statSync } from 'node:fs';
import { onDisk, UserError } from './user-error';

const MB = 2 ** 20;

/** In megabytes. A folder of CSV files counts as a whole, and an .xlsx is compressed. */
const LARGEST = { csv: 50, xlsx: 20, campaign: 250 } as const;

type FileKind = keyof typeof LARGEST;

export function demandSize(path: string, bytes: number, kind: FileKind): void {
  if (bytes <= LARGEST[kind] * MB) return;
  const size = `${Math.ceil(bytes / MB)} MB, and the most that Turnwright takes is ${LARGEST[kind]} MB`;
  throw new UserError('campaign', `${path} comes to ${size}. Nothing was changed.`);
}

export function sizeOf(path: string): number {
  return onDisk('read', path, () => statSync(path).size);
}

/** Refuses a file that is too large before reading any of it. */
export function readWithin(path: string, kind: FileKind): Buffer {
  demandSize(path, sizeOf(path), kind);
  return onDisk('read', path, () => readFileSync(path));
}
