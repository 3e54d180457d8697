/**
 * The public story of every turn that stands, newest first. It is the one tab of the board that is
 * kept: a turn adds its own lines and reads nothing older, so it costs the same in any year.
 */
import { LANGUAGES, say } from '../../../engine/text/language';
import { textOf, type Tab } from '../../../workbook/grid';
import { dimensionRange, type Request } from '../../../workbook/requests';
import type { SharedFile } from '../../platform';
import type { Archive, Listing } from '../../storage/history/archive';
import type { HistoryEntry } from '../../storage/history/entry';
import { resolveRulebooks, type RulebookSet } from '../../storage/rulebooks';
import { COMMON_COLOUR } from '../../storage/tables';
import { turnTitle } from '../posts/texts';
import { archiveOf, worldIn } from '../views/entries';
import { publicOf, Sight } from '../views/sight';
import { GAP, linesOf } from './parts';
import { demandTime } from './rate-limit';
import { addition, deletion, LASTING, protection } from './rewrite-tabs';
import type { Story } from './scene';
import { line, PHONE_WIDTH, sized, written, type TabLine } from './shared-tab';
import * as texts from './texts';

/** Hidden. Beside each turn's heading it names the entry of History that the lines are from. */
const MARK_COLUMN = 1;
const TURNS_A_WRITE = 10;
/** Each language has its own, so that a change writes it afresh, and a spare for replacing it. */
const IDS = 2 * LANGUAGES.length;

/** A turn, and what was done since the one before. It is undone before any of that can be. */
interface Chapter {
  readonly turn: number;
  readonly mark: string;
  /** Oldest first. */
  readonly revisions: readonly number[];
}

export class Chronicle {
  private readonly id: number;
  private readonly tab: Tab | undefined;

  constructor(
    private readonly file: SharedFile,
    private readonly story: Story,
    private readonly tabs: readonly Tab[],
  ) {
    const usual = LASTING + LANGUAGES.indexOf(story.world.language);
    const spare = usual + LANGUAGES.length;
    this.tab = tabs.find(
      ({ id, rowCount, columnCount }) =>
        (id === usual || id === spare) && rowCount > 1 && columnCount === 2,
    );
    this.id = this.tab?.id ?? (tabs.some(({ id }) => id === usual) ? spare : usual);
  }

  /** A chronicle in another language, or one that has lost its shape. */
  discards(tab: Tab): boolean {
    return tab !== this.tab && tab.id >= LASTING && tab.id < LASTING + IDS;
  }

  founding(titleOf: (title: string) => string, editor: string): Request[] {
    const discarded = this.tabs.filter((tab) => this.discards(tab)).map(({ id }) => deletion(id));
    if (this.tab) return discarded;
    const title = texts.chronicle[this.story.world.language];
    const grid = { rowCount: 2, columnCount: 2, hideGridlines: true };
    const place = { sheetId: this.id, index: 0, title: titleOf(title) };
    return [
      ...discarded,
      addition({ colour: COMMON_COLOUR, grid }, place),
      sized(this.id, 0, { pixelSize: PHONE_WIDTH }),
      sized(this.id, MARK_COLUMN, { hiddenByUser: true }),
      ...this.written(0, [line(title, 'title')]),
      protection(this.id, [editor]),
    ];
  }

  /** Turns go in oldest first, so wherever this is cut short, all below the top one is complete. */
  bringUpToDate(): void {
    const { campaign, recent } = this.story;
    const [newest] = this.marks(2);
    const lately = chaptersIn(recent, campaign.head.top);
    const known = lately.findIndex(({ mark }) => mark === newest?.mark);
    if (known >= 0) {
      this.add(recent, lately.slice(0, known));
      return;
    }

    const archive = archiveOf(campaign);
    const chapters = chaptersIn(archive, campaign.head.top);
    const standing = new Map(chapters.map(({ mark }, at) => [mark, at]));
    // A turn whose entry has been deleted was not undone, and this may be all that is left of it.
    const listed = new Set([...archive.listings.values()].map(markOf));
    const isLost = (mark: string) => listed.size < campaign.head.revision && !listed.has(mark);
    const kept = this.marks(Infinity).find(({ mark }) => standing.has(mark) || isLost(mark));
    // The last row is always blank, and stays for new ones to be put above.
    const end = kept?.row ?? (this.tab?.rowCount ?? 2) - 1;
    if (end > 1) {
      this.file.write([{ deleteDimension: { range: dimensionRange(this.id, 'ROWS', [1, end]) } }]);
    }
    this.add(archive, chapters.slice(0, kept && standing.get(kept.mark)));
  }

  private marks(rows: number): { row: number; mark: string }[] {
    const { tab } = this;
    if (!tab) return [];
    const columns = [MARK_COLUMN, MARK_COLUMN + 1] as const;
    const [grid] = this.file.read([{ tab, rows: [1, rows], columns }]);
    return (grid?.cells ?? [])
      .map((cells, row) => ({ row, mark: textOf(cells[MARK_COLUMN]) }))
      .filter(({ mark }) => mark);
  }

  private add(archive: Archive, chapters: readonly Chapter[]): void {
    for (let end = chapters.length; end > 0; end -= TURNS_A_WRITE) {
      if (end < chapters.length) demandTime(this.story.campaign.platform);
      const batch = chapters.slice(Math.max(0, end - TURNS_A_WRITE), end);
      const entries = archive.entries(batch.flatMap(({ revisions }) => revisions));
      const lines = batch.flatMap((each) =>
        this.told(each, entries.splice(0, each.revisions.length)),
      );
      const range = dimensionRange(this.id, 'ROWS', [1, 1 + lines.length]);
      this.file.write([{ insertDimension: { range } }, ...this.written(1, lines)]);
    }
  }

  private told({ turn, mark }: Chapter, entries: readonly (HistoryEntry | undefined)[]): TabLine[] {
    const { campaign } = this.story;
    const { language } = this.story.world;
    const heading = { cells: [say(turnTitle({ turn }), language), mark], look: 'header' } as const;
    if (entries.includes(undefined)) return [heading, line(texts.untold[language], 'note'), GAP];
    const events = entries.flatMap((entry) => (entry ? publicEventsOf(campaign, entry) : []));
    return [heading, ...linesOf(campaign, events, language), GAP];
  }

  private written(top: number, lines: readonly TabLine[]): Request[] {
    return written(this.id, top, lines, { colour: COMMON_COLOUR, columnCount: 1 });
  }
}

/** What was secret in its day stays so. The next turn's opening is told with that turn. */
function publicEventsOf({ installed }: RulebookSet, entry: HistoryEntry) {
  const then = resolveRulebooks(installed, entry);
  const world = worldIn(then, entry, entry.inputs);
  const sight = new Sight(publicOf(world), world, then);
  return entry.log.events.filter(({ audience, opening }) => !opening && sight.sees(audience));
}

/** Newest first. */
function chaptersIn(archive: Archive, top: number): Chapter[] {
  const chapters: { turn: number; mark: string; revisions: number[] }[] = [];
  for (const listing of archive.standing(top)) {
    const { action, turn, revision } = listing;
    if (action === 'turn') chapters.push({ turn, mark: markOf(listing), revisions: [] });
    chapters[chapters.length - 1]?.revisions.unshift(revision);
  }
  return chapters;
}

/** A workbook that is restored to an old version gives out the same revisions again. */
function markOf({ revision, checksum }: Listing): string {
  return `${revision} ${checksum}`;
}
