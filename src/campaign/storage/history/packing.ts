import { fromByteArray, toByteArray } from 'base64-js';
import { deflateSync, inflateSync, strFromU8 } from 'fflate';
import { hashOf, utf8 } from '../../../engine/dice/hash';

const CHUNK = 30_000;

export interface Packed {
  readonly chunks: readonly string[];
  readonly checksum: string;
}

const checksumOf = (text: string) => `sha256:${hashOf(text).slice(0, 16)}`;

/** JSON, deflated, in base 64, cut to fit cells. */
export function pack(data: unknown): Packed {
  const text = fromByteArray(deflateSync(utf8(JSON.stringify(data)), { level: 4 }));
  return { chunks: cut(text), checksum: checksumOf(text) };
}

function cut(text: string): string[] {
  return Array.from({ length: Math.ceil(text.length / CHUNK) }, (_, index) =>
    text.slice(index * CHUNK, (index + 1) * CHUNK),
  );
}

/** For data with no cell for its checksum, which then stands in front. */
export function packWithChecksum(data: unknown): string[] {
  const { chunks, checksum } = pack(data);
  return cut(`${checksum} ${chunks.join('')}`);
}

export function unpackWithChecksum(chunks: readonly string[]): unknown {
  const [checksum = '', text = ''] = chunks.join('').split(' ');
  return unpack({ chunks: [text], checksum });
}

/** Nothing, if any chunk is missing or has been changed. */
export function unpack({ chunks, checksum }: Packed): unknown {
  const text = chunks.join('');
  if (checksumOf(text) !== checksum) return undefined;
  try {
    return JSON.parse(strFromU8(inflateSync(toByteArray(text))));
  } catch {
    // The checksum was changed along with the data.
    return undefined;
  }
}
