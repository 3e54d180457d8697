import { filled, type Filled, type Founding } from '../../engine';
import { domains } from './domains';
import { hexes } from './hexes';
import { printedTerrain, type TerrainId } from './terrains';

const FAMILIES = 5000;
const FARMING = 1000;
const STEWARDSHIP = 11;

/** Every domain has the same kinds of land, so that only the survey's public dice set them apart. */
const HOMELAND: readonly TerrainId[] = ['plain', 'forest', 'hill', 'pond', 'mountain'];

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A1, A2 and so on for the first domain, B1 for the second, AA1 for the 27th. */
export function hexName(domain: number, hex: number): string {
  const letters = (index: number): string =>
    index < 0
      ? ''
      : letters(Math.floor(index / LETTERS.length) - 1) + LETTERS.charAt(index % LETTERS.length);
  return `${letters(domain)}${hex + 1}`;
}

export function start(sides: readonly string[], { language }: Founding): Filled[] {
  const land = sides.flatMap((domain, index) =>
    HOMELAND.map((terrain, at) => ({
      hex: hexName(index, at),
      domain,
      terrain: printedTerrain(terrain, language).terrain,
      water: terrain === 'pond',
      foodFamilies: terrain === 'plain' ? FARMING : 0,
    })),
  );
  return [
    filled(
      domains,
      sides.map((domain) => ({ domain, families: FAMILIES, stewardship: STEWARDSHIP })),
    ),
    filled(hexes, land),
  ];
}
