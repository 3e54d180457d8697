/** A cell that names a stock of some side. Which stock a word means depends on the side's rulebook. */
import { words, type Term } from '../text/language';
import { glossary } from '../text/lexicon';
import { name, type Kind } from './kinds';
import type { Table } from './table';

const aStock = words('the name of a stock');

/** `side` is the column of the same row that names the side. */
export function stockName(side: string): Kind<string> {
  return { ...name(), expected: aStock, stockOf: side };
}

/** The headers of the stocks that are amounts, by column. A share is not a thing to hand over. */
export function amountsIn({ columns }: Table): Record<string, Term> {
  const amounts = Object.entries(columns).filter(
    ([, { role, kind }]) => role === 'stock' && kind.looks !== 'percent',
  );
  return Object.fromEntries(amounts.map(([column, { header }]) => [column, header]));
}

/** The column that a name means, in any language. */
export function stockNamed(table: Table, typed: string): string | undefined {
  const [column, rival] = glossary(amountsIn(table))().named(typed);
  return rival === undefined ? column : undefined;
}
