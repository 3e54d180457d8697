/** The GM's own rules, as a page sends them. */
import * as v from 'valibot';
import { ownColumns, ownOrders, ownRules } from '../../rulebooks/own';

function rowsOf<Name extends string>({ columns }: { columns: Readonly<Record<Name, unknown>> }) {
  return v.array(v.object(v.entriesFromList(Object.keys(columns) as Name[], v.string())));
}

export function definitionFields() {
  const constant = v.object({
    name: v.string(),
    is: v.picklist(['number', 'percent', 'yes/no', 'text']),
    value: v.union([v.pipe(v.number(), v.finite()), v.boolean(), v.string()]),
  });
  return {
    columns: rowsOf(ownColumns),
    rules: rowsOf(ownRules),
    orders: rowsOf(ownOrders),
    constants: v.array(constant),
  };
}
