import type { Tables } from '../../engine/tables/store';
import { inEveryLanguage, say, type Text } from '../../engine/text/language';
import { RULES_VERSION } from '../../engine/world';
import { tabIdOf } from '../../workbook/locate';
import type { Done } from '../protocol';
import { Refusal } from '../refusal';
import { inputsOf, type Campaign } from '../storage/campaign';
import { keepBackup } from '../storage/head-backup';
import { inscribe } from '../storage/history/archive';
import { isUndoable, type HistoryEntry } from '../storage/history/entry';
import { attemptAt, formatIn, type Head } from '../storage/history/head';
import { logOf, newTo, notice, together, type Log } from '../storage/history/log';
import { logOnShow } from '../storage/history/on-show';
import { rememberTabs } from '../storage/own-rules';
import { rememberMenu } from '../storage/remembered';
import type { Secret } from '../storage/secret';
import { spellingsOf } from '../storage/spellings';
import { FORMAT_VERSION } from '../storage/tables/campaign';
import { history } from '../storage/tables/history';
import type { WriteBatch } from '../storage/write-batch';
import * as texts from '../texts';
import { abridged } from './abridged';
import { marksOf } from './announced';
import { optionalColumnsAfter } from './cautions';
import { updateDashboard } from './dashboard';
import { asText, showLog } from './log-text';
import { paintMap } from './paint-map';
import { send } from './send';
import { hideSwitchedOff } from './systems';

type Particulars = 'errand' | 'autopilot' | 'seeds' | 'roster' | 'names' | 'moves' | 'reopens';

/** What an action did, once its tables are in the write batch. */
export interface ActionRecord extends Pick<HistoryEntry, 'action' | 'turn' | Particulars> {
  readonly title: Text;
  readonly result: Tables;
  readonly log: Log;
  /** Entries to show in place of the present ones. Without it the log is added below them. */
  readonly showing?: readonly HistoryEntry[];
  /** The actions that it takes back, newest first. */
  readonly undoes?: readonly HistoryEntry[];
  readonly head?: Partial<Head>;
}

/**
 * Adds the logs, the dashboard and the History entry to a write batch, and writes it all at once.
 */
export function record(batch: WriteBatch, secret: Secret, change: ActionRecord): Done {
  const { campaign, language } = batch;
  demandKnownFormat(campaign);
  const log = withNewsOfTheSecret(campaign, secret, change);
  const head = headAfter(batch, secret, { ...change, log });
  const entry = entryOf(batch, { ...change, log }, head);
  batch.finishWith(updateDashboard(campaign, entry, change.undoes));
  batch.finishWith(paintMap(batch, change.result, change.action === 'setup'));
  batch.finishWith(inscribe(batch.page(history), entry, () => abridged(entry, campaign)));

  // Nothing after the write may fail, or the GM would be told that nothing was changed.
  const done = { title: say(change.title, language), report: asText(campaign, log, language) };
  send(campaign, batch.requests(), head);
  keepBackup(campaign.platform, campaign.known, entry);
  rememberMenu(campaign.platform, { language, rulebooks: entry.rulebooks });
  rememberTabs(campaign.platform, gmTabIds(campaign));
  return done;
}

/** A tab that this action has made has the id of its table. */
function gmTabIds({ schema, grids }: Campaign): number[] {
  return schema
    .filter(({ gmLayout }) => gmLayout)
    .map((table) => grids.get(table)?.tab.id ?? tabIdOf(table));
}

/** The head of a later format might pass for a damaged one, and be written over. */
export function demandKnownFormat({ grids }: Campaign): void {
  const format = formatIn(grids.get(history)?.cells ?? []) ?? FORMAT_VERSION;
  if (format > FORMAT_VERSION)
    throw new Refusal(texts.newerFormat({ format, known: FORMAT_VERSION }));
}

/** A new secret voids the hash that was published, so the coming turn gets another. */
function withNewsOfTheSecret(campaign: Campaign, secret: Secret, change: ActionRecord): Log {
  const { head, rulebooks } = campaign;
  const { action, turn, log } = change;
  const replaced = head.secret !== '' && head.secret !== secret.fingerprint;
  if (!replaced || rulebooks.every(({ rules }) => rules.dice === 'none')) return log;
  const pledge =
    action === 'turn' ? [] : secret.pledge(campaign, { ...head, ...change.head }, turn);
  const events = [notice('dice', texts.newSecret, 'public'), ...newTo(log, pledge)];
  return together([logOf(turn, { events }), log]);
}

/** Puts the logs on show, and returns the head that goes with them. */
function headAfter(batch: WriteBatch, secret: Secret, change: ActionRecord): Head {
  const { platform, head, rulebooks } = batch.campaign;
  const { action, log, showing, reopens } = change;
  const carried = { ...head, ...change.head };
  const revision = head.revision + 1;
  const above = showing?.map((entry) => entry.revision) ?? carried.shown;
  const tellsAnything = log.events.length + log.ledger.length + log.rolls.length > 0;
  return {
    ...carried,
    format: FORMAT_VERSION,
    revision,
    stamp: platform.randomText(),
    top: isUndoable(action) ? revision : carried.top,
    secret: secret.fingerprint,
    switchedOff: hideSwitchedOff(batch, change.result),
    columns: optionalColumnsAfter(batch, action === 'turn'),
    announced:
      action === 'turn' || reopens ? marksOf(rulebooks, log, change.result) : carried.announced,
    shown: tellsAnything ? [...above, revision] : above,
    logRows: showing
      ? showLog(batch, logOnShow([...showing, change]))
      : showLog(batch, log, carried.logRows),
  };
}

function entryOf(
  { campaign, language }: WriteBatch,
  change: ActionRecord,
  head: Head,
): HistoryEntry {
  const { action, turn, errand, autopilot, seeds, result, log } = change;
  const { roster, names, moves, reopens } = change;
  return {
    format: FORMAT_VERSION,
    rules: RULES_VERSION,
    revision: head.revision,
    follows: isUndoable(action) ? campaign.head.top : head.top,
    title: inEveryLanguage(change.title),
    time: campaign.platform.now(),
    rulebooks: campaign.rulebooks.map(({ id }) => id),
    definitions: campaign.definitions,
    attempt: attemptAt(head, turn),
    inputs: inputsOf(campaign),
    spellings: spellingsOf(campaign, campaign.language),
    shownBefore: campaign.head.shown,
    action,
    turn,
    language,
    errand,
    autopilot,
    seeds,
    result,
    log,
    head,
    roster,
    names,
    moves,
    reopens,
  };
}
