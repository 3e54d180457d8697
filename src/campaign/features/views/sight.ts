/** What one viewer may see. Everything that is shown to anyone but the GM is built here. */
import { maySee, type Audience, type Viewer } from '../../../engine/audience';
import { groupBy } from '../../../engine/collections';
import { openGame, playersInPublic } from '../../../engine/common/house-rules';
import { isPlayed, players } from '../../../engine/common/players';
import { exact } from '../../../engine/numbers/exact';
import { spellings } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { audienceOf, visibleRows } from '../../../engine/view';
import type { World } from '../../../engine/world';
import { Refusal } from '../../refusal';
import type { HistoryEntry } from '../../storage/history/entry';
import type { Log, LoggedLine, LoggedRoll, SeenLine } from '../../storage/history/log';
import { withoutOpening } from '../../storage/history/on-show';
import { readersOf } from '../../storage/history/readers';
import { tablesOf, type RulebookSet } from '../../storage/rulebooks';
import { campaignTable } from '../../storage/tables/campaign';
import { displayOf, type Display } from './display';
import { worldIn } from './entries';
import { noSuchViewer, otherChanges, thePublic } from './texts';

/** In a game that a whole thread plays, the public is the player. */
export function publicOf(world: World): Viewer {
  const sides = world.rule(playersInPublic)
    ? world.rulebooks.flatMap((each) => world.sides(each))
    : [];
  return { sides: sides.filter((side) => isPlayed(world, side)) };
}

export interface SeenLog extends Omit<Log, 'ledger'> {
  readonly ledger: readonly SeenLine[];
}

/**
 * `public` always means the public, even if someone has that name. A side that shares its name with
 * someone who does not play it is the side, as in Orders.
 */
export function viewerNamed(world: World, name: string): Viewer {
  if (fold(name) === thePublic.en) return publicOf(world);
  const player = world.rows(players).find((row) => fold(row.player) === fold(name));
  const [side, rival] = world.names('side').named(name);
  const isAnothers =
    side !== undefined && fold(side) === fold(name) && !player?.sides.includes(side);
  if (player && !isAnothers) return { player: player.player, sides: player.sides };
  if (side !== undefined && rival === undefined) return { sides: [side] };
  if (spellings(thePublic).map(fold).includes(fold(name))) return publicOf(world);

  const names = new Set([
    ...world.rows(players).map((row) => row.player),
    ...world.rulebooks.flatMap((rulebook) => world.sides(rulebook)),
    thePublic.en,
  ]);
  throw new Refusal(noSuchViewer({ name, names: [...names].join(', ') }), [], 'request');
}

export class Sight {
  private readonly open: boolean;

  /** `world` says whether the game is open, and `set` has its rulebooks. */
  constructor(
    readonly viewer: Viewer,
    private readonly world: World,
    private readonly set: RulebookSet,
  ) {
    this.open = world.rule(openGame);
  }

  sees(audience: Audience): boolean {
    return maySee(this.viewer, audience, this.open);
  }

  /** Not the Campaign tab, where the GM may keep rows of their own. */
  tables(world: World): Display[] {
    return tablesOf(this.set)
      .filter((table) => table.id !== campaignTable.id)
      .map((table) => displayOf(table, visibleRows(world, this.viewer, table)))
      .filter(({ rows }) => rows.length > 0);
  }

  /** Each entry is seen as who the viewer was then. They are named as in `today`, or else as in the last. */
  log(
    entries: readonly HistoryEntry[],
    today = entries[entries.length - 1]?.result ?? {},
  ): SeenLog {
    const readers = readersOf(this.set.known, this.viewer, entries, today);
    const days = entries.map((entry, index) => {
      const later = entries.slice(index + 1);
      const log = later.some(({ reopens }) => reopens) ? withoutOpening(entry.log) : entry.log;
      return {
        entry,
        log,
        sight: new Sight(readers[index] ?? { sides: [] }, this.world, this.set),
      };
    });
    // What was theirs under a former name is still to be known for theirs.
    const seen = <T extends { audience: Audience }>(of: (log: Log) => readonly T[]) =>
      days.flatMap(({ log, sight }) =>
        of(log)
          .filter(({ audience }) => sight.sees(audience))
          .map((item) =>
            maySee(sight.viewer, item.audience) && !maySee(this.viewer, item.audience)
              ? { ...item, audience: this.audience }
              : item,
          ),
      );
    return {
      events: seen((log) => log.events),
      orders: seen((log) => log.orders),
      rolls: seen((log) => log.rolls).map(uncounted),
      ledger: days.flatMap(({ entry, sight }) => sight.ledger(entry)),
    };
  }

  /** Sorted by stock, as the stored sequence tells which of them a secret line touched first. */
  private ledger(entry: HistoryEntry): SeenLine[] {
    const worlds = [entry.inputs, entry.result].map((tables) => worldIn(this.set, entry, tables));
    const stocks = groupBy(entry.log.ledger, ({ table, key, column }) =>
      [table, ...key, column].join('\n'),
    );
    return [...stocks]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([, all]) => {
        const lines = all.filter(({ audience }) => this.sees(audience));
        return all.slice(0, 1).some((line) => this.seesStock(worlds, line))
          ? rebalanced(all, lines, this.audience)
          : lines.map((line) => ({ ...line, before: null, after: null }));
      });
  }

  private get audience(): Audience {
    const { player, sides } = this.viewer;
    return player !== undefined ? { player } : sides.length > 0 ? { sides } : 'public';
  }

  /** Both before and after: a row that changed hands keeps its last owner's balance secret. */
  private seesStock(worlds: readonly World[], { table: id, key, column }: LoggedLine): boolean {
    const audiences = worlds.flatMap((world) => {
      const table = world.rulebooks.flatMap(({ tables }) => tables).find((each) => each.id === id);
      const row = table && column in table.columns && world.find(table, ...key);
      return row ? [...table.key, column].map((name) => audienceOf(world, table, row, name)) : [];
    });
    return audiences.length > 0 && audiences.every((audience) => this.sees(audience));
  }
}

/** `#3` would tell of two rolls before it. A public roll needs its whole label to be checked. */
function uncounted(roll: LoggedRoll): LoggedRoll {
  return roll.audience === 'public' ? roll : { ...roll, label: roll.label.replace(/ #\d+$/, '') };
}

/** The seen lines, balanced as if they came first, then one line for what the others come to. */
function rebalanced(
  all: readonly LoggedLine[],
  seen: readonly LoggedLine[],
  audience: Audience,
): SeenLine[] {
  const [first, last] = [all[0], all[all.length - 1]];
  if (!first || !last || seen.length === all.length) return [...seen];
  let balance = first.before;
  const lines = seen.map((line) => {
    const before = balance;
    balance = exact(before).plus(line.change).toNumber();
    return { ...line, before, after: balance };
  });
  const change = exact(last.after).minus(balance).toNumber();
  if (change === 0) return lines;
  const { turn, table, key, column, item, percent, after } = last;
  const stock = { turn, table, key, column, item, percent, audience };
  return [...lines, { ...stock, rule: '', before: balance, change, after, working: otherChanges }];
}
