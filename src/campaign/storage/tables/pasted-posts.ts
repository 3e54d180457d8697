import { turnHeader } from '../../../engine/common/columns';
import { authorHeader } from '../../../engine/common/forum-names';
import { prose } from '../../../engine/tables/kinds';
import { whole } from '../../../engine/tables/number-kinds';
import { table } from '../../../engine/tables/table';
import { term, words } from '../../../engine/text/language';

const note = words(
  'Turnwright keeps this tab. A post whose row is deleted counts as new when it is pasted again.',
);

/** No rule reads it, so it is not in History, and only Paste orders reads past its header. */
export const pastedPosts = table({
  id: 'pasted-posts',
  name: term('Pasted posts'),
  about: words('Fingerprints of the posts that were pasted, so that none is filed twice.'),
  key: ['author', 'post', 'text'],
  list: true,
  output: true,
  dispensable: true,
  hidden: 'always',
  columns: {
    turn: { kind: whole(), header: turnHeader, note },
    author: { kind: prose(), header: authorHeader, note },
    post: { kind: prose(), header: term('Post'), note },
    text: { kind: prose(), header: term('Fingerprint'), note },
    handled: { kind: prose(), header: term('Handled'), note },
  },
});
