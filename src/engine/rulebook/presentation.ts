import type { Picture, Squares } from '../maps/picture';
import type { Text, Words } from '../text/language';
import type { View } from '../view';
import type { Chance } from './chances';
import type { Formula } from './formula';
import type { Phases } from './phases';
import type { Series } from './series';

export interface Presentation {
  /** Of its tabs, as #rrggbb: dark enough to carry white text. */
  readonly colour: string;
  /** Each rule in a sentence, by id. */
  readonly ruleTexts: Readonly<Record<string, Words>>;
  readonly formulas: readonly Formula[];

  /** For labels that are posted: a short name for each rule that rolls, and the ids in rolls' subjects. */
  readonly rollWords?: Readonly<Record<string, Words>>;
  /** With these and an `opening`, the GM can open a turn. */
  readonly phases?: Phases;
  /** Its main figures, the most telling first. The dashboard and Forecast chart them. */
  readonly series?: readonly Series[];
  /** What Forecast gives the odds of, besides a side leaving play. */
  readonly chances?: readonly Chance[];
  /** For the public post, from the public's view. Without it, the sides' public stocks. */
  standings?(view: View): readonly SummaryTable[];
  /** What a side has, for its private message. Without it, the side's stocks. */
  statusSheet?(view: View): readonly SummaryTable[];
  /** The board, for the Map tab and the console. It must draw whatever the GM may have typed. */
  map?(view: View): Squares;
  /** Maps that only the console draws. */
  atlas?(view: View): readonly Picture[];
}

/** A small table for a post. A post leaves out one that is too long to read there. */
export interface SummaryTable {
  readonly title: Text;
  readonly header: readonly Text[];
  /** The first cell names the row. */
  readonly rows: readonly (readonly (Text | string | number)[])[];
}
