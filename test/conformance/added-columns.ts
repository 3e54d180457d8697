/** Rulebooks as a campaign might resolve them, while their code goes on holding the printed tables. */
import { optional, orElse, prose, reference } from '../../src/engine/tables/kinds';
import { whole } from '../../src/engine/tables/number-kinds';
import { verbatim } from '../../src/engine/text/language';

export const STARTING_GOLD = 5;
export const STARTING_DUST = 2;

const column = (header, kind, more = {}) => ({
  kind,
  header: verbatim(header),
  note: verbatim(`The GM's ${header}.`),
  ...more,
});

const stock = (header, start) =>
  column(header, orElse(whole(), start), { role: 'stock', audience: 'owner' });

/** Whether a ledger line can name a row of it, and its tab has room for another column. */
export const takesStocks = ({ output, list, grid }) => !output && !list && !grid;

/** The sides get Gold and three columns of values, and other tables Dust. No table or order stays the same object. */
export function withAddedColumns(rulebook) {
  const ofSides = {
    addedGold: {
      ...stock('Gold', STARTING_GOLD),
      header: { ...verbatim('Gold'), also: ['bullion'] },
    },
    addedMotto: column('Motto', orElse(prose(), 'Onward'), { audience: 'public' }),
    addedDoom: column('Doom', orElse(whole(), 7)),
    addedRival: column('Rival', optional(reference(rulebook.sides))),
  };
  const addedTo = (table) => {
    if (table.id === rulebook.sides.id) return ofSides;
    return takesStocks(table) ? { addedDust: stock('Dust', STARTING_DUST) } : {};
  };
  const tables = rulebook.tables.map((table) => ({
    ...table,
    columns: { ...table.columns, ...addedTo(table) },
  }));
  return {
    ...rulebook,
    tables,
    sides: tables.find(({ id }) => id === rulebook.sides.id),
    rules: { ...rulebook.rules, orders: rulebook.rules.orders.map((order) => ({ ...order })) },
  };
}
