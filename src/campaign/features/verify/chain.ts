/** How one entry follows from the one before it, and what the GM did in between. */
import type { Rulebook } from '../../../engine/rulebook';
import type { Tables } from '../../../engine/tables/store';
import { sameValue } from '../../../engine/tables/table';
import type { Archive } from '../../storage/history/archive';
import { editsBetween } from '../../storage/history/edits';
import { isUndoable, type HistoryEntry } from '../../storage/history/entry';
import { attemptAt } from '../../storage/history/head';
import { DICE_NOTICE, RERUN_NOTICE } from '../../storage/history/log';
import { isQueue } from '../../storage/history/spellings';
import { tablesOf, type RulebookSet } from '../../storage/rulebooks';
import { campaignTable } from '../../storage/tables/campaign';
import { hashesIn } from './dice';
import { failure, type Finding } from './finding';
import * as texts from './texts';

/** Other dice, and a second go at a turn, must each have been announced. */
export function checkChain(
  entry: HistoryEntry,
  previous: HistoryEntry,
  rulebooks: readonly Rulebook[],
) {
  const { action, turn, head, log } = entry;
  const before = previous.head;
  const newDice = action === 'undo, new dice' ? [...before.newDice, turn] : before.newDice;
  const follows =
    head.revision === entry.revision &&
    sameValue(head.newDice, newDice) &&
    entry.attempt === attemptAt(head, turn) &&
    (!isUndoable(action) || entry.follows === before.top);
  const findings = follows ? [] : [failure(texts.outOfSequence)];

  const announced = log.events.filter(({ audience }) => audience === 'public');
  if (head.secret !== before.secret && rulebooks.some(({ rules }) => rules.dice !== 'none')) {
    const told = announced.some(
      ({ rule, text }) => rule === DICE_NOTICE && hashesIn(text.en).length === 0,
    );
    findings.push(told ? { kind: 'rerun', text: texts.newSecret } : failure(texts.hiddenSecret));
  }
  const isRerun = action === 'turn' && before.undone.some((mark) => mark.turn === turn);
  if (isRerun && !announced.some(({ rule }) => rule === RERUN_NOTICE)) {
    findings.push(failure(texts.hiddenRerun));
  }
  return findings;
}

/** Taken from the list of entries, so a turn repeated by retyping its number is found too. */
export function rerunsIn(
  { action, turn, revision }: HistoryEntry,
  { listings }: Archive,
): Finding[] {
  if (action === 'undo') return [{ kind: 'rerun', text: texts.undone }];
  if (action === 'undo, new dice') return [{ kind: 'rerun', text: texts.undoneWithNewDice }];
  const n = [...listings.values()].filter(
    (each) => each.action === 'turn' && each.turn === turn && each.revision < revision,
  ).length;
  return action === 'turn' && n > 0 ? [{ kind: 'rerun', text: texts.playedBefore({ n }) }] : [];
}

/** Orders and dice are there to be typed in. Of the settings, only the turn decides anything. */
export function editsIn(set: RulebookSet, result: Tables, inputs: Tables): Finding[] {
  const tables = tablesOf(set).filter(
    (table) => !isQueue(table) && !table.output && !table.outlastsUndo,
  );
  const deciding = (all: Tables) => ({
    ...all,
    [campaignTable.id]: (all[campaignTable.id] ?? []).filter(({ setting }) => setting === 'turn'),
  });
  return editsBetween(tables, deciding(result), deciding(inputs)).map((text) => ({
    kind: 'edit',
    text,
  }));
}
