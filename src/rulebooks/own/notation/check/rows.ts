/** The rows that a function such as SUM covers. */
import { phrase, words } from '../../../../engine';
import type { Row } from '../game';
import { refuse } from '../problems';
import type { Tab } from '../scope';
import type { Node } from '../syntax/tree';
import type { Run } from '../values';
import { asTyped, byName, type Bound, type Context } from './context';
import { bindName, bindRow, columnNaming, noteName, noteRead, rowsAtHand, tabNamed } from './names';
import type { BoundRow } from './names';
import { bindCondition } from './types';

export interface BoundRows {
  readonly tab: Tab;
  /** They are all known to belong to the current row's side. */
  readonly own: boolean;
  readonly run: (run: Run) => readonly Row[];
}

const tabFirst = phrase(
  'A tab’s name must come first here, as in SUM(Regions, Tax), and “{typed}” is not one.',
);
const plainSum = words('To add up single values, write + between them.');
const tabThenColumn = phrase('Part the tab from its column with a comma: {tab}, {column}');
const unrelated = phrase('No column of {tab} names a row of {other}.');
const useAll = phrase('To cover all its rows, write ALL({tab}).');

/** Where a tab's name stands alone, `every` says whether it means all its rows. */
export function bindRows(node: Node, context: Context, every: boolean): BoundRows {
  const isTab = (name: string) => byName(context.scope.tabs).named(name).length > 0;
  if (node.is === 'member' && isTab(node.column.name)) {
    const [tab, row] = [tabNamed(node.column, context), bindRow(node.of, context)];
    const related = rowsNaming(node, tab, row, context);
    return related ?? refuse(node, unrelated({ tab: tab.name, other: row.tab.name }));
  }
  if (node.is === 'member' && node.of.is === 'name' && isTab(node.of.name)) {
    refuse(node, tabThenColumn({ tab: node.of.typed, column: node.column.typed }));
  }
  if (node.is !== 'name' || (!isTab(node.name) && bindName(node, context))) {
    refuse(node, tabFirst(node), every ? undefined : plainSum);
  }
  const tab = tabNamed(node, context);
  const rows = every ? [] : rowsAtHand(context);
  const [nearest] = rows;
  if (!nearest) {
    noteName(node, { tab, own: false }, context);
    return { tab, own: false, run: ({ game }) => game.rows(tab.id) };
  }
  const row = rows.find((each) => columnNaming(tab, each.tab));
  return (
    (row && rowsNaming(node, tab, row, context)) ??
    refuse(
      node,
      unrelated({ tab: tab.name, other: nearest.tab.name }),
      useAll({ tab: asTyped(tab.name) }),
    )
  );
}

function rowsNaming(node: Node, tab: Tab, row: BoundRow, context: Context): BoundRows | undefined {
  const column = columnNaming(tab, row.tab);
  if (!column) return undefined;
  const own = row.own && column.id === tab.owner;
  noteRead(node, { tab, own }, column.id, context);
  noteName(node, { tab, own }, context);
  return {
    tab,
    own,
    run: (run) => run.game.related(tab.id, column.id, { tab: row.tab.id, row: row.run(run) }),
  };
}

/** The context in which the tab's columns come first. */
export function inside({ tab, own }: BoundRows, context: Context): Context {
  return { ...context, walking: [...context.walking, { tab, own }] };
}

/** A value for each of the rows. A working shows only what they all come to. */
export function valuesAt<T>(
  tab: Tab,
  rows: readonly Row[],
  value: (run: Run) => T,
  { game, row, values, walking }: Run,
): T[] {
  game.spend(rows.length);
  return rows.map((each) =>
    value({ game, row, values, walking: [...walking, { tab: tab.id, row: each }] }),
  );
}

export function where(rows: BoundRows, condition: Bound | undefined): BoundRows {
  if (!condition) return rows;
  return {
    ...rows,
    run(run) {
      const all = rows.run(run);
      const holds = valuesAt(rows.tab, all, condition.run, run);
      return all.filter((_, at) => holds[at]);
    },
  };
}

export function whereWritten(rows: BoundRows, test: Node | undefined, context: Context): BoundRows {
  return where(rows, test && bindCondition(test, inside(rows, context)));
}
