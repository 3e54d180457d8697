/** What is done to the GM's columns once all else has changed. */
import { Halt, LARGEST, type AnyRow, type Exact, type Turn } from '../../../engine';
import type { Field } from '../schema';
import { Cells } from './cells';
import { Failure } from './failure';
import { isInPlay, type Model } from './model';
import { tooLarge, Writer } from './writer';

export const ROWS = 'own/rows';

/** A rulebook removes its rows, and a side leaves, with no thought for the GM's cells that name them. */
export function cutLooseEnds(model: Model, turn: Turn, rule = ROWS): void {
  const writer = new Writer(model, turn);
  const author = { rule, side: undefined, knownTo: 'everyone' } as const;
  for (const field of model.fields) {
    if (field.own?.is !== 'owner' && field.own?.is !== 'reference') continue;
    const table = model.table(field.tab.id);
    const isLoose = (row: AnyRow) => {
      const name = row[field.id] as string | null;
      if (name === null || !isInPlay(turn, table, row)) return false;
      return field.type.is === 'row' ? !writer.cells.value(field, row) : !turn.rulebookOf(name);
    };
    for (const row of turn.rows(table)) if (isLoose(row)) writer.cutLoose(author, field, row);
  }
}

/** Writes each computed column into its cells. */
export function showComputed(model: Model, turn: Turn): void {
  eachComputed(model, turn, (cells, field, row) => cellFor(cells, field, row));
}

/** The same between turns, where a cell that cannot be worked out is left blank for the turn to explain. */
export function recompute(model: Model, turn: Turn): void {
  eachComputed(model, turn, (cells, field, row) => {
    try {
      return cellFor(cells, field, row);
    } catch (error) {
      if (error instanceof Halt) return null;
      throw error;
    }
  });
}

function eachComputed(model: Model, turn: Turn, valueOf: typeof cellFor): void {
  const cells = new Cells(model, turn);
  for (const field of model.fields.filter(({ formula }) => formula)) {
    const table = model.table(field.tab.id);
    for (const row of turn.rows(table))
      turn.set(table, row, { [field.id]: valueOf(cells, field, row) });
  }
}

function cellFor(cells: Cells, field: Field, row: AnyRow) {
  const value = cells.value(field, row);
  const amount = field.type.is === 'number' ? (value as Exact) : undefined;
  if (amount && (amount.above(LARGEST) || amount.below(-LARGEST)))
    throw cells.stopped(field, 'formula', row, new Failure(tooLarge({ item: field.name })));
  return cells.stored(field, value);
}
