import type { Viewer } from '../../../engine/audience';
import { orders } from '../../../engine/common/orders';
import { gmName, GM, isGm, players } from '../../../engine/common/players';
import { sources } from '../../../engine/orders/texts';
import type { Language } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { worldOf, type World } from '../../../engine/world';
import { reportSectionsOf } from '../../actions/log-text';
import type { Calls, PastTurn, TextTable } from '../../protocol';
import { Refusal } from '../../refusal';
import { demandStarted, inputsOf, type Campaign } from '../../storage/campaign';
import type { Archive } from '../../storage/history/archive';
import type { HistoryEntry } from '../../storage/history/entry';
import type { LoggedOrder } from '../../storage/history/log';
import { readersOf } from '../../storage/history/readers';
import { resolveRulebooks, tablesOf } from '../../storage/rulebooks';
import { campaignTable } from '../../storage/tables/campaign';
import { rolls } from '../../storage/tables/logs';
import { asTextTable, displayOf, ledgerDisplay, rollsDisplay } from './display';
import { archiveOf, entriesIn, worldIn } from './entries';
import { Sight, viewerNamed } from './sight';
import * as texts from './texts';

/** A turn that stands, from its own entry: who played what, and what was secret, are as they were. */
export function pastTurn(campaign: Campaign, asked: Calls['pastTurn']['request']): PastTurn {
  demandStarted(campaign);
  const { language, head } = campaign;
  const archive = archiveOf(campaign);
  const played = archive.standing(head.top).filter(({ action }) => action === 'turn');
  if (!played[0]) throw new Refusal(texts.nothingPlayed);
  const { turn = played[0].turn, as } = asked;
  const listing = played.find((each) => each.turn === turn);
  const [entry] = listing ? entriesIn(archive, [listing.revision]) : [];
  if (!entry) throw new Refusal(texts.noSuchTurn({ turn, last: played[0].turn }), [], 'request');

  const then = resolveRulebooks(campaign.installed, entry);
  const [before, after] = [worldIn(then, entry, entry.inputs), worldIn(then, entry, entry.result)];
  const sight =
    as === undefined
      ? undefined
      : new Sight(viewerThen(campaign, archive, entry, as), before, then);
  const log = sight?.log([entry]) ?? entry.log;
  const tables =
    sight?.tables(after) ??
    tablesOf(then)
      .filter(
        (table) =>
          table.id !== campaignTable.id && table.id !== orders.id && table.hidden !== 'always',
      )
      .map((table) => displayOf(table, after.rows(table)));
  const displays = [
    ledgerDisplay(log.ledger, language),
    rollsDisplay(log.rolls, language),
    ...tables,
  ];
  return {
    turn,
    turns: [...new Set(played.map((each) => each.turn))].sort((a, b) => a - b),
    players: before.rows(players).flatMap(({ player }) => (isGm(player) ? [] : player)),
    report: reportSectionsOf(then, log.events, language),
    tables: [
      ordersTable(log.orders, language),
      ...displays.map((display) => asTextTable(display, language)),
    ].filter(({ rows }) => rows.length > 0),
  };
}

/** A name that is in the game means whoever bears it today, and any other whoever bore it then. */
function viewerThen(
  campaign: Campaign,
  archive: Archive,
  entry: HistoryEntry,
  name: string,
): Viewer {
  const { position, rulebooks, known, head } = campaign;
  const [then, today] = [worldIn(campaign, entry, entry.inputs), worldOf(position, rulebooks)];
  const knows = (world: World) =>
    [world.names(players), world.names('side')].some((all) => all.named(name).length > 0);
  if (!knows(today) || fold(name) === texts.thePublic.en) return viewerNamed(then, name);

  const since = archive
    .standing(head.top)
    .filter(({ action, revision }) => action === 'roster' && revision > entry.revision)
    .map(({ revision }) => revision);
  const steps = [entry, ...entriesIn(archive, since.reverse())];
  const given = steps.some(({ names }) => names?.some(({ to }) => fold(to) === fold(name)));
  // A name that was typed in since cannot be traced so far, and is refused.
  if (!given && !knows(then)) return viewerNamed(then, name);
  const [viewer = { sides: [] }] = readersOf(
    known,
    viewerNamed(today, name),
    steps,
    inputsOf(campaign),
  );
  const row = viewer.player === undefined ? undefined : then.find(players, viewer.player);
  return row ? { player: row.player, sides: row.sides } : viewer;
}

function ordersTable(given: readonly LoggedOrder[], language: Language): TextTable {
  const { header: outcome } = rolls.columns.outcome;
  const header = [orders.columns.from.header, texts.asTyped, texts.asUnderstood, outcome];
  return {
    title: orders.name[language],
    header: header.map((each) => each[language]),
    rows: given.map((order) => [
      order.sides.map((side) => (side === GM ? gmName[language] : side)).join(', '),
      order.typed,
      order.understood[language] + sources[order.source][language],
      order.outcome?.[language] ?? '',
    ]),
    figures: [],
  };
}
