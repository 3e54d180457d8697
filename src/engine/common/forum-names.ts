import { prose } from '../tables/kinds';
import { table } from '../tables/table';
import { term, words } from '../text/language';

export const authorHeader = term('Author');

export const forumNames = table({
  id: 'forum-names',
  name: term('Forum names'),
  about: words(
    'Who the authors in a pasted thread are, where their names are not those in Players.',
  ),
  key: ['author'],
  list: true,
  dispensable: true,
  outlastsUndo: true,
  hidden: 'when empty',
  columns: {
    author: { kind: prose(), header: authorHeader, note: words('As the forum spells it.') },
    sender: {
      // Not a reference: a player who has left is asked about again, and stops no turn.
      kind: prose(),
      header: term('Posts as'),
      note: words(
        'A player, a side that they vote for, or GM. Blank for someone who does not play.',
      ),
    },
  },
});
