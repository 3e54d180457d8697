/** Plays a stored turn or menu command again, from its own inputs and seeds. */
import { groupBy } from '../../../engine/collections';
import { GM } from '../../../engine/common/players';
import { seededDice, seedsFor, type Seeds } from '../../../engine/dice/seeds';
import { Halt } from '../../../engine/problem';
import type { Tables } from '../../../engine/tables/store';
import type { AnyRow, Table } from '../../../engine/tables/table';
import { joined } from '../../../engine/text/language';
import { RULES_VERSION, type Position } from '../../../engine/world';
import { identityOf } from '../../../workbook/sheet';
import { playTurn } from '../../actions/advance';
import { runMenuCommand } from '../../actions/command';
import { runOpening } from '../../actions/open-turn';
import { forOneContest } from '../../actions/one-contest';
import { starting } from '../../actions/start-contest';
import { Refusal } from '../../refusal';
import type { Game } from '../../storage/game';
import type { HistoryEntry } from '../../storage/history/entry';
import type { Log } from '../../storage/history/log';
import { withoutOpening } from '../../storage/history/on-show';
import { tablesOf, type RulebookSet } from '../../storage/rulebooks';
import { openedIn } from '../../storage/tables/campaign';
import { houseRulesIn } from '../../storage/tables/house-rules';
import { compareLogs, compareTables, wholeRows } from './compare';
import { failure, unchecked, type Finding } from './finding';
import type { Keyring } from './keyring';
import * as texts from './texts';

export function replay(entry: HistoryEntry, set: RulebookSet, keyring: Keyring): Finding[] {
  const { action, head, turn, rules } = entry;
  if (action !== 'turn' && action !== 'errand' && action !== 'open') return [];
  const isKnown = rules >= 1 && rules <= RULES_VERSION;
  if (!isKnown || set.rulebooks.length !== entry.rulebooks.length) {
    return [unchecked(texts.otherRules({ rules, known: RULES_VERSION }))];
  }
  const seeds = keyring(head, turn);
  if (!seeds) return [unchecked(texts.seedsLost)];
  const game = { ...set, position: positionOf(entry, set) };
  try {
    const findings =
      action === 'turn'
        ? replayTurn(entry, game, seeds, keyring(head, turn + 1))
        : action === 'open'
          ? replayOpening(entry, game, seeds)
          : replayMenuCommand(entry, game, seeds);
    return mayReadOtherwise(entry) && findings.some(({ kind }) => kind === 'failure')
      ? [unchecked(texts.otherRules({ rules, known: RULES_VERSION }))]
      : findings;
  } catch (error) {
    if (error instanceof Refusal) return [failure(texts.refused({ why: error.title }))];
    if (!(error instanceof Halt)) throw error;
    const reasons = error.problems.map(({ text }) => text);
    return [failure(texts.refused({ why: joined(reasons, ' ') }))];
  }
}

/** The first rules rejected a `special` for spellings of an effect that are read now. */
function mayReadOtherwise({ rules, log }: HistoryEntry): boolean {
  return (
    rules < 2 && log.orders.some(({ sides, state }) => sides[0] === GM && state === 'rejected')
  );
}

function positionOf(entry: HistoryEntry, set: RulebookSet): Position {
  const { inputs, turn, language, rules: rulesVersion } = entry;
  const tables = Object.fromEntries(
    tablesOf(set).flatMap((table) => {
      const rows = inputs[table.id];
      return rows
        ? [[table.id, wholeRows(table, table.output ? soundRows(table, rows) : rows)] as const]
        : [];
    }),
  );
  const opened = openedIn(tables);
  return { turn, language, rulesVersion, tables, opened, houseRules: houseRulesIn(tables) };
}

/** A mistake in an output tab stops nothing: the row is stored as it was read, but is not played. */
function soundRows(table: Table, rows: readonly AnyRow[]): AnyRow[] {
  const firsts = [...groupBy(rows, (row) => identityOf(table, row)).values()].flatMap((alike) =>
    alike.slice(0, 1),
  );
  return (table.list ? rows : firsts).filter((row) =>
    Object.keys(table.columns).every((name) => name in row),
  );
}

/** Without the next turn's seeds, whatever tells of that turn is left out of the comparison. */
function replayTurn(
  entry: HistoryEntry,
  game: Game & RulebookSet,
  seeds: Seeds,
  next: Seeds | undefined,
): Finding[] {
  const dice = (turn: number) =>
    seededDice(turn === entry.turn ? seeds : (next ?? seedsFor('unknown', turn, 0)));
  const { result, log } = playTurn(game, { dice, autopilot: entry.autopilot ?? false });
  if (next) return compared(entry, game, result, log);
  const ahead = game.rulebooks
    .flatMap(({ rules, tables }) => (rules.lookAhead ? tables : []))
    .flatMap(({ id, output }) => (output ? [[id, entry.result[id] ?? []] as const] : []));
  return compared(
    { ...entry, log: withoutOpening(entry.log) },
    game,
    { ...result, ...Object.fromEntries(ahead) },
    withoutOpening(log),
  );
}

function replayOpening(entry: HistoryEntry, game: Game & RulebookSet, seeds: Seeds): Finding[] {
  const { result, log } = runOpening(game, seeds);
  return compared(entry, game, result, log);
}

function replayMenuCommand(entry: HistoryEntry, game: Game & RulebookSet, seeds: Seeds): Finding[] {
  const { rulebook = '', id, between, contest } = entry.errand ?? {};
  const command = between
    ? starting(game, { rulebook, between })
    : game.rulebooks
        .find((each) => each.id === rulebook)
        ?.rules.menuCommands?.find((each) => each.id === id);
  if (!command) return [unchecked(texts.unknownMenuCommand)];
  const played = contest === undefined ? command : forOneContest(game, rulebook, command, contest);
  const { result, log } = runMenuCommand(game, rulebook, played, seeds);
  return compared(entry, game, result, log);
}

function compared(entry: HistoryEntry, game: Game & RulebookSet, result: Tables, log: Log) {
  const findings = [
    ...compareTables(tablesOf(game), game.position.tables, result, entry.result),
    ...compareLogs(log, entry.log),
  ];
  const replayed: Finding = { kind: 'replay' };
  return findings.some(({ kind }) => kind === 'failure') ? findings : [replayed, ...findings];
}
