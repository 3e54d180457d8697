import { columnOf, type Column, type Table } from '../../src/engine/tables/table';
import { blocks, code, grid, plain, section, translations } from './markdown';
import { accepted } from './values';

const AUDIENCES = { public: 'everyone', owner: 'its side', gm: 'the GM' };
const WRITERS = {
  linked: 'you, or a link',
  stock: 'you, and turns through the ledger',
  state: 'you and turns',
  result: 'Turnwright',
};
const HIDDEN = { always: 'It is hidden.', 'when empty': 'It is hidden while it is empty.' };

export function tabsSection(tables: readonly Table[]): string {
  return section('## Tabs', ...tables.map(tab));
}

function tab(table: Table): string {
  const key = table.key.map((name) => plain(columnOf(table, name).header)).join(' and ');
  const facts = [
    plain(table.about),
    table.list || table.output ? '' : `It has one row for each ${key}.`,
    table.printed ? 'It is a content tab, which can be passed to formulas.' : '',
    table.hidden ? HIDDEN[table.hidden] : '',
  ];
  return blocks(
    `### ${plain(table.name)}`,
    translations(table.name),
    facts.filter(Boolean).join(' '),
    grid(
      ['Column', 'Russian · Korean · French', 'Meaning', 'Holds', 'Seen by', 'Written by'],
      Object.values(table.columns).map((column) => [
        plain(column.header) + (column.dispensable ? ' (optional)' : ''),
        translations(column.header),
        plain(column.note),
        column.kindAt ? 'depends on the row' : accepted(column.kind),
        seenBy(column),
        table.output ? WRITERS.result : column.role ? WRITERS[column.role] : 'you',
      ]),
    ),
  );
}

function seenBy({ audience = 'gm', publicWhen }: Column): string {
  return AUDIENCES[audience] + (publicWhen ? `; everyone with ${code(publicWhen.id)}` : '');
}
