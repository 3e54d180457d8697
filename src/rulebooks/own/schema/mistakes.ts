/** What is wrong in the three tabs, each with its cell. */
import { joined, Lexicon, phrase, spellings, tidy } from '../../../engine';
import type { Problem, Table, Term, Text, World } from '../../../engine';
import type { Checked, Span } from '../notation';

/** A cell of one of the three tabs. */
export interface Source {
  readonly table: Table;
  readonly index: number;
  readonly column: string;
}

export interface OwnMistake extends Source {
  /** The part of the cell's text that is at fault. */
  readonly span?: Span;
  readonly text: Text;
}

/** Collects the mistakes of one row of definitions. */
export class RowCheck<Row extends Readonly<Record<string, string>>> {
  private faults = 0;

  constructor(
    private readonly all: OwnMistake[],
    private readonly table: Table,
    readonly index: number,
    readonly row: Row,
  ) {}

  get isSound(): boolean {
    return this.faults === 0;
  }

  /** Returns nothing, for a caller that then has nothing to return. */
  complain(column: keyof Row & string, text: Text, span?: Span): null {
    this.faults++;
    this.all.push({ table: this.table, index: this.index, column, text, ...(span && { span }) });
    return null;
  }

  /** What the notation makes of a cell, from `from` on. Nothing for a blank, or for a mistake. */
  notation<T>(column: keyof Row & string, check: (text: string) => Checked<T>, from = 0) {
    const text = (this.row[column] ?? '').slice(from);
    if (!tidy(text)) return undefined;
    const checked = check(text);
    if ('ok' in checked) return checked.ok;
    for (const { span, text: fault } of checked.mistakes) {
      this.complain(column, fault, { from: span.from + from, to: span.to + from });
    }
    return undefined;
  }
}

const LONGEST_EXCERPT = 40;

/** A fault with its place in the text of a cell. */
export function placed(text: Text, cell: string, span: Span | undefined): Text {
  if (!span) return text;
  const whole = tidy(cell.slice(span.from, span.to));
  const excerpt = whole.length > LONGEST_EXCERPT ? `${whole.slice(0, LONGEST_EXCERPT)}…` : whole;
  const position = span.from + 1;
  return joined([text, excerpt ? at({ position, excerpt }) : atCharacter({ position })], ' ');
}

export function problemAt(world: World, { table, index, column }: Source, text: Text): Problem {
  const row = world.rows(table)[index];
  return { place: { table, ...(row && { row, column }) }, text };
}

export function lexiconOf<T>(things: readonly T[], nameOf: (thing: T) => Term): Lexicon<T> {
  return things.reduce((all, thing) => all.addTerm(nameOf(thing), thing), new Lexicon<T>());
}

/** A fault, followed by the nearest valid word if there is one. */
export function withNearest(fault: Text, typed: string, valid: readonly Term[]): Text {
  const all = valid.flatMap(spellings).reduce((sum, each) => sum.add(each, each), new Lexicon());
  const nearest = all.nearest(typed);
  return nearest === undefined ? fault : joined([fault, didYouMean({ nearest })], ' ');
}

const at = phrase('(At character {position}: {excerpt})');
const atCharacter = phrase('(At character {position}.)');
const didYouMean = phrase('Did you mean “{nearest}”?');
