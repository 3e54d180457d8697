/** The shape of the files in `locales/LANGUAGE/vocabulary`. docs/translating.md explains them. */
import type { Sense } from './senses';

/** Each list is one text, with commas between its entries. */
type Lists = Readonly<Record<string, string | readonly string[]>>;

export interface Vocabulary {
  /** By the order's English verb. */
  readonly orders?: Lists;
  /** By the English name of a thing or a keyword. */
  readonly things?: Lists;
  /** By the names of one or more groups, with spaces between. */
  readonly groups?: Lists;
  readonly numbers?: Lists;
}

export interface VocabularyEntry {
  readonly phrase: string;
  readonly sense: Sense;
  /** Only as it is written, or as far as its `*`. */
  readonly uninflected?: boolean;
}

/** Small words look too much like one another for their endings to be ignored. */
const INFLECTED = new Set(['neutral', 'doing', 'price']);

export function phrasesIn(list: Lists[string] | undefined): string[] {
  return [list ?? []].flat().flatMap((part) => part.split(', '));
}

/** All but the words for things, which mean nothing until a game has those things. */
export function entriesOf({
  orders = {},
  groups = {},
  numbers = {},
}: Vocabulary): VocabularyEntry[] {
  const each = (
    lists: Lists,
    make: (key: string, phrase: string) => VocabularyEntry | VocabularyEntry[],
  ) =>
    Object.entries(lists).flatMap(([key, list]) =>
      phrasesIn(list).flatMap((phrase) => make(key, phrase)),
    );
  return [
    ...each(orders, cuesOf),
    ...each(groups, (key, phrase) => {
      const names = key.split(' ');
      const uninflected = !names.some((name) => INFLECTED.has(name)) && !phrase.startsWith('~');
      const bare = phrase.replace(/^~/, '');
      return names.map((group) => ({ phrase: bare, sense: { is: 'group', group }, uninflected }));
    }),
    ...each(numbers, (value, phrase) => ({
      phrase,
      sense: { is: 'number', value: numberOf(value) },
      uninflected: true,
    })),
  ];
}

function numberOf(key: string): number {
  const [above, below = 1] = key.split('/');
  return Number(above) / Number(below);
}

/** `~send` is weak. `end|stop + trade` is two words, or two phrases, anywhere in a clause. */
function cuesOf(verb: string, written: string): VocabularyEntry[] {
  const strength = written.startsWith('~') ? 'weak' : 'strong';
  const halves = written.replace(/^~/, '').split(' + ');
  return halves.flatMap((choices, half) => {
    const pair = halves.length > 1 && { pair: { id: written, half } };
    const sense: Sense = { is: 'cue', verb, strength, ...pair };
    return choices.split('|').map((phrase) => ({ phrase, sense }));
  });
}
