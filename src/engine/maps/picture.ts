/** A map as plain data. The Map tab and the console each draw it in their own way. */
import { say, type Language, type Text } from '../text/language';

/** As #rrggbb. */
export type Colour = string;

/** A piece that stands on a tile, such as a squad. */
export interface Counter {
  readonly text: string;
  readonly fill: Colour;
  /** The letter of its side. */
  readonly tag: string;
}

/** One place. `Words` is a `Text` until the reader's language is known. */
export interface Tile<Words = Text> {
  readonly name: string;
  readonly fill: Colour;
  /** A border is drawn where the owner changes, so that no map rests on colour alone. */
  readonly owner?: { readonly tag: string; readonly colour: Colour } | undefined;
  /** A few characters, each of which the legend explains. */
  readonly signs?: string;
  readonly caption?: Words | undefined;
  readonly road?: boolean;
  readonly counters?: readonly Counter[];
}

/** Both count from 0. */
export interface Spot {
  readonly column: number;
  readonly row: number;
}

export interface LegendEntry<Words = Text> {
  readonly fill?: Colour;
  readonly sign?: string;
  readonly label: Words;
}

interface Captioned<Words> {
  readonly title: Words;
  /** In groups, which are set apart. */
  readonly legend: readonly (readonly LegendEntry<Words>[])[];
}

/** Square cells, with letters across and numbers down. Every cell has a tile. */
export interface Squares<Words = Text> extends Captioned<Words> {
  readonly shape: 'squares';
  readonly tiles: readonly (Tile<Words> & Spot)[];
}

/** Hexes in columns, the second, fourth and so on half a hex lower. */
export interface Hexes<Words = Text> extends Captioned<Words> {
  readonly shape: 'hexes';
  readonly tiles: readonly (Tile<Words> & Spot)[];
}

/** Places that have neighbours but no position. Whoever draws them lays them out. */
export interface Network<Words = Text> extends Captioned<Words> {
  readonly shape: 'network';
  readonly tiles: readonly (Tile<Words> & {
    readonly neighbours: readonly string[];
    readonly sea?: boolean;
  })[];
}

export type Picture<Words = Text> = Squares<Words> | Hexes<Words> | Network<Words>;

/** Stands for a road wherever it cannot be drawn as a line. */
export const ROAD_SIGN = '═';

export function wordedPicture(picture: Picture, language: Language): Picture<string> {
  const { title, legend, tiles } = picture;
  return {
    ...picture,
    title: say(title, language),
    legend: legend.map((group) =>
      group.map((entry) => ({ ...entry, label: say(entry.label, language) })),
    ),
    tiles: tiles.map((tile) => ({ ...tile, caption: tile.caption && say(tile.caption, language) })),
  } as Picture<string>;
}
