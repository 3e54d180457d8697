/** Reading and adding to the History tab. */
import { groupBy, range } from '../../../engine/collections';
import { textOf, type Cells, type Grid, type Tab } from '../../../workbook/grid';
import type { TableEditor } from '../../../workbook/page';
import { entered, spansOf, type Request } from '../../../workbook/requests';
import type { Platform } from '../../platform';
import { COLUMN_NAMES, columnsIn, type HistoryColumns } from './columns';
import { isUndoable, type HistoryEntry } from './entry';
import { blankHead, type Head } from './head';
import { pack, packWithChecksum, unpack, unpackWithChecksum } from './packing';

/** What History says of an entry without unpacking it. */
export interface Listing {
  readonly revision: number;
  readonly turn: number;
  readonly action: string;
  readonly follows: number;
  readonly checksum: string;
  /** The rows of its chunks, in sequence. */
  readonly rows: readonly number[];
}

export class Archive {
  /** By revision, oldest first. */
  readonly listings: ReadonlyMap<number, Listing>;
  private readonly tab: Tab | undefined;
  private readonly columns: HistoryColumns;

  /** One read, of the narrow columns alone: in every row, or only in the `lastRows`. `top` is the tab's first row. */
  constructor(
    private readonly platform: Platform,
    top: Grid | undefined,
    lastRows = Infinity,
  ) {
    const tab = (this.tab = top?.tab);
    const at = (this.columns = columnsIn(top?.cells ?? []));
    const narrow = COLUMN_NAMES.flatMap((name) => (name === 'data' ? [] : at[name]));
    const spans = spansOf(narrow.sort((a, b) => a - b));
    const rows = [Math.max(0, (tab?.rowCount ?? 0) - lastRows), Infinity] as const;
    const [grid] = tab ? platform.read(spans.map((columns) => ({ tab, rows, columns }))) : [];
    const parts = (grid?.cells ?? []).flatMap((cells, row) => partIn(cells, row, at) ?? []);
    parts.sort((a, b) => a.revision - b.revision || a.part - b.part);
    this.listings = new Map(
      [...groupBy(parts, ({ revision }) => revision)].flatMap(([revision, all]) =>
        all.slice(0, 1).map((first) => [revision, { ...first, rows: all.map(({ row }) => row) }]),
      ),
    );
  }

  get latest(): Listing | undefined {
    return [...this.listings.values()].pop();
  }

  /** The actions that still stand, newest first, as far back as History is unbroken. */
  standing(top: number): Listing[] {
    const chain: Listing[] = [];
    for (let at = this.listings.get(top); at;) {
      chain.push(at);
      at = at.follows < at.revision ? this.listings.get(at.follows) : undefined;
    }
    return chain;
  }

  /** The turns among them. */
  turnsStanding(top: number): number[] {
    return this.standing(top).flatMap(({ action, turn }) => (action === 'turn' ? turn : []));
  }

  /** One read. An entry that is missing or damaged comes back as nothing. */
  entries(revisions: readonly number[]): (HistoryEntry | undefined)[] {
    return this.unpacked(revisions, this.columns.data, (chunks, { checksum }) =>
      unpack({ chunks, checksum }),
    );
  }

  /** The same for their abridgements, which short entries and those of older releases do not have. */
  abridgements(revisions: readonly number[]): (HistoryEntry | undefined)[] {
    return this.unpacked(revisions, this.columns.head, unpackWithChecksum);
  }

  private unpacked(
    revisions: readonly number[],
    column: number,
    open: (chunks: string[], listing: Listing) => unknown,
  ): (HistoryEntry | undefined)[] {
    const { tab } = this;
    const listings = revisions.map((revision) => this.listings.get(revision));
    const rows = listings.flatMap((listing) => listing?.rows ?? []).sort((a, b) => a - b);
    if (!tab || rows.length === 0 || tab.columnCount <= column)
      return revisions.map(() => undefined);
    const columns = [column, column + 1] as const;
    const [grid] = this.platform.read(spansOf(rows).map((span) => ({ tab, rows: span, columns })));
    return listings.map((listing) => {
      if (!listing) return undefined;
      const chunks = listing.rows.map((row) => textOf(grid?.cells[row]?.[column]));
      const entry = open(chunks, listing) as HistoryEntry | undefined;
      return entry && describes(listing, entry) ? entry : undefined;
    });
  }

  /** For when the head's cell is damaged: the last entry's copy, or else what the listings tell. */
  recoveredHead(): Head {
    const { revision = 0, action = '', follows = 0 } = this.latest ?? {};
    const [last] = this.entries([revision]);
    if (last) return last.head;
    const newDice = [...this.listings.values()].filter((each) => each.action === 'undo, new dice');
    return {
      ...blankHead(),
      revision,
      top: isUndoable(action) ? revision : follows,
      played: undefined,
      newDice: newDice.map(({ turn }) => turn),
    };
  }
}

function partIn(cells: Cells[number], row: number, at: HistoryColumns) {
  const revision = cells[at.revision]?.value;
  if (typeof revision !== 'number') return undefined;
  return {
    row,
    revision,
    turn: Number(cells[at.turn]?.value) || 0,
    action: textOf(cells[at.action]),
    follows: Number(cells[at.follows]?.value) || 0,
    part: Number(cells[at.part]?.value),
    checksum: textOf(cells[at.checksum]),
  };
}

/** The checksum covers the data alone, so the columns beside it are checked against the data. */
function describes(listing: Listing, entry: HistoryEntry): boolean {
  const names = ['revision', 'turn', 'action', 'follows'] as const;
  return names.every((name) => listing[name] === entry[name]);
}

/** Sets the head, and returns the request that adds the entry. One of a single part is not abridged. */
export function inscribe(
  { draft }: TableEditor,
  entry: HistoryEntry,
  abridge: () => HistoryEntry | undefined,
): Request[] {
  const at = columnsIn([draft.row(0).cells]);
  draft.growTo(2, at.head + 1);
  draft.put(draft.row(0), at.head, { value: JSON.stringify(entry.head) });
  const { chunks, checksum } = pack(entry);
  const abridged = chunks.length > 1 ? abridge() : undefined;
  const beside = abridged ? packWithChecksum(abridged) : [];
  const rows = chunks.map((data, index) => {
    const row = { ...entry, part: index + 1, checksum, data };
    const values = new Map(COLUMN_NAMES.map((name) => [at[name], row[name]]));
    const short = beside[index];
    if (short) values.set(at.head, short);
    const columns = range(0, Math.max(...values.keys()));
    return { values: columns.map((column) => entered({ value: values.get(column) })) };
  });
  return [{ appendCells: { sheetId: draft.tab.id, rows, fields: 'userEnteredValue' } }];
}
