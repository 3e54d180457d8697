import { withoutLeftovers } from '../../engine/common/table-dice';
import { joined } from '../../engine/text/language';
import { Refusal } from '../refusal';
import { demandStarted, type Campaign } from '../storage/campaign';
import { Archive } from '../storage/history/archive';
import type { HistoryEntry } from '../storage/history/entry';
import { isHistoryLost } from '../storage/history/head';
import { logOf, newTo, notice, together } from '../storage/history/log';
import { listable } from '../storage/rulebooks';
import { campaignTable, settingsIn } from '../storage/tables/campaign';
import { history } from '../storage/tables/history';
import { editsSince, entriesToUndo } from './abridged';
import { unopened } from './open-turn';
import { isStale, lookingAhead, openingOf } from './opening';
import type { Procedure } from './procedure';
import { markedUndone } from './rerun';
import { restore } from './restore';
import { alsoTakenBack } from './roster/texts';
import * as texts from './texts';
import { underFormerRules, withWhatJoined } from './undo-own-rules';

interface Asked {
  readonly turns?: number;
  readonly newDice?: boolean;
}

/** Puts back the inputs that History kept. No rule runs, so mistakes in the tabs do not stop it. */
export function undo(found: Campaign, { turns, newDice = false }: Asked): Procedure {
  demandStarted(found);
  const { platform, grids, head } = found;
  if (isHistoryLost(head)) throw new Refusal(texts.historyLost);
  const archive = new Archive(platform, grids.get(history));
  const { entries, oldest } = toUndo(archive, head.top, turns);
  demandTheirRulebooks(found, entries);
  const campaign = underFormerRules(found, entries);
  const { rulebooks } = campaign;
  const { turn } = oldest;
  const tookATurn = entries.some(({ action }) => action === 'turn');

  const reworded = entries.filter(({ roster }) => roster === 'language').pop();

  return {
    campaign,
    language: reworded && settingsIn(reworded.inputs[campaignTable.id] ?? []).language,

    rehearse() {
      const edits = editsSince(campaign, archive, entries);
      return {
        title: tookATurn ? texts.returnToTurn({ turn }) : texts.takeBack({ action: oldest.title }),
        notes: [
          ...(edits.length ? [texts.editsWillGo, ...edits] : []),
          ...(tookATurn
            ? entries
                .filter(({ roster }) => roster)
                .map(({ title }) => alsoTakenBack({ action: title }))
            : []),
          ...(tookATurn ? [texts.ordersWillReturn] : [texts.tabsWillReturn]),
        ],
        offersNewDice: tookATurn && rulebooks.some(({ rules }) => rules.dice !== 'none'),
      };
    },

    perform(batch, secret) {
      const changes = {
        top: oldest.follows,
        played: Math.max(0, ...archive.turnsStanding(oldest.follows)),
        newDice: newDice ? [...head.newDice, turn] : head.newDice,
        undone: markedUndone(head, entries),
      };
      const showing = archive.entries(oldest.shownBefore).flatMap((entry) => entry ?? []);
      // The report that comes back may hold the hash of dice that have been replaced since.
      const after = { ...head, ...changes };
      const pledge = secret.pledge(campaign, after, turn);
      const reopens = isStale(showing, secret, after, turn);
      const result = restore(batch, withWhatJoined(campaign, entries), turn, (restored) => {
        const tables = newDice ? unopened(withoutLeftovers(restored, () => true)) : restored;
        return reopens ? lookingAhead(batch, tables, secret.seeds(after, turn), turn) : tables;
      });
      const opening = reopens ? [openingOf(campaign, result, secret.seeds(after, turn), turn)] : [];
      const events = [
        ...(newDice ? [notice('dice', texts.newDice({ turn }), 'public')] : []),
        ...newTo(together(showing.map(({ log }) => log)), pledge),
      ];
      return {
        action: newDice ? 'undo, new dice' : 'undo',
        title: tookATurn
          ? texts.returnedToTurn({ turn })
          : texts.takenBack({ action: oldest.title }),
        turn,
        result,
        showing,
        reopens,
        log: together([logOf(turn, { events }), ...opening]),
        head: { ...changes, announced: showing[showing.length - 1]?.head.announced },
        undoes: entries,
      };
    },
  };
}

/** The last action, or everything back to the start of a turn. Newest first. */
function toUndo(archive: Archive, top: number, turns?: number) {
  const standing = archive.standing(top);
  const played = standing.filter(({ action }) => action === 'turn');
  const last = turns === undefined ? standing[0] : played[turns - 1];
  if (!last) {
    const missing = standing[standing.length - 1]?.follows ?? top;
    if (missing) throw new Refusal(texts.missingEntry({ revision: missing }));
    throw new Refusal(
      played.length ? texts.tooFewTurns({ n: played.length }) : texts.nothingToUndo,
    );
  }

  const listings = standing.slice(0, standing.indexOf(last) + 1);
  const found = entriesToUndo(archive, listings);
  const damaged = listings.find((_, index) => !found[index]);
  const entries = found.flatMap((entry) => entry ?? []);
  const oldest = entries[entries.length - 1];
  if (damaged || !oldest) throw new Refusal(texts.damagedEntry(damaged ?? last));
  return { entries, oldest };
}

/** The tabs of a rulebook that is switched off are not read, and would stay a turn ahead. */
function demandTheirRulebooks(
  { installed, rulebooks }: Campaign,
  entries: readonly HistoryEntry[],
): void {
  const played = new Set(entries.flatMap((entry) => entry.rulebooks));
  const off = listable(installed).filter(
    ({ id }) => played.has(id) && !rulebooks.some((each) => each.id === id),
  );
  if (off.length) {
    throw new Refusal(texts.rulebookOff({ names: joined(off.map(({ name }) => name)) }));
  }
}
