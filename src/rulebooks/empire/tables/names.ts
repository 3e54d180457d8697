/** The names of a generated world. Each is one name in four languages, so it rolls the same dice. */
import { inEveryLanguage, joined, term, type Language, type Term } from '../../../engine';

export const factionNames = [
  term('Anatolin'),
  term('Velmark'),
  term('Sarkesh'),
  term('Ostrel'),
  term('Caldria'),
  term('Thurvik'),
  term('Ilmere'),
  term('Drossany'),
  term('Quessar'),
  term('Norhelm'),
  term('Belisca'),
  term('Zemrud'),
];

const HEADS = [
  term('Stone'),
  term('Wolf'),
  term('Gold'),
  term('Birch'),
  term('Raven'),
  term('White'),
  term('Wind'),
  term('Red'),
  term('Bright'),
  term('Black'),
  term('Thorn'),
  term('Frost'),
  term('Green'),
];

const TAILS = [
  term('haven'),
  term('shore'),
  term('cliff'),
  term('field', { context: 'end of a place name' }),
  term('castle'),
  term('bridge'),
  term('ford'),
  term('wood'),
  term('mount'),
  term('dale'),
];

/** Ten to a homeland, from its shore inland. No two of one homeland begin alike. */
export const landNames = HEADS.flatMap((_, homeland) =>
  TAILS.map((tail, at) => {
    const head = HEADS[(homeland + at * 4) % HEADS.length] ?? tail;
    return inEveryLanguage(joined([head, tail], ''));
  }),
);

export const seaNames = [
  term('Amber Sea'),
  term('Gull Bay'),
  term('Misty Strait'),
  term('Coral Sea'),
  term('Whale Bay'),
  term('Siren Strait'),
  term('Quiet Sea'),
  term('Crescent Bay'),
  term('Storm Strait'),
  term('Emerald Sea'),
  term('Seal Bay'),
  term('Serpent Strait'),
];

export const oceanName = term('Great Ocean');

export const newWorldNames = [
  term('Cape Hope'),
  term('Parrot Coast'),
  term('Turtle Island'),
  term('Sunset Land'),
  term('Cape Thunder'),
  term('Palm Coast'),
  term('Smoke Island'),
  term('Bison Land'),
  term('Cape Farewell'),
  term('Jaguar Coast'),
  term('Orchid Island'),
  term('Giant Land'),
];

export const regionNames = [...landNames, ...seaNames, oceanName, ...newWorldNames];

export const routeNames = [
  term('Amber Road'),
  term('Pilgrim Road'),
  term('Caravan Road'),
  term('River Road'),
  term('Royal Road'),
  term('Tin Road'),
  term('Incense Road'),
  term('Winter Road'),
  term('Steppe Road'),
  term('Lantern Road'),
  term('Herring Road'),
  term('Old Road'),
];

export const religionNames = [
  term('Church of the Sun'),
  term('Old Gods'),
  term('Way of the Stars'),
];

/** Past the end of a list its names come round again with a number, the same in every language. */
export function nthName(names: readonly Term[], index: number, language: Language): string {
  const round = Math.floor(index / names.length);
  const name = names[index % names.length];
  if (!name) throw new RangeError(`No name at ${index}`);
  return round === 0 ? name[language] : `${name.en} ${round + 1}`;
}
