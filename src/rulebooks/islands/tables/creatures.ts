/** Creatures, and what they know, are and carry. Two islands may give the same name. */
import {
  choice,
  optional,
  flag,
  inEveryLanguage,
  listOf,
  name,
  number,
  orElse,
  phrase,
  reference,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import type { Kind, RowOf, Term } from '../../../engine';
import { levelHeader, skillHeader, skillKinds, traitHeader, traitPrices } from './content';
import { countHeader, ownerColumn } from './islands';
import { CHAMPION_NAMES, ITEM_NAMES, KIND_NAMES } from './names';
import { BOOSTS, forEach, STATS } from './stats';

export const creatureHeader = term('Creature');
export const championHeader = term('Champion');
export const learningHeader = term('Learning points');

/** The most that a cell takes. The rules stop at a house rule, which is lower. */
export const HIGHEST = 1000;
const score = orElse(whole({ least: 0, most: HIGHEST }), 0);
const ownStock = { audience: 'owner', role: 'stock' } as const;
const countColumn = {
  kind: orElse(whole({ least: 1 }), 1),
  header: countHeader,
  note: words('How many there are, all alike.'),
  ...ownStock,
};

const pluses = phrase('{stat} pluses');
const plusesOn = (stat: Term) => ({
  kind: orElse(number({ least: 0 }), 0),
  header: inEveryLanguage(pluses({ stat })),
  note: words('From training. At the stat + 1, the stat rises.'),
  ...ownStock,
});

export const creatures = table({
  id: 'islands.creatures',
  name: term('Creatures'),
  about: words('A row for each champion, and for each kind of creature that an island has.'),
  key: ['creature', 'island'],
  owner: 'island',
  known: [...CHAMPION_NAMES, ...KIND_NAMES],
  columns: {
    creature: {
      kind: name(),
      header: creatureHeader,
      note: words('Its name.', { context: 'creature' }),
      audience: 'owner',
    },
    island: ownerColumn,
    count: countColumn,
    champion: {
      kind: flag(),
      header: championHeader,
      note: words('Only a champion trains, and has a character sheet.'),
      audience: 'owner',
    },
    ...forEach(STATS, (header) => ({
      kind: score,
      header,
      // The rulebook spells its abbreviations out beside them.
      alsoHeaded: header.also?.flatMap((full) => [
        `${header.ru} (${full})`,
        `${header.ru} - ${full}`,
      ]),
      note: words('Before items and spells.'),
      ...ownStock,
    })),
    learning: {
      kind: orElse(whole({ least: 0 }), 0),
      header: learningHeader,
      alsoHeaded: ['Оч.Об.', 'ОО'],
      note: words(
        'Set from Intellect as each turn opens. To give or take some, use the order adjust.',
      ),
      ...ownStock,
    },
    vitalityPluses: plusesOn(STATS.vitality),
    agilityPluses: plusesOn(STATS.agility),
    intellectPluses: plusesOn(STATS.intellect),
    magicPluses: plusesOn(STATS.magic),
    otherRace: {
      kind: flag(),
      header: term('Other race'),
      note: words('Not of the main race, so it takes none of the island’s room.'),
      audience: 'owner',
    },
  },
});
export type Creature = RowOf<typeof creatures>;

export const creatureColumn = {
  kind: reference(creatures),
  header: creatureHeader,
  note: words('One of the island’s creatures.'),
  audience: 'owner',
} as const;

export const skills = table({
  id: 'islands.skills',
  name: term('Skills'),
  about: words('What each creature has learnt.'),
  key: ['creature', 'island', 'skill'],
  owner: 'island',
  columns: {
    creature: creatureColumn,
    island: ownerColumn,
    skill: {
      kind: reference(skillKinds),
      header: skillHeader,
      note: words('Which skill.'),
      audience: 'owner',
    },
    level: { kind: score, header: levelHeader, note: words('Its value.'), ...ownStock },
    progress: {
      kind: score,
      header: term('Progress'),
      note: words('Learning points paid towards the next level.'),
      ...ownStock,
    },
  },
});
export type Skill = RowOf<typeof skills>;

/** A row of the price list, whose name it follows, or one that is not there yet. */
function anyTrait(): Kind<string> {
  const [listed, unlisted] = [reference(traitPrices), name()];
  return {
    ...listed,
    read: (entry, surroundings) => {
      const trait = listed.read(entry, surroundings);
      return typeof trait === 'string' ? trait : unlisted.read(entry, surroundings);
    },
  };
}

export const traits = table({
  id: 'islands.traits',
  name: term('Traits'),
  about: words('What each creature has been granted. What a trait does is for you to tell.'),
  key: ['creature', 'island', 'trait'],
  owner: 'island',
  hidden: 'when empty',
  columns: {
    creature: creatureColumn,
    island: ownerColumn,
    trait: {
      kind: anyTrait(),
      header: traitHeader,
      note: words('Which trait.'),
      audience: 'owner',
    },
    awaited: {
      kind: flag(),
      header: term('Awaits a price'),
      note: words('It is paid for and granted once it has a price.'),
      audience: 'owner',
      role: 'state',
    },
  },
});

export const items = table({
  id: 'islands.items',
  name: term('Items'),
  about: words('What each island has made, and who carries it.'),
  key: ['item', 'island'],
  owner: 'island',
  known: Object.values(ITEM_NAMES),
  hidden: 'when empty',
  columns: {
    item: { kind: name(), header: term('Item'), note: words('Its name.'), audience: 'owner' },
    island: ownerColumn,
    count: countColumn,
    boost: {
      kind: optional(choice(BOOSTS)),
      header: term('Adds to'),
      note: words('What its bonus is added to. A plain item has none.'),
      audience: 'owner',
    },
    bonus: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Bonus'),
      note: words('Its maker’s craft skill + artifice.'),
      audience: 'owner',
    },
    extra: {
      kind: orElse(whole(), 0),
      header: term('Something else'),
      note: words('A number of yours, added to the bonus.'),
      audience: 'owner',
    },
    holders: {
      kind: listOf(reference(creatures)),
      header: term('Carried by'),
      note: words('The creatures that have it equipped, separated by commas.'),
      audience: 'owner',
      role: 'state',
    },
  },
});
export type Item = RowOf<typeof items>;
