/** What a name means where it stands, and who may see what it reads. */
import { exact, fold, joined, Lexicon, phrase, words } from '../../../../engine';
import type { Term, Text } from '../../../../engine';
import type { Row } from '../game';
import { assured, refuse, suggestion, type Span } from '../problems';
import type { Column, Let, Slot, Tab, Type } from '../scope';
import { aboutTimesLetter, nothingBetween } from '../syntax/sequence';
import type { MemberNode, NameNode, Node } from '../syntax/tree';
import type { Run } from '../values';
import { asTyped, byName, inNotation, shownAsValue, stop, tabWithId } from './context';
import type { Bound, Context } from './context';
import { describe, rungsOf, yesOrNoIn } from './types';

/** An expression that gives a row of a known tab, and stops the turn rather than give a blank. */
export interface BoundRow {
  readonly tab: Tab;
  readonly own: boolean;
  readonly run: (run: Run) => Row;
  /** Gives the blank instead. A row that is at hand cannot be one. */
  readonly orBlank?: (run: Run) => Row | null;
}

/** A column of some row. */
export interface Cell {
  readonly row: BoundRow;
  readonly column: Column;
}

const unknown = phrase('Nothing here is called “{name}”.');
const noSuchColumn = phrase('The tab {tab} has no column “{name}” that rules can use.');
const noSuchTab = phrase('There is no tab “{name}” that rules can use.');
const listIt = words('A column or a tab must be listed in Own columns first.');
const quoteIt = phrase(
  'If it is a text or the name of a row, put it in quotation marks: "{name}".',
);
const isATab = phrase(
  '“{name}” is a whole tab. Use its rows through a function, as in COUNT({typed}) or SUM({typed}, {column}).',
);
const throughColumn = phrase('It is a column of {tab}: write {path}.');
const throughSum = phrase('It is a column of {tab}: to add it up, write SUM({rows}, {typed}).');
const noCurrentRow = phrase('It is a column of {tab}: put that tab in For each.');
const bracketIt = phrase('Write it in square brackets: {name}.');
const notACell = words('Rules name columns, not cells: write the column’s heading.');
const onlyInBranch = words('A “let” inside an “if” ends with it. Put one before the “if” as well.');
const signsNotWords = words('Calculate and compare with signs rather than words: + - * / = <> < >');
const eachRow = phrase('To change each of its rows, put {name} in For each.');
const notARow = phrase('“{typed}” is {actual}, but a row is needed here.');
const blankRow = phrase('“{typed}” is blank, so it names no row. Test it first with ISBLANK.');

export function localNamed({ locals }: Context, name: string): Slot | Let | undefined {
  return locals.filter((local) => fold(local.name) === fold(name)).pop();
}

/** The rows whose columns can be named bare, the innermost first and the current row last. */
export function rowsAtHand({ walking, scope }: Context): BoundRow[] {
  const rows = walking.map(({ tab, own }, depth): BoundRow => ({
    tab,
    own,
    run: (run) => assured(run.walking[depth]).row,
  }));
  if (scope.current)
    rows.unshift({ tab: scope.current, own: true, run: (run) => assured(run.row) });
  return rows.reverse();
}

export function cellNamed(rows: readonly BoundRow[], name: string): Cell | undefined {
  return rows.flatMap((row) =>
    byName(row.tab.columns)
      .named(name)
      .map((column) => ({ row, column })),
  )[0];
}

export function bindName(node: NameNode, context: Context, wanted?: Type): Bound | undefined {
  const { name } = node;
  const rows = rowsAtHand(context);
  const local = localNamed(context, name);
  const cell = cellNamed(local ? rows.slice(0, context.walking.length) : rows, name);
  if (cell) return readCell(node, cell, context);
  if (local) return readLocal(node, local, context);

  const [constant] = byName(context.scope.constants).named(name);
  if (constant) {
    return shownAsValue({
      node,
      type: constant.type,
      run: (run) => run.game.constant(constant.id),
    });
  }
  const [rung] = wanted?.is === 'ladder' ? rungsOf(wanted.rungs).named(name) : [];
  if (wanted && rung !== undefined) return { node, type: wanted, run: () => exact(rung) };
  const answer = yesOrNoIn(name);
  return answer === undefined ? undefined : { node, type: { is: 'yes/no' }, run: () => answer };
}

export function readLocal(node: Node, local: Slot | Let, context: Context): Bound {
  const { name, type, own } = local;
  if ('seenBy' in local) context.found.reads.push({ span: node, name, seenBy: local.seenBy });
  return shownAsValue({ node, type, own, run: (run) => run.values.get(name) ?? null });
}

export function noteRead(
  span: Span,
  { tab, own }: Pick<BoundRow, 'tab' | 'own'>,
  id: string | undefined,
  { found }: Context,
): void {
  const column = tab.columns.find((each) => each.id === id);
  if (!column) return;
  const seenBy = column.seenBy === 'owner' && !own ? 'gm' : column.seenBy;
  found.reads.push({ span, name: column.name, seenBy, of: { tab, column } });
}

export function readCell(node: Node, { row, column }: Cell, context: Context): Bound {
  const { tab } = row;
  noteRead(node, row, column.id, context);
  const itself =
    column.id === tab.nameColumn
      ? shownAsValue({ node, type: { is: 'row', tab: tab.id }, own: row.own, run: row.run })
      : undefined;
  if (itself && column.type.is === 'text') return itself;

  const { id, type } = column;
  const own = row.own && id === tab.owner;
  if (type.is === 'row') {
    // Whoever is shown a row learns its name.
    const named = tabWithId(context, type.tab);
    noteName(node, { tab: named, own }, context);
  }
  const run = (now: Run) => now.game.cell(tab.id, row.run(now), id);
  return shownAsValue({ node, type, own, itself, run });
}

export function noteName(span: Span, row: Pick<BoundRow, 'tab' | 'own'>, context: Context): void {
  noteRead(span, row, row.tab.nameColumn, context);
}

export function bindRow(node: Node, context: Context): BoundRow {
  const written = context.bind(node, context);
  const bound = written.type.is === 'row' ? written : (written.itself ?? written);
  const { type, own = false } = bound;
  if (type.is !== 'row') {
    refuse(node, notARow({ typed: node.typed, actual: describe(type, context) }));
  }
  const orBlank = bound.run as (run: Run) => Row | null;
  return {
    tab: tabWithId(context, type.tab),
    own,
    run: (run) => orBlank(run) ?? stop(run, node, blankRow(node)),
    orBlank,
  };
}

export function cellAt({ of, column }: MemberNode, context: Context): Cell {
  const row = bindRow(of, context);
  return { row, column: columnOf(row.tab, column) };
}

export function columnOf(tab: Tab, node: NameNode): Column {
  const { name } = node;
  const columns = byName(tab.columns);
  return (
    columns.named(name)[0] ??
    refuse(node, noSuchColumn({ tab: tab.name, name }), nearestIn(columns, name) ?? listIt)
  );
}

export function tabNamed(node: NameNode, { scope }: Context): Tab {
  const tabs = byName(scope.tabs);
  const { name } = node;
  return tabs.named(name)[0] ?? refuse(node, noSuchTab({ name }), nearestIn(tabs, name) ?? listIt);
}

function nearestIn<T>(names: Lexicon<T>, name: string): Text | undefined {
  const nearest = names.nearest(name);
  return suggestion(nearest && inNotation(nearest));
}

/** `others` are further words that could have been meant, and `otherwise` is said if none is near. */
export function refuseName(
  node: NameNode,
  context: Context,
  wanted?: Type,
  others: readonly Term[] = [],
  otherwise: Text = listIt,
): never {
  const { name, typed } = node;
  if (context.ended.has(fold(name))) refuse(node, unknown({ name }), onlyInBranch);
  const [tab] = byName(context.scope.tabs).named(name);
  if (tab) {
    const column = tab.columns.find(({ type }) => type.is === 'number');
    refuse(
      node,
      isATab({ name, typed, column: column ? asTyped(column.name) : '…' }),
      eachRow({ name }),
    );
  }
  const known = new Lexicon<true>();
  const named = [
    ...rowsAtHand(context).flatMap((row) => row.tab.columns),
    ...context.scope.constants,
  ];
  const rungs = wanted?.is === 'ladder' ? wanted.rungs : [];
  for (const local of context.locals) known.add(local.name, true);
  for (const term of [...named.map((each) => each.name), ...rungs, ...others]) {
    known.addTerm(term, true);
  }
  const isWords = wanted?.is === 'text' || wanted?.is === 'row';
  const advice =
    whereItIs(node, context) ?? howItIsWritten(node, known, context) ?? nearestIn(known, name);
  if (isWords) refuse(node, unknown({ name }), advice, quoteIt({ name }));
  refuse(node, unknown({ name }), advice ?? otherwise);
}

function howItIsWritten(node: NameNode, known: Lexicon<true>, context: Context): Text | undefined {
  const { name } = node;
  const isKnown = (text: string) => known.named(text).length > 0;
  if (/^[A-Z]{1,2}\d+$/.test(name)) return notACell;
  const hyphenated = /^[\p{L}\d ]+(-[\p{L}\d]+)+/u.exec(context.source.text.slice(node.from))?.[0];
  if (hyphenated && isKnown(hyphenated)) return bracketIt({ name: inNotation(hyphenated) });
  const [left = '', ...rest] = name.split(' ');
  const right = rest.join(' ');
  if (isKnown(left) && isKnown(right)) return nothingBetween({ left, right });
  const holder = left.replace(/['’]s$/, '');
  if (holder !== left && isKnown(holder) && right)
    return suggestion(`${holder}.${inNotation(right)}`);
  return aboutTimesLetter(name) ?? (isKnown(left) && rest.length > 1 ? signsNotWords : undefined);
}

/** How to reach a column that some other tab has. */
function whereItIs({ name, typed }: NameNode, context: Context): Text | undefined {
  const holders = context.scope.tabs.filter((tab) => byName(tab.columns).named(name).length > 0);
  const rows = rowsAtHand(context);
  const ways = [
    ...context.locals.map((local) => ({ type: local.type, start: inNotation(local.name) })),
    ...rows.flatMap(({ tab }) =>
      tab.columns.map((each) => ({ ...each, start: asTyped(each.name) })),
    ),
  ];
  for (const tab of holders) {
    const way = ways.find(({ type }) => type.is === 'row' && type.tab === tab.id);
    if (way) return throughColumn({ tab: tab.name, path: joined([way.start, typed], '.') });
  }
  const [first] = holders;
  if (rows.length === 0) return first && noCurrentRow({ tab: first.name });
  const related = holders.find((tab) => rows.some((row) => columnNaming(tab, row.tab)));
  return related && throughSum({ tab: related.name, rows: asTyped(related.name), typed });
}

/** The column by which the rows of one tab name a row of another. */
export function columnNaming(tab: Tab, named: Tab): Column | undefined {
  const naming = tab.columns.filter(({ type }) => type.is === 'row' && type.tab === named.id);
  return naming.find(({ id }) => id === tab.owner) ?? naming[0];
}
