/** How the sides are told apart on a map: each has a colour and a letter. */
import { fold } from '../text/tokens';
import { mixed } from './colours';
import { freeHue, PALETTE, type Hue } from './palette';
import type { Colour, Counter, LegendEntry } from './picture';

export interface Banner {
  /** No other side has it. */
  readonly tag: string;
  readonly colour: Colour;
}

export interface BannerOwner {
  readonly name: string;
  readonly hue?: Hue | null;
}

/** By side. Beyond the palette's end the colours come round again, and the letters still differ. */
export function bannersOf(sides: readonly BannerOwner[]): Map<string, Banner> {
  const taken = sides.map(({ hue }) => hue);
  const tags = tagsOf(sides.map(({ name }) => name));
  return new Map(
    sides.map(({ name }, index) => {
      const hue = (taken[index] ??= freeHue(taken));
      return [name, { tag: tags[index] ?? '', colour: PALETTE[hue] }];
    }),
  );
}

/** An initial; or, among those who share one, the initial and a later letter or else a number. */
function tagsOf(names: readonly string[]): string[] {
  const spelt = names.map((name) => name.match(/[\p{L}\p{N}]/gu) ?? []);
  const initials = spelt.map(([first = '?']) => fold(first));
  const taken = new Set<string>();
  return spelt.map(([first = '?', ...rest], index) => {
    const alone = initials.filter((each) => each === initials[index]).length === 1;
    const endings = alone ? [''] : [...rest.filter((each) => /\d/.test(each)).slice(-1), ...rest];
    const tags = endings.map((ending) => first.toUpperCase() + ending.toLowerCase());
    let tag = tags.find((each) => !taken.has(fold(each)));
    for (let number = 1; tag === undefined || taken.has(fold(tag)); number++) {
      tag = `${first.toUpperCase()}${number}`;
    }
    taken.add(fold(tag));
    return tag;
  });
}

/** A piece is darker than its side's land, so that it stands out on any. */
export function counterOf({ tag, colour }: Banner, text: string): Counter {
  return { tag, text, fill: mixed(colour, '#000000', 0.58) };
}

export function legendOf(banners: ReadonlyMap<string, Banner>): LegendEntry[] {
  return [...banners].map(([name, { tag, colour }]) => ({
    fill: colour,
    sign: tag,
    label: () => name,
  }));
}
