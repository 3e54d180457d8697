import { turnHeader } from '../../../engine/common/columns';
import { name } from '../../../engine/tables/kinds';
import { whole } from '../../../engine/tables/number-kinds';
import { table } from '../../../engine/tables/table';
import { term, words } from '../../../engine/text/language';

const note = words(
  'Turnwright keeps this tab. Do not change it: Undo depends on it.',
  'Этот лист ведёт Turnwright. Не меняйте его: от него зависит отмена ходов.',
  'Turnwright가 관리하는 탭입니다. 되돌리기에 쓰이므로 고치지 마세요.',
  'Turnwright tient cet onglet. N’y touchez pas : l’annulation en dépend.',
);

/** Unlike any other tab's, these columns are found even without their headings. */
export const history = table({
  id: 'history',
  name: term('History', 'История', '기록', 'Historique'),
  about: words(
    'Every action with its inputs, result and logs, compressed.',
    'Все действия с исходными данными, итогом и журналами, в сжатом виде.',
    '모든 작업의 입력, 결과, 기록을 압축해 보관합니다.',
    'Chaque action avec ses données, son résultat et ses journaux, compressés.',
  ),
  key: ['revision', 'part'],
  output: true,
  hidden: 'always',
  columns: {
    revision: { kind: whole(), header: term('Revision', 'Редакция', '리비전', 'Révision'), note },
    turn: { kind: whole(), header: turnHeader, note },
    action: { kind: name(), header: term('Action', 'Действие', '작업', 'Action'), note },
    follows: { kind: whole(), header: term('Follows', 'После', '선행', 'Suit'), note },
    part: { kind: whole(), header: term('Part', 'Часть', '조각', 'Partie'), note },
    checksum: { kind: name(), header: term('Checksum', 'Подпись', '검사값', 'Empreinte'), note },
    data: { kind: name(), header: term('Data', 'Данные', '데이터', 'Données'), note },
  },
});
