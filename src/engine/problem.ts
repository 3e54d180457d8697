import type { AnyRow, Table } from './tables/table';
import { say, type Text } from './text/language';

/** A cell in the game's terms. The workbook knows its address. */
export interface Place {
  readonly table: Table;
  readonly row?: AnyRow;
  readonly column?: string;
}

export interface Problem {
  readonly place?: Place;
  readonly text: Text;
}

/** Stops an action before anything is written, over something that the GM can put right. */
export class Halt extends Error {
  readonly problems: readonly Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(({ text }) => say(text, 'en')).join('\n'));
    this.problems = problems;
  }
}
