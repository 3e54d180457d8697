/** Reading and adding to the History tab. */
import { groupBy } from '../../engine/collections';
import { textOf, type Tab } from '../../workbook/grid';
import type { Page } from '../../workbook/page';
import { entered, spansOf, type Request } from '../../workbook/requests';
import type { Platform } from '../platform';
import { history } from '../tables/history';
import type { Entry } from './entry';
import { blankHead, HEAD_COLUMN, type Head } from './head';
import { pack, unpack } from './packing';

const DATA_COLUMN = HEAD_COLUMN - 1;

/** What History says of an entry without unpacking it. */
export interface Listing {
  readonly revision: number;
  readonly turn: number;
  readonly action: string;
  /** The action that stood before this one; for an undo, the one that stands after it. */
  readonly follows: number;
  readonly checksum: string;
  /** The rows of its chunks, in sequence. */
  readonly rows: readonly number[];
}

export class Archive {
  /** By revision, oldest first. */
  readonly listings: ReadonlyMap<number, Listing>;

  /** One read, of the narrow columns alone. */
  constructor(
    private readonly platform: Platform,
    private readonly tab: Tab | undefined,
  ) {
    const [grid] = tab ? platform.read([{ tab, columns: [0, DATA_COLUMN] }]) : [];
    const parts = (grid?.cells ?? []).flatMap((cells, row) => {
      const [revision, turn, action, follows, part, checksum] = cells;
      if (typeof revision?.value !== 'number') return [];
      return {
        ...{ row, revision: revision.value, part: Number(part?.value) },
        ...{ turn: Number(turn?.value) || 0, follows: Number(follows?.value) || 0 },
        ...{ action: textOf(action), checksum: textOf(checksum) },
      };
    });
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
      return entry?.revision === listing.revision ? entry : undefined;
    });
  }

  /** For when the head's own cell has been damaged. */
  recoveredHead(): Head {
    const { revision = 0, action = '', follows = 0 } = this.latest ?? {};
    const newDice = [...this.listings.values()].filter((each) => each.action === 'undo, new dice');
    return {
      ...blankHead(),
      revision,
      top: action === 'turn' || action === 'errand' ? revision : follows,
      newDice: newDice.map(({ turn }) => turn),
    };
  }
}

/** Sets the head, and returns the request that adds the entry, if there is one. */
export function inscribe(page: Page, head: Head, entry?: Entry, follows = 0): Request[] {
  const { draft } = page;
  draft.growTo(2, HEAD_COLUMN + 1);
  draft.put(draft.row(0), HEAD_COLUMN, { value: JSON.stringify(head) });
  if (!entry) return [];
  const { chunks, checksum } = pack(entry);
  const rows = chunks.map((data, index) => {
    const row = { ...entry, follows, part: index + 1, checksum, data };
    const names = Object.keys(history.columns) as (keyof typeof history.columns)[];
    return { values: names.map((name) => entered({ value: row[name] })) };
  });
  return [{ appendCells: { sheetId: draft.tab.id, rows, fields: 'userEnteredValue' } }];
}
