/** The calls of "Use my own sheet". */
import type { Language } from '../../engine/text/language';
import type { Definitions } from '../../rulebooks/own';
import type { Named, ShownTrouble } from './basics';
import type { Done, ImportedTab } from './game';
import type { TextTable } from './views';

export type SeenBy = 'everyone' | 'owner' | 'gm';

export interface ColumnChoice {
  readonly tab: string;
  readonly column: string;
  /** The id of one of `Survey.kinds`. */
  readonly is: string;
  readonly seenBy: SeenBy;
  /** The words of a ladder, from the lowest, with commas between them. */
  readonly rungs: string;
}

export interface RuleChoice {
  readonly id: string;
  readonly wanted: boolean;
  /** In place of the proposed statements. */
  readonly do?: string | undefined;
}

/** Where the GM has overruled the proposals. */
export interface Amendments {
  /** The titles of tabs to leave alone. */
  readonly skipped?: readonly string[] | undefined;
  readonly columns?: readonly ColumnChoice[] | undefined;
  readonly rules?: readonly RuleChoice[] | undefined;
}

export interface SurveyedColumn extends ColumnChoice {
  /** Its first few values. */
  readonly samples: string;
  readonly note?: string | undefined;
  readonly mistakes: readonly string[];
}

export interface SurveyedTab {
  readonly title: string;
  /** Why it cannot be taken as it is. It then has no columns. */
  readonly unfit?: string | undefined;
  /** How many of its rows would be played. */
  readonly rows: number;
  readonly columns: readonly SurveyedColumn[];
}

export interface SurveyedRule extends RuleChoice {
  readonly name: string;
  readonly forEach: string;
  readonly do: string;
  readonly mistakes: readonly string[];
}

export interface Survey {
  readonly language: Language;
  readonly tabs: readonly SurveyedTab[];
  readonly rules: readonly SurveyedRule[];
  /** What a column can be. The id of "left alone" is blank. */
  readonly kinds: readonly Named[];
  readonly audiences: readonly (Named & { readonly id: SeenBy })[];
  /** A small tab in the layout that is needed, if any of the GM's is in another. */
  readonly shape?: TextTable | undefined;
  /** Cells that could not be read as proposed. They stop a turn, but not the adoption. */
  readonly troubles: readonly ShownTrouble[];
  /** Why the proposals cannot be accepted as they stand. */
  readonly obstacle?: string | undefined;
  /** The proposals, as `adoptSheet` takes them. */
  readonly drafted: Pick<Definitions, 'columns' | 'rules'>;
}

export interface AdoptCalls {
  /** Puts the tabs of a file into a blank spreadsheet as they are, and starts no game. */
  loadSheet: { request: { readonly tabs: readonly ImportedTab[] }; result: object };
  /** Two reads, and no write. Without `language`, that of the headers. */
  surveySheet: { request: Amendments & { readonly language?: Language }; result: Survey };
  adoptSheet: {
    request: Survey['drafted'] & {
      readonly language: Language;
      readonly name?: string;
      readonly seed?: string;
    };
    result: Done;
  };
}
