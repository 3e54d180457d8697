/** The coming turn's opening rolls, for the actions other than a turn that must show them. */
import { seededDice, type Seeds } from '../../engine/dice/seeds';
import { problemsIn } from '../../engine/play/check';
import { lookAhead, resolveOpening, resolveSteps } from '../../engine/play/resolve';
import { Halt } from '../../engine/problem';
import type { Tables } from '../../engine/tables/store';
import type { Table } from '../../engine/tables/table';
import type { Language } from '../../engine/text/language';
import { worldOf, type Position } from '../../engine/world';
import type { Campaign } from '../storage/campaign';
import type { HistoryEntry } from '../storage/history/entry';
import { attemptAt, type Head } from '../storage/history/head';
import { logOfOpening, together, type Log } from '../storage/history/log';
import type { Secret } from '../storage/secret';
import { openedIn } from '../storage/tables/campaign';
import { houseRulesIn } from '../storage/tables/house-rules';
import type { WriteBatch } from '../storage/write-batch';

function positionOf(tables: Tables, turn: number, language: Language): Position {
  return { turn, language, tables, opened: openedIn(tables), houseRules: houseRulesIn(tables) };
}

/** Empty for tables that would stop the turn: it is for the turn to say why, not this action. */
export function openingOf(
  { rulebooks, language }: Pick<Campaign, 'rulebooks' | 'language'>,
  tables: Tables,
  seeds: Seeds,
  turn: number,
): Log {
  const opens = rulebooks.some(({ rules }) => rules.opening);
  const position = positionOf(tables, turn, language);
  if (!opens || problemsIn(worldOf(position, rulebooks)).length) return together([]);
  try {
    return logOfOpening(turn, resolveOpening(position, rulebooks, seededDice(seeds)));
  } catch (error) {
    if (error instanceof Halt) return together([]);
    throw error;
  }
}

/** With the tabs that tell of the coming turn rewritten, unless a mistake would stop that turn. */
export function lookingAhead(
  {
    campaign: { rulebooks },
    language,
  }: Pick<WriteBatch, 'language'> & { readonly campaign: Pick<Campaign, 'rulebooks'> },
  tables: Tables,
  seeds: Seeds,
  turn: number,
): Tables {
  if (!rulebooks.some((each) => each.rules.lookAhead)) return tables;
  const position = positionOf(tables, turn, language);
  if (problemsIn(worldOf(position, rulebooks)).length) return tables;
  return lookAhead(position, rulebooks, seededDice(seeds));
}

/** With the computed columns worked out from the tables as they stand. */
export function recomputed(
  { rulebooks, language }: Pick<Campaign, 'rulebooks' | 'language'>,
  tables: Tables,
  seeds: Seeds,
  turn: number,
): Tables {
  const position = positionOf(tables, turn, language);
  const changed = rulebooks.flatMap(({ id, rules, tables: own }) => {
    if (!rules.recompute || problemsIn(worldOf(position, rulebooks)).length) return [];
    const outcome = resolveSteps(position, rulebooks, seededDice(seeds), [[id, rules.recompute]]);
    return own
      .filter(isComputed)
      .map((table) => [table.id, outcome.tables[table.id] ?? []] as const);
  });
  return { ...tables, ...Object.fromEntries(changed) };
}

function isComputed({ output, columns }: Table): boolean {
  return !output && Object.values(columns).some(({ role }) => role === 'result');
}

/** Whether the opening rolls in these entries came from other dice than the turn now has. */
export function isStale(
  entries: readonly Pick<HistoryEntry, 'log' | 'head'>[],
  { fingerprint }: Pick<Secret, 'fingerprint'>,
  head: Head,
  turn: number,
): boolean {
  const shown = entries
    .filter(({ log }) => [...log.events, ...log.rolls].some(({ opening }) => opening))
    .pop()?.head;
  if (!shown) return false;
  return shown.secret !== fingerprint || attemptAt(shown, turn) !== attemptAt(head, turn);
}
