/**
 * What the Paste page held when it was closed. A browser may deny a dialog any storage, so it is kept
 * in the document's properties.
 */
import * as v from 'valibot';
import { range } from '../../../engine/collections';
import type { Platform } from '../../platform';
import { pack, unpack } from '../../storage/history/packing';

const PROPERTY = 'draft';
/** A property holds 9 KB, and all of them 500 KB, most of which is left to the players' files. */
const PART = 8000;
const MOST_PARTS = 15;

const keyOf = (part: number) => `${PROPERTY} ${part}`;

/** False if it is too long to keep. The one before it is forgotten either way. */
export function keepDraft(platform: Platform, draft: string): boolean {
  const before = indexOf(platform)?.parts ?? 0;
  const { chunks, checksum } = pack(draft);
  const text = chunks.join('');
  const fits = text.length <= PART * MOST_PARTS;
  const parts = draft && fits ? Math.ceil(text.length / PART) : 0;
  for (const part of range(1, parts)) {
    platform.setProperty(keyOf(part), text.slice((part - 1) * PART, part * PART));
  }
  if (parts > 0) platform.setProperty(PROPERTY, JSON.stringify({ parts, checksum }));
  else platform.deleteProperty(PROPERTY);
  for (const part of range(parts + 1, before)) platform.deleteProperty(keyOf(part));
  return fits;
}

/** Blank if there is none, or if the keeping of it was cut short. */
export function draftOf(platform: Platform): string {
  const index = indexOf(platform);
  if (!index) return '';
  const chunks = range(1, index.parts).map((part) => platform.property(keyOf(part)) ?? '');
  const draft = unpack({ chunks, checksum: index.checksum });
  return typeof draft === 'string' ? draft : '';
}

function indexOf(platform: Platform) {
  const index = v.object({ parts: v.number(), checksum: v.string() });
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), index), platform.property(PROPERTY));
  return read.success ? read.output : undefined;
}
