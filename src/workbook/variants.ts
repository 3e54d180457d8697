/** A column that the GM keeps as the rulebook counts it: a total, where Turnwright counts what was added. */
import type { HouseRule } from '../engine/tables/house-rule';
import { Misread, type Kind } from '../engine/tables/kinds';
import { whole } from '../engine/tables/number-kinds';
import type { Column } from '../engine/tables/table';
import { spellings } from '../engine/text/language';
import { textOf } from './grid';
import { bareHeading } from './header';
import type { FoundTab } from './sheet';

export function variantsIn(
  { table, cells, header }: FoundTab,
  valueOf: (rule: HouseRule<number>) => number,
): Map<string, Column> {
  const variants = new Map<string, Column>();
  for (const [name, column] of Object.entries(table.columns)) {
    const { asTotal } = column;
    if (!asTotal) continue;
    const heading = bareHeading(textOf(cells[header.row]?.[header.columns.get(name) ?? -1]));
    if (!spellings(asTotal.header).map(bareHeading).includes(heading)) continue;
    const kind = totalFrom(valueOf(asTotal.base));
    variants.set(name, { ...column, kind, header: asTotal.header, note: asTotal.note });
  }
  return variants;
}

function totalFrom(base: number): Kind<number> {
  const total = whole({ least: base });
  return {
    ...total,
    blank: 0,
    read: (entry, surroundings) => {
      const value = total.read(entry, surroundings);
      return value instanceof Misread ? value : value - base;
    },
    write: (added) => added + base,
  };
}
