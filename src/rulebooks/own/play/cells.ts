/** The game as the notation reads it: cells as values, computed columns, and limits. */
import { cached, columnOf, exact, phrase } from '../../../engine';
import type { AnyRow, Exact, Limits, Value as Stored, World } from '../../../engine';
import { evaluate, type Expression, type Game, type Value } from '../notation';
import type { Field } from '../schema';
import { ownColumns } from '../tables/definitions';
import { Overrun, stopping } from './failure';
import { nameOfRow, type Model } from './model';
import { RelatedRows } from './related';

/** Of rows that sums walk in one turn. A sum over all rows for each row reaches it at some 2,000 rows. */
export const MOST_WORK = 5_000_000;

const workDone = new WeakMap<World, { steps: number }>();

/** It keeps what it has computed, so it lasts only while nothing else changes the world. */
export class Cells {
  readonly related: RelatedRows;
  /** For expressions with no dice. */
  readonly game: Game;
  private readonly computed = new Map<Field, Map<AnyRow, Value>>();

  constructor(
    readonly model: Model,
    readonly world: World,
  ) {
    this.related = new RelatedRows(world);
    const work = cached(workDone, world, () => ({ steps: 0 }));
    this.game = {
      turn: world.turn,
      language: world.language,
      constant: (id) => this.constant(id),
      cell: (tab, row, column) => this.value(model.field(tab, column), row as AnyRow),
      nameOf: (tab, row) => nameOfRow(model.table(tab), row as AnyRow),
      rows: (tab) => world.rows(model.table(tab)),
      related: (tab, column, to) => {
        const name = (to.row as AnyRow)[model.table(to.tab).key[0] ?? ''] ?? null;
        return this.related.where(model.table(tab), column, name);
      },
      named: (tab, name) => {
        const table = model.table(tab);
        return (
          world.find(table, name) ?? world.find(table, world.names(table).named(name)[0] ?? '')
        );
      },
      spend: (steps) => {
        work.steps += steps;
        if (work.steps > MOST_WORK) throw new Overrun(tooMuchWork({ most: MOST_WORK }));
      },
      roll: onlyReads,
      chance: onlyReads,
      pick: onlyReads,
      change: onlyReads,
      set: onlyReads,
      add: onlyReads,
      remove: onlyReads,
      ask: onlyReads,
    };
  }

  value(field: Field, row: AnyRow): Value {
    const { formula } = field;
    if (!formula) return this.fromCell(field, row[field.id] ?? null);
    const known = cached(this.computed, field, () => new Map<AnyRow, Value>());
    return cached(known, row, () => this.worked(field, 'formula', formula, row));
  }

  limits(field: Field, row: AnyRow): Limits {
    const limit = (cell: 'least' | 'most') => {
      const [expression, printed] = [field[cell], this.kindOf(field)[cell]];
      if (expression) return this.worked(field, cell, expression, row) as Exact;
      return printed === undefined ? undefined : exact(printed);
    };
    return { least: limit('least'), most: limit('most') };
  }

  /** A value as its row holds it. */
  stored(field: Field, value: Value): Stored {
    const { type } = field;
    if (value === null) return null;
    if (type.is === 'row')
      return (value as AnyRow)[this.model.table(type.tab).key[0] ?? ''] ?? null;
    if (type.is === 'number') return (value as Exact).toNumber();
    if (type.is !== 'ladder') return value;
    const word = type.rungs[(value as Exact).floor()]?.en ?? '';
    return this.kindOf(field).read({ value: word }, this.world);
  }

  /** Forgets what was computed from a column, or with none given, all that was computed. */
  changed(field?: Field): void {
    if (!field || field.type.is === 'row') this.computed.clear();
    else for (const reader of readersOf(this.model, field)) this.computed.delete(reader);
  }

  kindOf({ tab, id }: Field) {
    return columnOf(this.model.table(tab.id), id).kind;
  }

  private fromCell(field: Field, cell: Stored): Value {
    const { type } = field;
    if (type.is === 'number') return exact(Number(cell));
    if (type.is === 'yes/no') return cell === true;
    if (type.is === 'row') {
      const name = cell as string | number | null;
      return name === null ? null : (this.world.find(this.model.table(type.tab), name) ?? null);
    }
    if (type.is === 'ladder') {
      const word = cell === null ? undefined : this.kindOf(field).write(cell, 'en');
      return exact(
        Math.max(
          0,
          type.rungs.findIndex(({ en }) => en === word),
        ),
      );
    }
    return cell === null ? '' : String(this.kindOf(field).write(cell, this.world.language) ?? '');
  }

  private constant(id: string): Value {
    const houseRule = this.model.houseRules.get(id);
    const value = houseRule ? this.world.rule(houseRule) : null;
    return typeof value === 'number' ? exact(value) : value;
  }

  private worked(field: Field, cell: 'formula' | 'least' | 'most', of: Expression, row: AnyRow) {
    try {
      return evaluate(of, { game: this.game, row, values: new Map() });
    } catch (error) {
      throw this.stopped(field, cell, row, error);
    }
  }

  stopped(
    { own, name, tab }: Field,
    column: 'formula' | 'least' | 'most',
    row: AnyRow,
    error: unknown,
  ) {
    const [index, text] = [own?.check.index ?? 0, own?.check.row[column] ?? ''];
    const subject = nameOfRow(this.model.table(tab.id), row);
    return stopping(
      this.world,
      { table: ownColumns, index, column, text, name, row: subject },
      error,
    );
  }
}

function onlyReads(): never {
  throw new Error('An expression that may only read has rolled or written');
}

const readers = new WeakMap<Field, Field[]>();

/** The computed columns that read a column, directly or through others. */
function readersOf(model: Model, field: Field): Field[] {
  return cached(readers, field, () => {
    const direct = model.fields.filter(({ formula }) =>
      formula?.uses.columns.some(({ tab, column }) => tab === field.tab.id && column === field.id),
    );
    return [...new Set(direct.flatMap((each) => [each, ...readersOf(model, each)]))];
  });
}

const tooMuchWork = phrase(
  'The sums of this turn go over more than {most} rows. A sum over ALL of a large tab, for each row, does that: work it out once, in a rule of its own.',
);
