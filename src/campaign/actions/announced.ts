/**
 * What the coming turn's opening has announced. A rehearsal takes that as fixed, and rolls all else on
 * throwaway dice. The opening is made again rather than read from History, and an edit may since have
 * led it to rolls that nobody has seen, so the head keeps a mark of each thing that was really told.
 */
import { maySee, type Viewer } from '../../engine/audience';
import { cached } from '../../engine/collections';
import { openGame } from '../../engine/common/house-rules';
import type { AnnouncedRoll } from '../../engine/dice/roller';
import type { Rulebook } from '../../engine/rulebook';
import type { Tables } from '../../engine/tables/store';
import { keyOf, type AnyRow, type Table } from '../../engine/tables/table';
import { worldOf, type Position } from '../../engine/world';
import { shortHash } from '../../workbook/locate';
import type { Campaign } from '../storage/campaign';
import type { Head } from '../storage/history/head';
import type { Log } from '../storage/history/log';
import { Secret } from '../storage/secret';
import { openingOf } from './opening';

/** The head is one cell. A game with more keeps none, and its whole opening counts as told. */
const MOST_MARKS = 1000;

const markOf = (...parts: readonly unknown[]) => shortHash(JSON.stringify(parts)).toString(36);
const markOfRoll = ({ label, dice, total }: AnnouncedRoll) => markOf(label, dice, total);
const markOfRow = (table: Table, row: AnyRow) => markOf(table.id, keyOf(table, row));

function markOfTelling({ events }: Log): string {
  return markOf(events.filter(({ opening }) => opening).map(({ text }) => text.en));
}

function plansIn(rulebooks: readonly Rulebook[]): Table[] {
  return rulebooks.flatMap(({ tables }) => tables).filter(({ toldAtOpening }) => toldAtOpening);
}

/** For the head, after an action whose log shows an opening and which leaves these tables. */
export function marksOf(
  rulebooks: readonly Rulebook[],
  log: Log,
  tables: Tables,
): Head['announced'] {
  if (!rulebooks.some(({ rules }) => rules.opening)) return undefined;
  const marks = [
    markOfTelling(log),
    ...log.rolls.filter(({ opening }) => opening).map(markOfRoll),
    ...plansIn(rulebooks).flatMap((table) =>
      (tables[table.id] ?? []).map((row) => markOfRow(table, row)),
    ),
  ];
  return marks.length <= MOST_MARKS ? marks.join(' ') : undefined;
}

function wasTold({ announced }: Head, mark: string): boolean {
  return announced?.split(' ').includes(mark) ?? true;
}

/** The opening of a turn that is opened, unless an edit, an order or new dice have changed it since. */
export function openingAsTold(campaign: Campaign): Log | undefined {
  const { platform, position, head } = campaign;
  const { tables, turn, opened } = position;
  const secret = opened === turn && Secret.kept(platform);
  if (!secret || secret.fingerprint !== head.secret) return undefined;
  const log = openingOf(campaign, tables, secret.seeds(head, turn), turn);
  return wasTold(head, markOfTelling(log)) ? log : undefined;
}

/** None in a copy of the file, whose turn will be played on new dice. Table dice are the GM's word. */
function announcedRolls(campaign: Campaign, plans: Tables = {}): AnnouncedRoll[] {
  const { platform, position, rulebooks, head } = campaign;
  const secret = rulebooks.some(({ rules }) => rules.opening) && Secret.kept(platform);
  if (!secret || secret.fingerprint !== head.secret) return [];
  const { tables, turn } = position;
  return openingOf(campaign, { ...tables, ...plans }, secret.seeds(head, turn), turn).rolls.filter(
    (roll) => roll.fromTable || wasTold(head, markOfRoll(roll)),
  );
}

// One call may rehearse many times: Collect does for each player.
const knownToTheGm = new WeakMap<Campaign, AnnouncedRoll[]>();
const knownToPlayers = new WeakMap<Campaign, AnnouncedRoll[]>();

/** The position to rehearse from. One that has been narrowed by `asAnnouncedTo` stays so. */
export function withAnnounced(campaign: Campaign, position = campaign.position): Position {
  if (position.announced) return position;
  return { ...position, announced: cached(knownToTheGm, campaign, () => announcedRolls(campaign)) };
}

/** With only the rolls that one viewer was shown, and without the plans that nobody has been told. */
export function asAnnouncedTo(viewer: Viewer, campaign: Campaign, position: Position): Position {
  const { rulebooks, head } = campaign;
  const isOpen = worldOf(position, rulebooks).rule(openGame);
  const told = Object.fromEntries(
    plansIn(rulebooks).map((table) => [
      table.id,
      (position.tables[table.id] ?? []).filter((row) => wasTold(head, markOfRow(table, row))),
    ]),
  );
  const rolls = cached(knownToPlayers, campaign, () => announcedRolls(campaign, told));
  return {
    ...position,
    tables: { ...position.tables, ...told },
    announced: rolls.filter(({ audience }) => maySee(viewer, audience, isOpen)),
  };
}
