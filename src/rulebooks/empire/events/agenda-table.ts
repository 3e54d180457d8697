import { flag, groupBy, name, reference, table, term, words } from '../../../engine';
import type { Problem, RowOf, World } from '../../../engine';
import { outcomeColumn } from '../shared/outcome';
import { costColumn, factionHeader } from '../tables/columns';
import { factions } from '../tables/factions';

/** It shows while empty, because only the GM can fill it. */
export const agenda = table({
  id: 'empire.agenda',
  name: term('Agenda'),
  about: words(
    'What you put to a faction in the coming turn, a row for each option. A settled item is cleared.',
  ),
  key: ['faction', 'item', 'option'],
  owner: 'faction',
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Who chooses.'),
      audience: 'owner',
    },
    item: {
      kind: name(),
      header: term('Item'),
      note: words('The matter, the same in each of its rows.'),
      audience: 'owner',
      width: 220,
    },
    option: {
      kind: name(),
      header: term('Option'),
      note: words('A word or two, which the player types after “choose”.'),
      audience: 'owner',
    },
    cost: { ...costColumn, audience: 'owner' },
    effect: { ...outcomeColumn, audience: 'owner' },
    fallback: {
      kind: flag(),
      header: term('If unanswered'),
      note: words(
        'Tick the option that is taken if none is chosen. With no tick, the item stays for the next turn.',
      ),
      audience: 'owner',
    },
  },
});

export type Option = RowOf<typeof agenda>;
type Item = [Option, ...Option[]];

/** What is left of a name without its case, accents, spaces and punctuation. */
export function gist(text: string): string {
  const bare = text.normalize('NFD').replace(/[\p{M}\p{P}\s]/gu, '');
  return (bare || text).normalize('NFC').toLowerCase();
}

/** The options of each item. A difference of case in one row does not make a second item. */
export function itemsIn(options: readonly Option[]): Item[] {
  return [
    ...groupBy(options, ({ faction, item }) => `${faction}\n${gist(item)}`).values(),
  ] as Item[];
}

const twoFallbacks = words(
  'Only one option of an item can be taken when it is unanswered. Untick the others.',
);

export function checkAgenda(world: World): Problem[] {
  return itemsIn(world.where(agenda, 'fallback', true))
    .flatMap((ticked) => ticked.slice(1))
    .map((row) => ({ place: { table: agenda, row, column: 'fallback' }, text: twoFallbacks }));
}
