/** Own columns, read into tabs: what each column is, and what tells one row from another. */
import { COMMON_TABLES, foldHeading, groupBy, joined, phrase, tidy } from '../../../engine';
import { verbatim, words, type Rulebook, type Table, type Term } from '../../../engine';
import type { SeenBy, Type } from '../notation';
import { DEFINITION_TABLES, ownColumns, type ColumnRow } from '../tables/definitions';
import { columnIdOf, tableIdOf } from '../tables/ids';
import { IS } from '../tables/keywords';
import { underWay } from '../tables/under-way';
import { RowCheck, withNearest, type OwnMistake } from './mistakes';
import { isSpelt, keywordOf, ladderIn, noSuchTab, seenByIn, tabNamed } from './words';

export interface OwnColumn {
  readonly check: RowCheck<ColumnRow>;
  readonly id: string;
  readonly header: Term;
  readonly is: 'side' | 'name' | 'owner' | 'reference' | 'stock' | 'value' | 'computed';
  /** A computed column's is not known until its formula is checked. */
  readonly type: Type;
  readonly seenBy: SeenBy;
}

/** One of the GM's tabs, or a rulebook's with whatever the GM adds to it. */
export interface OwnTab {
  readonly id: string;
  readonly name: Term;
  readonly printed: Table | undefined;
  readonly key: readonly string[];
  readonly owner: string | undefined;
  readonly columns: readonly OwnColumn[];
}

export interface Layout {
  readonly tabs: readonly OwnTab[];
  /** The ids of the tabs whose rows give the GM's orders: the GM's own, or else the rulebooks'. */
  readonly sides: readonly string[];
}

type Check = RowCheck<ColumnRow>;

/** A tab before its columns are read. */
interface Outline extends Pick<OwnTab, 'id' | 'name' | 'printed'> {
  readonly checks: readonly Check[];
}

export function layoutOf(
  rows: readonly ColumnRow[],
  builtIn: readonly Rulebook[],
  reserved: readonly Term[],
  mistakes: OwnMistake[],
): Layout {
  const checks = rows.map((row, index) => new RowCheck(mistakes, ownColumns, index, row));
  const outlines = outlinesOf(checks, builtIn, reserved);
  const [ownSides, ...rivals] = outlines.filter(
    ({ printed, checks: own }) => !printed && own.some(({ row }) => isSpelt(IS.side, row.is)),
  );
  const sides = ownSides ? [ownSides.id] : builtIn.map((rulebook) => rulebook.sides.id);
  for (const check of rivals.flatMap((rival) => rival.checks)) {
    if (ownSides && isSpelt(IS.side, check.row.is))
      check.complain('is', secondSides({ tab: ownSides.name }));
  }
  const allSides = [...sides, ...builtIn.map((rulebook) => rulebook.sides.id)];
  const tabs = outlines.map((outline) => {
    const columns = outline.checks.flatMap(
      (check) => columnOf(check, outline, { outlines, sides, allSides }) ?? [],
    );
    return keyed(outline, withoutRepeats(columns));
  });
  return { tabs: withSoundReferences(tabs), sides };
}

function outlinesOf(checks: Check[], builtIn: readonly Rulebook[], reserved: readonly Term[]) {
  const printed = builtIn.flatMap(({ tables }) => tables).filter(({ output }) => !output);
  const taken = [
    ...reserved,
    ...[...COMMON_TABLES, ...DEFINITION_TABLES, underWay].map(({ name }) => name),
    ...builtIn
      .flatMap(({ tables, links }) => [...tables, ...(links?.tables ?? [])])
      .flatMap(({ name, output, grid, id }) =>
        output || grid || !printed.some((each) => each.id === id) ? name : [],
      ),
  ];
  const named = checks.filter((check) => {
    const [tab, column] = [tidy(check.row.tab), tidy(check.row.column)];
    if (!foldHeading(tab)) check.complain('tab', noTab);
    else if (taken.some((name) => isSpelt(name, tab))) check.complain('tab', tabIsTaken({ tab }));
    if (!foldHeading(column)) check.complain('column', noColumn);
    return check.isSound;
  });
  const byId = groupBy(named, ({ row }) => tabNamed(printed, row.tab)?.id ?? tableIdOf(row.tab));
  const own = [...byId].filter(([id]) => !printed.some((table) => table.id === id));
  // The GM's come first, so that a name of theirs is never taken for a rulebook's other word.
  return [
    ...own.map(([id, ofTab]): Outline => {
      return {
        id,
        name: verbatim(tidy(ofTab[0]?.row.tab ?? '')),
        printed: undefined,
        checks: ofTab,
      };
    }),
    ...printed.map((table): Outline => {
      return { id: table.id, name: table.name, printed: table, checks: byId.get(table.id) ?? [] };
    }),
  ];
}

interface Around {
  readonly outlines: readonly Outline[];
  readonly sides: readonly string[];
  readonly allSides: readonly string[];
}

function columnOf(check: Check, { printed, name }: Outline, around: Around): OwnColumn | undefined {
  const header = tidy(check.row.column);
  const kind = kindIn(check, around);
  const typed = seenByIn(check);
  const seenBy = typed ?? (kind?.is === 'side' ? 'everyone' : 'gm');
  const rival = Object.values(printed?.columns ?? {}).find(
    (column) =>
      isSpelt(
        { ...column.header, also: [...(column.header.also ?? []), ...(column.alsoHeaded ?? [])] },
        header,
      ) ||
      (column.asTotal && isSpelt(column.asTotal.header, header)),
  );
  if (rival) check.complain('column', columnIsTaken({ header, tab: name, rival: rival.header }));
  if (printed && kind && ['side', 'name', 'owner'].includes(kind.is))
    check.complain('is', keyedAlready({ tab: name }));
  if (kind?.is === 'side' && seenBy !== 'everyone') check.complain('seenBy', sidesArePublic);
  // A column with a mistaken audience stays, as the GM's, so that the rules that use it are not blamed.
  if (!kind || rival || (printed && ['side', 'name', 'owner'].includes(kind.is))) return undefined;
  const audience = kind.is === 'side' ? 'everyone' : seenBy;
  return { ...kind, check, id: columnIdOf(header), header: verbatim(header), seenBy: audience };
}

const PLAIN = {
  side: { is: 'side', type: { is: 'text' } },
  name: { is: 'name', type: { is: 'text' } },
  stock: { is: 'stock', type: { is: 'number' } },
  computed: { is: 'computed', type: { is: 'number' } },
  number: { is: 'value', type: { is: 'number' } },
  percent: { is: 'value', type: { is: 'number', percent: true } },
  text: { is: 'value', type: { is: 'text' } },
  yesNo: { is: 'value', type: { is: 'yes/no' } },
} as const;

function kindIn(check: Check, around: Around): Pick<OwnColumn, 'is' | 'type'> | null {
  const typed = tidy(check.row.is);
  const ladder = ladderIn(check.row.is);
  if (ladder) {
    if ('fault' in ladder) return check.complain('is', ladder.fault);
    return { is: 'value', type: { is: 'ladder', rungs: ladder.rungs } };
  }
  const [head = '', ofTab] = typed.split(/[:：]/);
  if (isSpelt(IS.owner, head)) return ownerIn(check, ofTab, around);
  const keyword = keywordOf(IS, typed);
  if (keyword && keyword !== 'owner' && keyword !== 'oneOf') return PLAIN[keyword];
  const target = tabNamed(around.outlines, typed);
  if (target) return { is: 'reference', type: { is: 'row', tab: target.id } };
  const valid = [...Object.values(IS), ...around.outlines.map(({ name }) => name)];
  const kinds = joined(Object.values(IS));
  const fault = typed
    ? withNearest(unknownKind({ typed, kinds }), typed, valid)
    : noKind({ kinds });
  return check.complain('is', fault);
}

/** Where several tabs have sides, `owner: Nations` says which. Without that the cell is only a name. */
function ownerIn(check: Check, ofTab: string | undefined, { outlines, sides, allSides }: Around) {
  const among = outlines.filter(({ id }) => allSides.includes(id));
  const named = ofTab === undefined ? undefined : tabNamed(among, ofTab);
  if (ofTab !== undefined && !named) return check.complain('is', noSuchTab(among, ofTab));
  const [tab, rival] = named ? [named.id] : sides;
  const type: Type = tab && !rival ? { is: 'row', tab } : { is: 'text' };
  return { is: 'owner', type } as const;
}

function withoutRepeats(columns: readonly OwnColumn[]): OwnColumn[] {
  const naming = ({ is }: OwnColumn) => is === 'side' || is === 'name';
  const owning = ({ is }: OwnColumn) => is === 'side' || is === 'owner';
  const kept: OwnColumn[] = [];
  for (const column of columns) {
    const { check, id, header } = column;
    const rival = kept.find((each) => [naming, owning].some((is) => is(each) && is(column)));
    if (kept.some((each) => each.id === id)) check.complain('column', listedTwice({ header }));
    else if (rival) check.complain('is', onlyOne({ header: rival.header }));
    else kept.push(column);
  }
  return kept;
}

function keyed({ id, name, printed, checks }: Outline, columns: OwnColumn[]): OwnTab {
  const idsOf = (...kinds: OwnColumn['is'][]) =>
    columns.filter(({ is }) => kinds.includes(is)).map((column) => column.id);
  const named = idsOf('side', 'name');
  const key = printed?.key ?? (named.length ? named : idsOf('owner', 'reference'));
  const owner = printed ? printed.owner : idsOf('side', 'owner')[0];
  if (key.length === 0 && checks.every(({ isSound }) => isSound))
    checks[0]?.complain('tab', noKey({ tab: name }));
  for (const { check, seenBy } of columns) {
    if (seenBy === 'owner' && !owner) check.complain('seenBy', noOwner({ tab: name }));
  }
  const ofKey = key.map((part) =>
    printed
      ? (printed.columns[part]?.audience ?? 'gm')
      : columns.find((it) => it.id === part)?.seenBy,
  );
  // A line of the ledger names its row, so no column is more open than the row's name.
  const narrowed = columns.map((column) => {
    const audiences = [column.seenBy, ...ofKey];
    const seenBy = (['gm', 'owner'] as const).find((each) => audiences.includes(each));
    return { ...column, seenBy: seenBy ?? 'everyone' } as const;
  });
  return { id, name, printed, key, owner, columns: narrowed };
}

/** A cell can name only a row that has a name. A tab with no key at all is left out. */
function withSoundReferences(tabs: readonly OwnTab[]): OwnTab[] {
  const checked = tabs.map((tab) => {
    const columns = tab.columns.filter(({ type, check }) => {
      const target = type.is === 'row' && tabs.find(({ id }) => id === type.tab);
      if (target && !isNamed(target)) check.complain('is', rowsUnnamed({ tab: target.name }));
      return !target || isNamed(target);
    });
    const isWhole = tab.key.every((id) => tab.printed ?? columns.some((each) => each.id === id));
    return { ...tab, columns, key: isWhole ? tab.key : [] };
  });
  return checked.filter(({ key }) => key.length > 0);
}

export function isNamed({ printed, key, columns }: OwnTab): boolean {
  return printed ? key.length === 1 : columns.some(({ is }) => is === 'side' || is === 'name');
}

export const rowsUnnamed = phrase(
  'The rows of {tab} have no names, so nothing can name one. That takes a column whose Is is “name”.',
);
export const noOwner = phrase(
  'The rows of {tab} have no owner. That takes a column whose Is is “owner”.',
);
const noTab = words('Write the name of the tab.');
const noColumn = words('Write the header of the column.');
const noKind = phrase('Write what the column is: {kinds}, or the name of a tab.');
const unknownKind = phrase('“{typed}” is not what a column can be: {kinds}, or the name of a tab.');
const tabIsTaken = phrase(
  'Turnwright keeps the tab {tab} itself, and no column can be added to it. If you mean a tab of your own, give it another name.',
);
const columnIsTaken = phrase(
  'In {tab}, “{header}” already means the column {rival}. Rules can use that one as it is; a new one needs another name.',
);
const keyedAlready = phrase('The rulebook already says what names and owns the rows of {tab}.');
const secondSides = phrase('The sides are in {tab} already, and only one tab can have them.');
const sidesArePublic = words('Everyone sees the names of the sides. Write “everyone” here.');
const listedTwice = phrase('The column {header} is listed twice for this tab.');
const onlyOne = phrase(
  'The column {header} does that already, and a tab has only one such column.',
);
const noKey = phrase(
  'Nothing tells the rows of {tab} apart. List a column of it whose Is is “name”, or “owner”.',
);
