import type { Tables } from '../../engine/tables/store';
import { inEveryLanguage, say, type Text } from '../../engine/text/language';
import type { Request } from '../../workbook/requests';
import { inputsOf, type Campaign } from '../campaign';
import type { Edition } from '../edition';
import { inscribe } from '../history/archive';
import { RULES_VERSION, type Entry } from '../history/entry';
import { attemptAt, headIn, type Head } from '../history/head';
import { spellingsOf } from '../history/spellings';
import { logOf, notice, together, type Log } from '../log';
import { rememberMenu } from '../menu/remembered';
import type { Done } from '../protocol';
import { Refusal } from '../refusal';
import type { Secret } from '../secret';
import { FORMAT_VERSION } from '../tables/campaign';
import { history } from '../tables/history';
import { asText, showLog } from '../telling';
import * as texts from '../texts';

/** What an action did, once its tables are in the edition. */
export interface Change extends Pick<Entry, 'action' | 'turn' | 'errand' | 'autopilot' | 'seeds'> {
  readonly title: Text;
  readonly result: Tables;
  readonly log: Log;
  /** Entries to show in place of the present ones. Without it the log is added below them. */
  readonly showing?: readonly Entry[];
  readonly head?: Partial<Head>;
}

/** Adds the logs, the History entry and the new revision to an edition, and writes it all at once. */
export function record(edition: Edition, secret: Secret, change: Change): Done {
  const { campaign, language } = edition;
  const { platform, head: before, rulebooks } = campaign;
  const { title, showing, head: changes, ...facts } = change;
  const revision = before.revision + 1;
  const undoable = change.action === 'turn' || change.action === 'errand';
  const follows = changes?.top ?? before.top;

  const replaced =
    ![secret.fingerprint, ''].includes(before.secret) &&
    rulebooks.some(({ dice }) => dice !== 'none');
  const notices = replaced ? [notice('dice', texts.newSecret, 'public')] : [];
  const log = together([logOf(change.turn, { events: notices }), change.log]);
  const shown = together([...(showing ?? []).map((entry) => entry.log), log]);
  const head: Head = {
    ...before,
    ...changes,
    revision,
    stamp: platform.randomText(),
    top: undoable ? revision : follows,
    secret: secret.fingerprint,
    shown: [
      ...(showing?.map((entry) => entry.revision) ?? before.shown),
      ...(log.events.length + log.ledger.length + log.rolls.length ? [revision] : []),
    ],
    logRows: showLog(edition, shown, showing ? undefined : (changes?.logRows ?? before.logRows)),
  };
  const entry: Entry = {
    ...{ format: FORMAT_VERSION, rules: RULES_VERSION, revision, language },
    ...facts,
    log,
    title: inEveryLanguage(title),
    time: platform.now(),
    rulebooks: rulebooks.map(({ id }) => id),
    attempt: attemptAt(head, change.turn),
    inputs: inputsOf(campaign),
    spellings: spellingsOf(campaign, language),
    shownBefore: before.shown,
  };
  edition.finishWith(inscribe(edition.page(history), head, entry, follows));

  rememberMenu(platform, { language, rulebooks: entry.rulebooks });
  send(campaign, edition.requests(), head);
  return { title: say(title, language), report: asText(log, language) };
}

/** Never resent: a write that throws may have landed, and only the revision can tell. */
function send(campaign: Campaign, requests: readonly Request[], head: Head): void {
  try {
    campaign.platform.write(requests);
  } catch (error) {
    const fate = fateOf(campaign, head);
    if (fate === 'landed') return;
    throw new Refusal(fate === 'lost' ? texts.writeFailed : texts.writeUnknown, [
      { text: texts.googleSaid({ message: messageOf(error) }) },
    ]);
  }
}

function fateOf({ platform, grids, tabs, head: before }: Campaign, written: Head) {
  const tab = grids.get(history)?.tab;
  try {
    // Without a History tab, the write was to add one.
    if (!tab) return platform.tabs().length === tabs.length ? 'lost' : 'landed';
    const [grid] = platform.read([{ tab, rows: [0, 1] }]);
    const { stamp = '' } = headIn(grid?.cells ?? []) ?? {};
    if (stamp === written.stamp) return 'landed';
    return stamp === before.stamp ? 'lost' : 'unknown';
  } catch {
    return 'unknown';
  }
}

/** Google's errors come from another realm, so they fail `instanceof Error`. */
export function messageOf(error: unknown): string {
  const { message } = Object(error) as { message?: unknown };
  return typeof message === 'string' ? message : String(error);
}
