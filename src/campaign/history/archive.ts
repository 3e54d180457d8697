/** Reading and adding to the History tab. */
import { groupBy } from '../../engine/collections';
import { textOf, type Cells, type Tab } from '../../workbook/grid';
import type { Page } from '../../workbook/page';
import { entered, spansOf, type Request } from '../../workbook/requests';
import type { Platform } from '../platform';
import { history } from '../tables/history';
import { isUndoable, type Entry } from './entry';
import { blankHead, HEAD_COLUMN, type Head } from './head';
import { pack, unpack } from './packing';

const DATA_COLUMN = HEAD_COLUMN - 1;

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

  /** One read, of the narrow columns alone: in every row, or only in the `lastRows`. */
  constructor(
    private readonly platform: Platform,
    private readonly tab: Tab | undefined,
    lastRows = Infinity,
  ) {
    const rows = [Math.max(0, (tab?.rowCount ?? 0) - lastRows), Infinity] as const;
    const [grid] = tab ? platform.read([{ tab, rows, columns: [0, DATA_COLUMN] }]) : [];
    const parts = (grid?.cells ?? []).flatMap((cells, row) => partIn(cells, row) ?? []);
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

  /** One read. An entry that is missing or damaged comes back as nothing. */
  entries(revisions: readonly number[]): (Entry | undefined)[] {
    const { tab } = this;
    const listings = revisions.map((revision) => this.listings.get(revision));
    const rows = listings.flatMap((listing) => listing?.rows ?? []).sort((a, b) => a - b);
    if (!tab || rows.length === 0 || tab.columnCount <= DATA_COLUMN)
      return revisions.map(() => undefined);
    const columns = [DATA_COLUMN, HEAD_COLUMN] as const;
    const [grid] = this.platform.read(spansOf(rows).map((span) => ({ tab, rows: span, columns })));
    return listings.map((listing) => {
      if (!listing) return undefined;
      const chunks = listing.rows.map((row) => textOf(grid?.cells[row]?.[DATA_COLUMN]));
      const entry = unpack({ chunks, checksum: listing.checksum }) as Entry | undefined;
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
      newDice: newDice.map(({ turn }) => turn),
    };
  }
}

function partIn([revision, turn, action, follows, part, checksum]: Cells[number], row: number) {
  if (typeof revision?.value !== 'number') return undefined;
  return {
    row,
    revision: revision.value,
    turn: Number(turn?.value) || 0,
    action: textOf(action),
    follows: Number(follows?.value) || 0,
    part: Number(part?.value),
    checksum: textOf(checksum),
  };
}

/** The checksum covers the data alone, so the columns beside it are checked against the data. */
function describes(listing: Listing, entry: Entry): boolean {
  const names = ['revision', 'turn', 'action', 'follows'] as const;
  return names.every((name) => listing[name] === entry[name]);
}

/** Sets the head, and returns the request that adds the entry. */
export function inscribe({ draft }: Page, entry: Entry): Request[] {
  draft.growTo(2, HEAD_COLUMN + 1);
  draft.put(draft.row(0), HEAD_COLUMN, { value: JSON.stringify(entry.head) });
  const { chunks, checksum } = pack(entry);
  const rows = chunks.map((data, index) => {
    const row = { ...entry, part: index + 1, checksum, data };
    const names = Object.keys(history.columns) as (keyof typeof history.columns)[];
    return { values: names.map((name) => entered({ value: row[name] })) };
  });
  return [{ appendCells: { sheetId: draft.tab.id, rows, fields: 'userEnteredValue' } }];
}
