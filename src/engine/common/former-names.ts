/** A roll comes from its label, so the dice go on knowing a renamed side by the name that it had first. */
import { name } from '../tables/kinds';
import { neutralIn } from '../tables/neutral';
import { whole } from '../tables/number-kinds';
import type { Tables } from '../tables/store';
import { keyOf, table, type RowOf, type Table } from '../tables/table';
import { term, words } from '../text/language';
import { fold } from '../text/tokens';
import type { World } from '../world';
import { sideHeader } from './columns';

export const formerNames = table({
  id: 'former-names',
  name: term('Former names'),
  about: words(
    'What each renamed side was called before. Its rolls keep the first name, so a rename changes none.',
  ),
  key: ['side', 'number'],
  owner: 'side',
  output: true,
  dispensable: true,
  hidden: 'always',
  columns: {
    side: {
      kind: name(),
      header: sideHeader,
      note: words('Its name today.'),
      role: 'result',
    },
    number: {
      kind: whole({ least: 1 }),
      header: term('Number'),
      note: words('1 is the earliest.'),
      role: 'result',
    },
    name: {
      kind: name(),
      header: term('Former name'),
      note: words('What it was called.'),
      role: 'result',
    },
  },
});

/**
 * For each side that the dice know by another name than its own. A newcomer that has taken a name
 * which they still use for somebody else is told apart by a number.
 */
export function diceNamesIn(tables: Tables, sideTables: readonly Table[]): Map<string, string> {
  const rows = (tables[formerNames.id] ?? []) as readonly RowOf<typeof formerNames>[];
  if (rows.length === 0) return new Map();
  const sides = sideTables.flatMap((of) => (tables[of.id] ?? []).flatMap((row) => keyOf(of, row)));
  const firsts = rows.filter(({ side, number }) => number === 1 && sides.includes(side));
  const names = new Map(firsts.map(({ side, name: first }) => [side, first]));
  const held = new Set([...names.values()].map(fold));
  const taken = new Set([...held, ...sides.map(fold)]);
  for (const side of sides.filter((each) => !names.has(each) && held.has(fold(each)))) {
    let number = 2;
    while (taken.has(fold(`${side} ${number}`))) number++;
    names.set(side, `${side} ${number}`);
  }
  return names;
}

export function formerNamesOf(world: World, side: string): string[] {
  return world.where(formerNames, 'side', side).map((row) => row.name);
}

/**
 * The folded labels that a typed one may mean: itself, as Rolls shows labels, and itself with a side's
 * name of today for the one that the dice know, or starter names for their English. A name that the dice use always means what it does there.
 */
export function labelsMeant(world: World, typed: string): string[] {
  const { diceNames } = world;
  const held = new Set([...diceNames.values()].map(fold));
  const names = [...diceNames]
    .map(([side, first]) => [` ${fold(side)} `, ` ${fold(first)} `] as const)
    .filter(([side]) => !held.has(side.trim()))
    .sort(([a], [b]) => b.length - a.length);
  const label = names.reduce(
    (text, [side, first]) => text.split(side).join(first),
    `${fold(typed)} `,
  );
  const english = world.rulesVersion < 2 ? [] : [inEnglish(world, label.trim())];
  return [...new Set([fold(typed), label.trim(), ...english])];
}

const LONGEST_NAME = 4;

/** Labels know Рим as Rome, whatever the tabs call it. The first word is the rule's id. */
function inEnglish({ rulebooks }: World, label: string): string {
  const [rule = '', ...rest] = label.split(' ');
  const { name: neutral } = neutralIn(rulebooks);
  const parts = [rule];
  while (rest.length > 0) {
    const firstWords = (count: number) => rest.slice(0, count).join(' ');
    let count = Math.min(LONGEST_NAME, rest.length);
    while (count > 1 && neutral(firstWords(count)) === firstWords(count)) count--;
    parts.push(neutral(rest.splice(0, count).join(' ')));
  }
  return fold(parts.join(' '));
}
