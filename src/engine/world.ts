import { cached, groupBy } from './collections';
import { diceNamesIn } from './common/former-names';
import type { AnnouncedRoll } from './dice/roller';
import type { Rulebook } from './rulebook';
import type { HouseRule } from './tables/house-rule';
import type { Referent } from './tables/kinds';
import { addNames } from './tables/names';
import { neutralIn } from './tables/neutral';
import { Store, type Tables } from './tables/store';
import { keyOf, type Columns, type Row, type Table, type Value } from './tables/table';
import type { Language } from './text/language';
import { Lexicon } from './text/lexicon';

/** Raise it when a turn could give another result, and keep the old way for the turns before. */
export const RULES_VERSION = 2;

/** A campaign at one moment, as plain data. */
export interface Position {
  /** The turn about to be played. */
  readonly turn: number;
  readonly language: Language;
  readonly tables: Tables;
  /** For a past turn, the version of the rules that it was played by. */
  readonly rulesVersion?: number;
  /** The last turn that the GM opened, ahead of its orders. */
  readonly opened?: number | undefined;
  /** By id. A house rule that is not here has its default. */
  readonly houseRules: Readonly<Record<string, Value>>;
  /** For a rehearsal on throwaway dice: the rolls that are known already. */
  readonly announced?: readonly AnnouncedRoll[];
}

/** The house rules: all that a rule function needs if a formula is to share it. */
export interface Rules {
  rule<T extends Value>(houseRule: HouseRule<T>): T;
}

/** A table or an order is on unless it belongs to a part of the game that is switched off. */
export function isSwitchedOn(rules: Rules, { system }: Pick<Table, 'system'>): boolean {
  return !system || rules.rule(system);
}

/** Everything in a campaign, to read. */
export interface World extends Rules {
  readonly turn: number;
  readonly language: Language;
  readonly rulesVersion: number;
  /** The GM has opened this turn, and so has seen its opening before the players did. */
  readonly isOpened: boolean;
  readonly rulebooks: readonly Rulebook[];
  /** The sides that dice and sequence know by a former name, with that name. */
  readonly diceNames: ReadonlyMap<string, string>;
  /** A table as this campaign has it, which may be with more columns than its rulebook prints. */
  table<C extends Columns>(printed: Table<C>): Table<C>;
  /** Sorted by key, unless the table is a list. */
  rows<C extends Columns>(table: Table<C>): readonly Row<C>[];
  /** The rows with one value in a column. */
  where<C extends Columns, K extends keyof C & string>(
    table: Table<C>,
    column: K,
    value: Row<C>[K],
  ): readonly Row<C>[];
  find<C extends Columns>(table: Table<C>, ...key: (string | number)[]): Row<C> | undefined;
  /** For a row that must exist, such as one that a reference names. */
  get<C extends Columns>(table: Table<C>, ...key: (string | number)[]): Row<C>;
  names(of: Referent): Lexicon<string>;
  sides(rulebook: Rulebook): string[];
  rulebookOf(side: string): Rulebook | undefined;
}

export function storeOf(position: Position, rulebooks: readonly Rulebook[]): Store {
  const { tables } = position;
  const sides = rulebooks.map((rulebook) => rulebook.sides);
  return new Store(tables, neutralIn(rulebooks), rulebooks, diceNamesIn(tables, sides));
}

export function worldOf(
  position: Position,
  rulebooks: readonly Rulebook[],
  store = storeOf(position, rulebooks),
): World {
  const groups = new WeakMap<object, Map<string, Map<unknown, unknown[]>>>();
  let sideNames: { from: unknown[]; lexicon: Lexicon<string> } | undefined;
  const namesOfSides = () => {
    // The store gives the same list of rows until one is added or removed.
    const from = rulebooks.map(({ sides }) => store.rows(sides));
    if (!sideNames?.from.every((rows, index) => rows === from[index])) {
      const lexicon = new Lexicon<string>();
      for (const { sides } of rulebooks) addNames(lexicon, sides, store.rows(sides));
      sideNames = { from, lexicon };
    }
    return sideNames.lexicon;
  };
  const world: World = {
    turn: position.turn,
    language: position.language,
    rulesVersion: position.rulesVersion ?? RULES_VERSION,
    isOpened: position.opened === position.turn,
    rulebooks,
    diceNames: store.diceNames,
    rule: <T extends Value>({ id, default: printed }: HouseRule<T>) =>
      (position.houseRules[id] as T | undefined) ?? printed,
    table: (printed) => store.table(printed),
    rows: <C extends Columns>(table: Table<C>) => store.rows(table) as readonly Row<C>[],
    where: <C extends Columns>(table: Table<C>, column: string, value: unknown) => {
      const rows = store.rows(table);
      const byColumn = cached(groups, rows, () => new Map<string, Map<unknown, unknown[]>>());
      const byValue = cached(byColumn, `${column} ${store.writesTo(column)}`, () =>
        groupBy(rows, (row) => row[column]),
      );
      return (byValue.get(value) ?? []) as Row<C>[];
    },
    find: <C extends Columns>(table: Table<C>, ...key: (string | number)[]) =>
      store.find(table, key) as Row<C> | undefined,
    get: (table, ...key) => {
      const row = world.find(table, ...key);
      if (!row) throw new Error(`${table.id} has no ${key.join(' ')}`);
      return row;
    },
    names: (of) => (of === 'side' ? namesOfSides() : store.names(of)),
    sides: ({ sides }) => store.rows(sides).map((row) => keyOf(sides, row).join()),
    rulebookOf: (side) => rulebooks.find(({ sides }) => store.find(sides, [side])),
  };
  return world;
}
