/** The tabs as the notation sees them. */
import type { Column as TableColumn, Table } from '../../../engine';
import type { Column, Tab, Type } from '../notation';
import { isNamed, type Layout, type OwnColumn, type OwnTab } from './layout';

/** `computed` has the types that formulas have been found to give. */
export function tabsOf(layout: Layout, computed: ReadonlyMap<OwnColumn, Type>): Tab[] {
  return layout.tabs.map((tab) => {
    const { id, name, printed, key, owner } = tab;
    const added = tab.columns.map((column): Column => ({
      id: column.id,
      name: column.header,
      type: computed.get(column) ?? column.type,
      seenBy: column.seenBy,
      writable: column.is !== 'computed' && !key.includes(column.id),
    }));
    const [nameColumn] = isNamed(tab) ? key : [];
    return {
      id,
      name,
      columns: [...(printed ? printedColumns(printed, layout) : []), ...added],
      ...(nameColumn && { nameColumn }),
      ...(owner && { owner }),
      required: nameColumn ? [] : key,
      // A rulebook's code counts on its own rows, and sides come and go with their players.
      growable: !printed && !layout.sides.includes(id),
    };
  });
}

function printedColumns(table: Table, layout: Layout): Column[] {
  return Object.entries(table.columns).map(([id, column]) => {
    const { header, audience = 'gm', role, kind } = column;
    const isName = table.key.length === 1 && table.key[0] === id;
    const type: Type =
      isName && !isNumeric(column) && !kind.refers ? TEXT : typeOf(column, layout.tabs);
    const isPlain = type.is !== 'text' || kind.blank === '';
    return {
      id,
      name: header,
      type,
      seenBy: audience === 'public' ? 'everyone' : audience,
      writable: isPlain && role !== undefined && role !== 'result' && !table.key.includes(id),
    };
  });
}

const TEXT = { is: 'text' } as const;

const isNumeric = ({ kind }: TableColumn) => ['number', 'whole', 'percent'].includes(kind.looks);

/** What the notation has no type for, such as a list or an effect, is the text of its cell. */
function typeOf(column: TableColumn, tabs: readonly OwnTab[]): Type {
  const { several, refers, choices, blank, looks } = column.kind;
  if (several || 'kindAt' in column) return TEXT;
  if (refers) {
    const target = refers === 'side' ? undefined : tabs.find(({ id }) => id === refers.id);
    return target && isNamed(target) ? { is: 'row', tab: target.id } : TEXT;
  }
  if (choices) return blank === null ? TEXT : { is: 'ladder', rungs: choices };
  if (looks === 'percent') return { is: 'number', percent: true };
  if (looks === 'checkbox') return { is: 'yes/no' };
  return isNumeric(column) ? { is: 'number' } : TEXT;
}
