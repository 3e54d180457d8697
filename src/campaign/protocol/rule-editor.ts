/** The calls of the rule editor. */
import type { Language } from '../../engine/text/language';
import type { Definitions } from '../../rulebooks/own';
import type { ShownTrouble } from './basics';

export type DefinitionKind = 'rules' | 'orders';

/** A row of Own rules or Own orders, by the ids of its columns. */
export type DefinitionCells = Readonly<Record<string, string>>;

export interface RuleDraft {
  readonly of: DefinitionKind;
  /** The row as it was opened. A new one has none. */
  readonly was?: DefinitionCells | undefined;
  readonly cells: DefinitionCells;
}

export interface EditorField {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  /** For a cell that holds one of a few words. */
  readonly suggestions?: readonly string[] | undefined;
}

export interface EditorList {
  readonly title: string;
  /** The first is the row's name. */
  readonly fields: readonly EditorField[];
  readonly rows: readonly { readonly cells: DefinitionCells; readonly faulty: boolean }[];
}

/** All that a draft is checked against. The page holds it, so that typing costs no reads. */
export interface RuleContext {
  readonly language: Language;
  readonly rulebooks: readonly string[];
  readonly definitions: Definitions;
}

export interface EditorContents extends Readonly<Record<DefinitionKind, EditorList>> {
  readonly context: RuleContext;
}

export interface DraftMistake {
  readonly field: string;
  readonly text: string;
  /** The part of the field's text that is at fault. */
  readonly span?: { readonly from: number; readonly to: number } | undefined;
}

export interface UsableName {
  readonly insert: string;
  readonly kind: string;
  readonly about: string;
}

export interface TriedRow {
  /** Blank for a rule that runs once. */
  readonly row: string;
  readonly outcome: 'done' | 'skipped' | 'rejected' | 'stopped';
  readonly condition?: string | undefined;
  readonly changes: readonly Readonly<Record<'what' | 'before' | 'after' | 'working', string>>[];
  readonly said?: string | undefined;
}

export interface RuleTrial {
  readonly rows: readonly TriedRow[];
  /** How many more rows it was tried on. */
  readonly more: number;
  readonly rolled: boolean;
  /** What keeps it from being tried. */
  readonly troubles: readonly ShownTrouble[];
}

export interface RuleEditorCalls {
  /** No contents for a game without own rules. */
  openRules: { request: object; result: { readonly contents?: EditorContents | undefined } };
  /** Reads nothing. `names` are those that can be used at the caret. */
  checkRule: {
    request: {
      readonly context: RuleContext;
      readonly draft: RuleDraft;
      readonly caret?: { readonly field: string; readonly offset: number };
    };
    result: { readonly mistakes: readonly DraftMistake[]; readonly names: readonly UsableName[] };
  };
  /** Two reads, and no write. An order is tried as `line` words it, or else as its example does. */
  tryRule: { request: { readonly draft: RuleDraft; readonly line?: string }; result: RuleTrial };
  /** Fails if the row is no longer as it was opened. Gives the cells as the tab now has them. */
  saveRule: {
    request: { readonly draft: RuleDraft };
    result: { readonly contents: EditorContents; readonly cells: DefinitionCells };
  };
}
