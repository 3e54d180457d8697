import { choice, optional } from '../tables/kinds';
import { term } from '../text/language';

/** Any two differ for an eye that lacks red, green or blue cones too. The tests measure it. */
export const PALETTE = {
  orange: '#ea7953',
  blue: '#2785f7',
  yellow: '#f0d848',
  teal: '#2ca487',
  mauve: '#b18eb8',
  red: '#d03e57',
  violet: '#6745b1',
  lime: '#a5f784',
  sky: '#5dd4fa',
  amber: '#cc8319',
  plum: '#8e3e66',
  lavender: '#aa98f9',
  green: '#476138',
  peach: '#eeae89',
  navy: '#3e6699',
  brown: '#7f6819',
} as const;
export type Hue = keyof typeof PALETTE;

/** What belongs to nobody: paler than any side, and as distinct from them. */
export const GROUND = { land: '#f4f0de', rock: '#d9d1bd', water: '#cde6f5' } as const;

/** A side's colour, by its name. */
export const hueKind = optional(
  choice<Hue>({
    orange: term('orange'),
    blue: term('blue'),
    yellow: term('yellow'),
    teal: term('teal'),
    mauve: term('mauve'),
    red: term('red'),
    violet: term('violet'),
    lime: term('lime'),
    sky: term('sky'),
    amber: term('amber'),
    plum: term('plum'),
    lavender: term('lavender'),
    green: term('green'),
    peach: term('peach'),
    navy: term('navy'),
    brown: term('brown'),
  }),
);

/** The first of those that are taken least often. */
export function freeHue(taken: readonly (Hue | null | undefined)[]): Hue {
  const uses = (hue: Hue) => taken.filter((each) => each === hue).length;
  return (Object.keys(PALETTE) as Hue[]).reduce((best, hue) =>
    uses(hue) < uses(best) ? hue : best,
  );
}

/** For the sides of a new game, counted from 0. */
export function hueAt(index: number): Hue | null {
  const hues = Object.keys(PALETTE) as Hue[];
  return hues[index % hues.length] ?? null;
}
