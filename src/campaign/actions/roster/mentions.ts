/** A side's name inside a longer text. */
import { orders } from '../../../engine/common/orders';
import { players } from '../../../engine/common/players';
import { addNames } from '../../../engine/tables/names';
import { revised } from '../../../engine/tables/store';
import { keyOf, type AnyRow, type Table } from '../../../engine/tables/table';
import { Lexicon } from '../../../engine/text/lexicon';
import { fold, tokenise } from '../../../engine/text/tokens';
import type { HistoryEntry } from '../../storage/history/entry';
import { resolveRulebooks, type RulebookSet } from '../../storage/rulebooks';

export interface Mention {
  readonly start: number;
  readonly end: number;
}

/** Where a text has a name, in any case or inflection, but not as part of another in `names`. */
export function mentionsOf(name: string, text: string, names: Lexicon<string>): Mention[] {
  const [tokens, own] = [tokenise(text), tokenise(name)];
  // Brackets and signs at the ends of a name are in no token.
  const lead = name.slice(0, own[0]?.start);
  const tail = name.slice(own[own.length - 1]?.end);
  const found: Mention[] = [];
  for (let at = 0; at < tokens.length;) {
    const [match] = names.matches(tokens, at).sort((a, b) => b.end - a.end);
    if (match?.value === name) {
      const start = tokens[at]?.start ?? 0;
      const particle = /[가-힣]/.test(match.ending) ? match.ending : '';
      const end = (tokens[match.end - 1]?.end ?? 0) - particle.length;
      found.push({
        start: start - (text.slice(0, start).endsWith(lead) ? lead.length : 0),
        end: end + (text.startsWith(tail, end) ? tail.length : 0),
      });
    }
    at = match?.end ?? at + 1;
  }
  return found;
}

export function replaced(text: string, mentions: readonly Mention[], by: string): string {
  return mentions.reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + by + rest.slice(end),
    text,
  );
}

/** Old names and new. They change at one stroke, as two sides may swap theirs. */
export type Renames = ReadonlyMap<string, string>;

export function withNewNames(text: string, renames: Renames, names: Lexicon<string>): string {
  return [...renames]
    .flatMap(([from, to]) => mentionsOf(from, text, names).map((mention) => ({ mention, to })))
    .sort((a, b) => b.mention.start - a.mention.start)
    .reduce((rest, { mention, to }) => replaced(rest, [mention], to), text);
}

/** Sides by name and translation. A nickname outlives a rename, so it is not among them. */
export function properNames(
  { rulebooks }: RulebookSet,
  tables: HistoryEntry['result'],
): Lexicon<string> {
  return rulebooks.reduce((names, { sides }) => {
    const keys = (tables[sides.id] ?? []).map((row) => ({
      [sides.key.join()]: keyOf(sides, row).join(),
    }));
    return addNames(names, sides, keys);
  }, new Lexicon<string>());
}

/** A row that was queued after a rename, as it must read once the rename is undone. */
export function underFormerNames(
  { installed }: RulebookSet,
  table: Table,
  row: AnyRow,
  entry: HistoryEntry,
): AnyRow {
  const changes = (entry.roster === 'rename' ? (entry.names ?? []) : []).flatMap(
    ({ of, from, to }) => (from === null ? [] : [{ of, from, to }]),
  );
  if (changes.length === 0) return row;
  const then = resolveRulebooks(installed, entry);
  const holdersOf = (name: string) =>
    then.rulebooks
      .flatMap(({ tables }) => tables)
      .filter((each) =>
        entry.result[each.id]?.some((other) => fold(keyOf(each, other).join()) === fold(name)),
      );
  // With a namesake, such as a race, only the rules could tell which of the two is meant.
  const inText = changes.filter(({ of, to }) => of === 'side' && holdersOf(to).length <= 1);
  const back = new Map(inText.map(({ from, to }) => [to, from]));
  const former = (column: string, text: string) => {
    if (table.id !== orders.id || column !== 'from') {
      return withNewNames(text, back, properNames(then, entry.result));
    }
    const change = changes.find(({ to }) => fold(to) === fold(text));
    const wasGivenUp = changes.some(({ from }) => from === change?.to);
    return change && (wasGivenUp || !wasKnown(then, entry, change.to)) ? change.from : text;
  };
  const cells = table.key.flatMap((column) => {
    const text = row[column];
    return typeof text === 'string' ? [[column, former(column, text)] as const] : [];
  });
  return revised(row, Object.fromEntries(cells));
}

/** A player and their side may share a name, which then named a sender before the rename too. */
function wasKnown(then: RulebookSet, { inputs }: HistoryEntry, name: string): boolean {
  const senders = addNames(properNames(then, inputs), players, inputs[players.id] ?? []);
  return senders.named(name).length > 0;
}
