import type { Audience } from '../audience';
import { cached } from '../collections';
import type { Roll, Roller } from '../dice/roller';
import { exact, LARGEST, type Amount } from '../numbers/exact';
import { Halt } from '../problem';
import type { Store, Tables } from '../tables/store';
import {
  columnOf,
  keyOf,
  rowOf,
  type AnyRow,
  type Columns,
  type Row,
  type Table,
  type Value,
} from '../tables/table';
import { words, type Text } from '../text/language';
import { phrase } from '../text/phrase';
import { declaredAudience } from '../view';
import type { World } from '../world';
import type { Cause, LedgerLine, Posting } from './ledger';

type WithRole<C extends Columns, Role> = {
  [Name in keyof C]: C[Name] extends { role: Role } ? Name : never;
}[keyof C];

export type Postable<C extends Columns> = string extends keyof C
  ? string
  : WithRole<C, 'stock' | 'linked'> & string;
type Settable<C extends Columns> = Partial<
  Pick<Row<C>, WithRole<C, 'state' | 'result' | 'linked'>>
>;

export interface Event {
  /** The id of the rulebook under which the report files it; empty for the campaign's own. */
  readonly section: string;
  readonly rule: string;
  readonly text: Text;
  readonly audience: Audience;
}

/** A list in which one step leaves notes for a later one. It lasts for one action. */
export interface NoteList<T> {
  readonly holds?: T;
}

export function noteList<T>(): NoteList<T> {
  return {};
}

/** The world as a step has it: open to change, with every change accounted for. */
export interface Turn extends World {
  readonly dice: Pick<Roller, 'roll' | 'chance' | 'draw' | 'reroll' | 'foresee' | 'labelOf'>;
  /** Changes a stock or a linked number, with a ledger line. Nothing is written for no change. */
  add<C extends Columns>(
    table: Table<C>,
    row: Row<NoInfer<C>>,
    stock: Postable<NoInfer<C>>,
    change: Amount,
    cause: Cause,
  ): void;
  set<C extends Columns>(table: Table<C>, row: Row<NoInfer<C>>, cells: Settable<NoInfer<C>>): void;
  /**
   * A column left out is blank. Stocks open at 0, to be filled through `add`. One that the campaign
   * has added to the table gets its default that way at once.
   */
  insert<C extends Columns>(table: Table<C>, cells: Partial<Row<NoInfer<C>>>): Row<C>;
  /** `cause` accounts for whatever is left in the row's stocks. An added stock needs none. */
  remove<C extends Columns>(table: Table<C>, row: Row<NoInfer<C>>, cause?: Cause): void;
  /** Adds a sentence to the report, for the GM unless stated. */
  tell(rule: string, text: Text, audience?: Audience): void;
  note<T>(noteList: NoteList<T>, entry: T): void;
  notes<T>(noteList: NoteList<T>): readonly T[];
  /** Runs `act`, and takes back all that it did if `failed` says so of its result. */
  attempt<T>(act: () => T, failed: (result: T) => boolean): T;
  /** The changes to stocks so far. */
  readonly postings: readonly Posting[];
}

/** What the steps of one action share. */
export interface TurnState {
  readonly world: World;
  readonly store: Store;
  readonly roller: Roller;
  readonly events: Event[];
  readonly postings: Posting[];
  readonly noteLists: Map<object, unknown[]>;
}

const tooLarge = phrase(
  'This would take {item} of {subject} past 10^15, which a cell cannot hold exactly. Lower it, or the rule that raises it.',
);

/** For a stock that a campaign has added to a table, of which the rulebook's code knows nothing. */
const ROW_ADDED: Cause = { rule: 'campaign/row', working: words('when the row was added') };
const ROW_REMOVED: Cause = { rule: 'campaign/row', working: words('when the row was removed') };

export function turnOf(state: TurnState, section: string): Turn {
  const { world, store, roller, events, postings, noteLists } = state;

  const push = <T>(list: T[], item: T) => {
    list.push(item);
    store.onRewind(() => list.pop());
  };
  const guard = (table: Table, row: AnyRow, column: string, value: Value | undefined) => {
    if (typeof value !== 'number' || Math.abs(value) <= LARGEST) return;
    const text = tooLarge({
      item: columnOf(table, column).header,
      subject: keyOf(table, row).join(', '),
    });
    throw new Halt({ place: { table, row, column }, text });
  };
  const add = (printed: Table, row: AnyRow, column: string, amount: Amount, cause: Cause) => {
    const table = world.table(printed);
    const before = Number(row[column]);
    const sum = exact(before).plus(amount);
    // Checked before it is cut to a cell's digits, which would make 10^15 of 10^15 + 1.
    guard(table, row, column, sum.ceil());
    guard(table, row, column, sum.floor());
    const after = sum.toNumber();
    const { evenIfNone, ...why } = cause;
    if (after === before && !evenIfNone) return;
    store.write(row, column, after);
    const { header, kind } = columnOf(table, column);
    push(postings, {
      audience: declaredAudience(table, row, column),
      ...why,
      table: table.id,
      key: keyOf(table, row),
      column,
      before,
      item: header,
      percent: kind.looks === 'percent',
      change: exact(after).minus(before).toNumber(),
    });
  };

  return {
    ...world,
    dice: roller,
    postings,
    add,
    set: (printed, row, cells) => {
      const table = world.table(printed);
      for (const [column, value] of Object.entries<Value>(cells as AnyRow)) {
        guard(table, row, column, value);
        store.write(row, column, value);
      }
    },
    insert: (printed, cells) => {
      const table = world.table(printed);
      const empty = Object.fromEntries(stocksOf(table).map((stock) => [stock, 0]));
      const row = rowOf(table, { ...cells, ...empty });
      for (const [column, value] of Object.entries<Value>(row)) guard(table, row, column, value);
      store.insert(table, row);
      // A copy of a row keeps what the rulebook does not know that it holds.
      const given: Partial<AnyRow> = cells;
      for (const stock of stocksOf(table).filter((column) => !(column in printed.columns))) {
        add(
          table,
          row,
          stock,
          Number(given[stock] ?? columnOf(table, stock).kind.blank ?? 0),
          ROW_ADDED,
        );
      }
      return row;
    },
    remove: (printed, row: AnyRow, cause) => {
      const table = world.table(printed);
      for (const stock of stocksOf(table).filter((column) => row[column])) {
        if (!cause && stock in printed.columns) {
          throw new Error(`A row of ${table.id} leaves with its ${stock} unexplained`);
        }
        add(table, row, stock, -Number(row[stock]), cause ?? ROW_REMOVED);
      }
      store.remove(table, row);
    },
    tell: (rule, text, audience = 'gm') => {
      push(events, { section, rule, text, audience });
    },
    note: (book, entry) => {
      push(
        cached(noteLists, book, () => []),
        entry,
      );
    },
    notes: <T>(book: NoteList<T>) => (noteLists.get(book) ?? []) as T[],
    attempt: (act, failed) => {
      const [rewind, rolled] = [store.checkpoint(), roller.rolls.length];
      const result = act();
      if (failed(result)) {
        rewind();
        roller.rewind(rolled);
      }
      return result;
    },
  };
}

export function stocksOf(table: Table): string[] {
  return Object.keys(table.columns).filter((name) => columnOf(table, name).role === 'stock');
}

/** What an action did. */
export interface Outcome {
  readonly tables: Tables;
  readonly events: readonly Event[];
  readonly ledger: readonly LedgerLine[];
  readonly rolls: readonly Roll[];
  /** Those that were foreseen for the thread, made or not. */
  readonly spareRolls: readonly Roll[];
}
