/** The GM's tabs as tables of the engine, and the rulebooks' tables with the columns that they gain. */
import { inEveryLanguage, name, optional, phrase, reference, words } from '../../../engine';
import type { Column, Kind, Table, Value, Words } from '../../../engine';
import { missing, type Field, type Schema } from '.';
import { forgiving, kindOf } from './kinds';
import type { OwnColumn, OwnTab } from './layout';

/** What is known only once the rules and orders are checked. */
export interface Usage {
  /** A column that no statement writes is only read, so its cells may hold formulas of the sheet. */
  readonly written: ReadonlySet<Field>;
  limitsOf(field: Field): Column['limits'];
}

/** Gives each by its id. A rulebook's table that gains nothing is the printed one. */
export function tablesOf(schema: Schema, usage: Usage): (id: string) => Table {
  // Tabs may name one another in a circle, so each table exists before any has its columns.
  const tables = new Map(schema.tabs.map((tab) => [tab.id, emptyTable(tab)]));
  const tableOf = (id: string) => tables.get(id) ?? missing(id);
  for (const tab of schema.tabs) {
    const added = tab.columns.map((own) => {
      const field = schema.field(tab.id, own.id);
      return [own.id, columnOf(field, own, cellKind(field, own, tab, tableOf), usage)] as const;
    });
    if (added.length) Object.assign(tableOf(tab.id).columns, Object.fromEntries(added));
  }
  return tableOf;
}

function emptyTable({ id, name: title, printed, key, owner, columns }: OwnTab): Table {
  if (printed) return columns.length ? { ...printed, columns: { ...printed.columns } } : printed;
  return { id, name: title, about, key, ...(owner && { owner }), columns: {}, gmLayout: true };
}

function cellKind(
  { id, type }: Field,
  { is }: OwnColumn,
  { key }: OwnTab,
  tableOf: (id: string) => Table,
): Kind<Value> {
  if (is === 'side' || is === 'name') return name();
  if (is === 'computed') return forgiving(kindOf(type, tableOf));
  if (is !== 'owner' && is !== 'reference') return kindOf(type, tableOf);
  const named = reference(type.is === 'row' ? tableOf(type.tab) : 'side');
  return key.includes(id) ? named : optional(named);
}

function columnOf(field: Field, own: OwnColumn, kind: Kind<Value>, usage: Usage): Column {
  const { header, is, seenBy } = own;
  const limits = usage.limitsOf(field);
  const plainRole = usage.written.has(field) ? 'state' : undefined;
  const role = is === 'stock' ? 'stock' : is === 'computed' ? 'result' : plainRole;
  return {
    kind,
    header,
    note: noteOn(own),
    audience: seenBy === 'everyone' ? 'public' : seenBy,
    ...(role && { role }),
    ...((is === 'stock' || is === 'computed') && { dispensable: true }),
    ...(limits && { limits }),
  };
}

function noteOn({ is, check }: OwnColumn): Words {
  const { formula } = check.row;
  if (is === 'computed') return inEveryLanguage(computedBy({ formula }));
  return is === 'stock' ? aStock : inEveryLanguage(listedAs({ is: check.row.is }));
}

const about = words('A tab of your own. Own columns says what its columns are.');
const aStock = words('A stock: rules change it through the ledger.');
const computedBy = phrase('Computed as {formula}. The cell shows it as the last turn left it.');
const listedAs = phrase('Own columns lists it as “{is}”.');
