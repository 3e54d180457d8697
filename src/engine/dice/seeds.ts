import type { DiceSpec } from '../numbers/dice';
import { keyedBytes, keyedHash } from './hash';

/** Public rolls come from the open seed, which is revealed after its turn. */
export interface Seeds {
  readonly open: string;
  readonly sealed: string;
}

/** Where the faces of a labelled roll come from. Tests put scripted dice here. */
export type DiceSource = (
  label: string,
  spec: DiceSpec,
  isPublic: boolean,
  awaited?: boolean,
) => number[];

export function seedsFor(secret: string, turn: number, attempt: number): Seeds {
  const seed = (kind: string) => keyedHash(secret, `${kind} ${turn} ${attempt}`);
  return { open: seed('open'), sealed: seed('sealed') };
}

export function seededDice(seeds: Seeds): DiceSource {
  return (label, spec, isPublic) => facesFrom(isPublic ? seeds.open : seeds.sealed, label, spec);
}

/**
 * HMAC-SHA256(seed, "label/0"), then "label/1" and so on, read as 32-bit big-endian numbers. A
 * number past the last whole multiple of the sides is skipped, so that no face is favoured.
 */
function facesFrom(seed: string, label: string, { count, sides }: DiceSpec): number[] {
  const limit = 2 ** 32 - (2 ** 32 % sides);
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    const bytes = keyedBytes(seed, `${label}/${block}`);
    const numbers = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    for (let at = 0; at < bytes.length && faces.length < count; at += 4) {
      const drawn = numbers.getUint32(at);
      if (drawn < limit) faces.push((drawn % sides) + 1);
    }
  }
  return faces;
}
