import { turnHeader } from '../../../engine/common/columns';
import { name } from '../../../engine/tables/kinds';
import { whole } from '../../../engine/tables/number-kinds';
import { table } from '../../../engine/tables/table';
import { term, words } from '../../../engine/text/language';

const note = words('Turnwright keeps this tab. Do not change it: Undo depends on it.');

/** Unlike any other tab's, these columns are found even without their headings. */
export const history = table({
  id: 'history',
  name: term('History'),
  about: words('Every action with its inputs, result and logs, compressed.'),
  key: ['revision', 'part'],
  output: true,
  hidden: 'always',
  columns: {
    revision: { kind: whole(), header: term('Revision'), note },
    turn: { kind: whole(), header: turnHeader, note },
    action: { kind: name(), header: term('Action'), note },
    follows: { kind: whole(), header: term('Follows'), note },
    part: { kind: whole(), header: term('Part'), note },
    checksum: { kind: name(), header: term('Checksum'), note },
    data: { kind: name(), header: term('Data'), note },
  },
});
