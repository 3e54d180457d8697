import { turnHeader } from '../../../engine/common/columns';
import { authorHeader } from '../../../engine/common/forum-names';
import { prose } from '../../../engine/tables/kinds';
import { whole } from '../../../engine/tables/number-kinds';
import { table } from '../../../engine/tables/table';
import { term, words } from '../../../engine/text/language';

const note = words(
  'Turnwright keeps this tab. A post whose row is deleted counts as new when it is pasted again.',
  'Этот лист ведёт Turnwright. Если удалить строку, при следующей вставке пост будет считаться новым.',
  'Turnwright가 관리하는 탭입니다. 행을 지운 글은 다시 붙여 넣을 때 새 글로 취급됩니다.',
  'Turnwright tient cet onglet. Un message dont la ligne est supprimée compte comme nouveau s’il est recollé.',
);

/** No rule reads it, so it is not in History, and only Paste orders reads past its header. */
export const pastedPosts = table({
  id: 'pasted-posts',
  name: term('Pasted posts', 'Вставленные посты', '붙여 넣은 글', 'Messages collés'),
  about: words(
    'Fingerprints of the posts that were pasted, so that none is filed twice.',
    'Отпечатки вставленных постов, чтобы ни один не был записан дважды.',
    '같은 글이 두 번 접수되지 않도록, 붙여 넣은 글의 지문을 보관합니다.',
    'Les empreintes des messages collés, pour qu’aucun ne soit inscrit deux fois.',
  ),
  key: ['author', 'post', 'text'],
  list: true,
  output: true,
  dispensable: true,
  hidden: 'always',
  columns: {
    turn: { kind: whole(), header: turnHeader, note },
    author: { kind: prose(), header: authorHeader, note },
    post: { kind: prose(), header: term('Post', 'Пост', '글', 'Message'), note },
    text: { kind: prose(), header: term('Fingerprint', 'Отпечаток', '지문', 'Empreinte'), note },
    handled: { kind: prose(), header: term('Handled', 'Обработано', '처리됨', 'Traité'), note },
  },
});
