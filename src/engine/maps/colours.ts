import type { Colour } from './picture';

export const WHITE = '#ffffff';
export const INK = '#1f1f1f';

function channels(colour: Colour): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** `share` is how much of the second colour there is, from 0 to 1. */
export function mixed(first: Colour, second: Colour, share: number): Colour {
  const others = channels(second);
  const parts = channels(first).map((part, at) => part + ((others[at] ?? 0) - part) * share);
  return `#${parts.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
}

/** Relative luminance, as WCAG defines it. */
export function luminance(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((part) =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Whichever of dark and white is easier to read on a fill. */
export function inkOn(fill: Colour): Colour {
  return luminance(fill) > 0.2 ? INK : WHITE;
}
