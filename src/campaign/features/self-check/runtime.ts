/** The language and the services, which need no tab. */
import { range } from '../../../engine/collections';
import { hashOf } from '../../../engine/dice/hash';
import { fold, tokenise } from '../../../engine/text/tokens';
import { pack, unpack } from '../../storage/history/packing';
import type { PlatformProbe } from './probe';

export const PROPERTY = 'self-check';

/** From the standard, FIPS 180. */
const HASH_OF_ABC = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
const MIXED = 'Ёж 한 é 🎲';

export const runtimeProbes = (): PlatformProbe[] => [
  {
    id: 'unicode-normalisation',
    expected: { composed: '한é', wide: '30%', folded: 'еж elan' },
    look: () => ({
      composed: '\u1112\u1161\u11abe\u0301'.normalize('NFC'),
      wide: '３０％'.normalize('NFKC'),
      folded: fold('ЁЖ Élan'),
    }),
  },
  {
    id: 'regular-expressions',
    expected: { words: ["l'", 'or', '1,5', 'орков', '오크'], script: true, sticky: false },
    look: () => ({
      words: tokenise('L’or, 1,5 Орков; 오크').map(({ word }) => word),
      script: /^\p{Script=Cyrillic}+$/u.test('орк'),
      sticky: /\d/y.test('a1'),
    }),
  },
  {
    id: 'stable-sort',
    expected: { firsts: [0, 2, 4, 6, 8, 10] },
    look: () => ({
      firsts: range(0, 99)
        .sort((a, b) => (a % 2) - (b % 2))
        .slice(0, 6),
    }),
  },
  {
    id: 'hash-and-compression',
    expected: { hash: HASH_OF_ABC, unpacked: MIXED },
    look: () => ({ hash: hashOf('abc'), unpacked: unpack(pack(MIXED)) }),
  },
  {
    id: 'time-zones',
    expected: { seoul: 540, parisInJuly: 120, stJohnsInJanuary: -210 },
    look: (platform) => ({
      seoul: platform.utcOffset('Asia/Seoul', Date.UTC(2024, 0, 15)),
      parisInJuly: platform.utcOffset('Europe/Paris', Date.UTC(2024, 6, 15)),
      stJohnsInJanuary: platform.utcOffset('America/St_Johns', Date.UTC(2024, 0, 15)),
    }),
  },
  {
    id: 'account-and-randomness',
    expected: { hasAddress: true, differs: true },
    look: (platform) => ({
      hasAddress: platform.account().includes('@'),
      differs: platform.randomText() !== platform.randomText(),
      locale: platform.locale(),
    }),
  },
  {
    id: 'properties',
    expected: { intact: true, deleted: true },
    look(platform) {
      // Just under the 9 KB that Google allows a value.
      const text = MIXED.repeat(500);
      platform.setProperty(PROPERTY, text);
      const intact = platform.property(PROPERTY) === text;
      platform.deleteProperty(PROPERTY);
      return { intact, deleted: platform.property(PROPERTY) === undefined };
    },
  },
];

/** That the lock keeps another execution out cannot be seen from within one. */
export const lockAgain = (): PlatformProbe => ({
  id: 'lock-can-be-retaken',
  expected: { taken: true },
  look: (platform) => ({ taken: platform.exclusively(() => true) === true }),
});
