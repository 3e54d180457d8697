/** The GM's columns in posts and charts. */
import { columnOf, figure, joined, say, seriesOf, total, words } from '../../engine';
import type { AnyRow, Series, SummaryTable, Table, Text, View } from '../../engine';
import type { Model } from './play/model';
import type { Field } from './schema';
import { underWay } from './tables/under-way';

const fieldsOf = (model: Model, { id }: Table) =>
  model.fields.filter(({ tab, own }) => tab.id === id && own);

const isFigure = ({ own, type }: Field) =>
  own?.is === 'stock' || (own?.is === 'computed' && type.is === 'number');

/** The tabs that have columns of the GM's. */
function tabsOf(model: Model): Table[] {
  return model.tabs.filter(({ columns }) => columns.length).map(({ id }) => model.table(id));
}

/** Whether the rows of a tab can belong to the sides of this one. */
function belongsTo(model: Model, table: Table, sides: Table): boolean {
  if (!table.owner || table.id === sides.id) return table.id === sides.id;
  const { type } = model.field(table.id, table.owner);
  return type.is !== 'row' || type.tab === sides.id;
}

/** The sides' stocks and computed figures, then for each side the total of each stock of its rows. */
export function seriesFor(model: Model, sides: Table): Series[] {
  const own = fieldsOf(model, sides).filter(isFigure);
  const owned = tabsOf(model).filter(
    (table) => table.id !== sides.id && belongsTo(model, table, sides),
  );
  const stocksIn = (table: Table) =>
    fieldsOf(model, table).filter((field) => field.own?.is === 'stock');
  return [
    ...own.map(({ id }) => figureOf(sides, id)),
    ...owned.flatMap((table) =>
      stocksIn(table).map((field) => totalOf(model, table, field, sides)),
    ),
  ];
}

/** The stocks of tabs that no side owns, such as a market's, where everyone knows the rows. */
export function commonSeries(model: Model): Series[] {
  return tabsOf(model)
    .filter(
      ({ owner, key, columns }) =>
        !owner && key.length === 1 && columns[key.join()]?.audience === 'public',
    )
    .flatMap((table) =>
      fieldsOf(model, table).flatMap(({ id, own }) =>
        own?.is === 'stock' ? figureOf(table, id) : [],
      ),
    );
}

/** A computed cell is blank until it is first worked out. */
function figureOf(table: Table, column: string): Series {
  const series = seriesOf(table, column as never);
  return { ...series, value: (world, name) => Number(world.get(table, name)[column] ?? 0) };
}

function totalOf(model: Model, table: Table, field: Field, sides: Table): Series {
  const owner = table.owner ?? '';
  const audiences = [field.id, owner, ...table.key].map((id) => model.field(table.id, id).seenBy);
  const narrowest = (['gm', 'owner'] as const).find((each) => audiences.includes(each));
  return {
    id: `${sides.id}.${table.id}.${field.id}`,
    name: joined([table.name, field.name], ': '),
    of: sides,
    audience: narrowest ?? 'public',
    value: (world, side) =>
      total(world.where(table, owner, side).map((row) => Number(row[field.id] ?? 0))).toNumber(),
  };
}

/** What everyone sees of the sides, and of each other tab in which everyone sees a stock. */
export function standingsFor(model: Model, sides: Table | undefined, view: View): SummaryTable[] {
  return tabsOf(model).flatMap((table) => {
    const shown = fieldsOf(model, table).filter(({ seenBy }) => seenBy === 'everyone');
    const isShown = table.id === sides?.id || shown.some(({ own }) => own?.is === 'stock');
    return isShown ? summaryOf(table, shown, view.all(table)) : [];
  });
}

/** A side's own cells, the rows that it owns, and its orders under way. */
export function statusSheetFor(model: Model, sides: Table, view: View): SummaryTable[] {
  const known = (table: Table) =>
    fieldsOf(model, table).filter(({ id, seenBy }) => seenBy !== 'gm' && id !== table.owner);
  const itself = view.own(sides).map((row: AnyRow) => ({
    title: sides.name,
    header: [],
    rows: known(sides).map(({ id, name }) => [name, cellOf(sides, row, id)]),
  }));
  const owned = tabsOf(model)
    .filter(({ id }) => id !== sides.id)
    .flatMap((table) => summaryOf(table, known(table), view.own(table), table.owner));
  const { order, due } = underWay.columns;
  const waiting = {
    title: underWay.name,
    header: [order.header, due.header],
    rows: view.own(underWay).map((row) => [row.order, row.due]),
  };
  return [...itself, ...owned, waiting].filter(({ rows }) => rows.length > 0);
}

function summaryOf(table: Table, fields: readonly Field[], rows: readonly AnyRow[], omit?: string) {
  const key = table.key.filter((id) => id !== omit);
  const others = fields.map(({ id }) => id).filter((id) => !table.key.includes(id));
  const columns = [...key, ...others];
  if (rows.length === 0 || columns.length === 0 || (!omit && others.length === 0)) return [];
  return {
    title: table.name,
    header: columns.map((id) => columnOf(table, id).header),
    rows: rows.map((row) => columns.map((id) => cellOf(table, row, id))),
  };
}

function cellOf(table: Table, row: AnyRow, column: string): Text {
  const { kind } = columnOf(table, column);
  return (language) => {
    const value = row[column] === undefined ? null : kind.write(row[column], language);
    if (typeof value === 'boolean') return say(value ? yes : no, language);
    if (typeof value !== 'number') return value ?? '';
    return figure(value, language, kind.looks === 'percent' ? '%' : '', 2);
  };
}

const yes = words('yes');
const no = words('no');
