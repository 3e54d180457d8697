import { prose } from '../tables/kinds';
import { table } from '../tables/table';
import { spellings, term, words } from '../text/language';
import { fold } from '../text/tokens';

const ignore = term('ignore');

export const vocabulary = table({
  id: 'vocabulary',
  name: term('Vocabulary'),
  about: words('Your players’ own words for orders and things, and words to ignore.'),
  key: ['word', 'means'],
  // A word typed twice, or a row half filled in, must not stop a turn.
  list: true,
  dispensable: true,
  outlastsUndo: true,
  hidden: 'when empty',
  columns: {
    word: {
      kind: prose(),
      header: term('Word'),
      note: words('A word or a phrase, as players write it.'),
    },
    means: {
      kind: prose(),
      header: term('Means'),
      note: words(
        'An order’s verb, or the name of a thing or a keyword, in any language. Blank, or “ignore”, for a word to ignore.',
      ),
    },
  },
});

/** Whether a row's Means says that its word is to be ignored. */
export function meansIgnore(means: string): boolean {
  return ['', ...spellings(ignore)].map(fold).includes(fold(means));
}
