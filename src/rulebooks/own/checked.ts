/** The three tabs, checked against one another and against the rulebooks in play. */
import {
  phrase,
  type Rulebook,
  type Table,
  type Term,
  type World,
  type AnyRow,
} from '../../engine';
import type { Scope } from './notation';
import { checkOrders, type OwnOrder } from './orders/check';
import { Cells } from './play/cells';
import type { Model } from './play/model';
import { checkRule, type OwnRule } from './rules/check';
import { schemaOf, type Field } from './schema';
import { layoutOf } from './schema/layout';
import { RowCheck, type OwnMistake } from './schema/mistakes';
import { tablesOf } from './schema/tables';
import { ownColumns, ownOrders, ownRules, type Definitions } from './tables/definitions';
import { OWN } from './tables/ids';

/** The most rows of each tab. */
export const MOST = { columns: 500, rules: 200, orders: 100 };

type Scopes = readonly Readonly<Partial<Record<string, Scope>>>[];

export interface CheckedGame {
  readonly model: Model;
  /** The GM's tab of sides, if there is one. */
  readonly sides: Table | undefined;
  /** Without those that have a mistake. */
  readonly rules: readonly OwnRule[];
  readonly orders: readonly OwnOrder[];
  readonly mistakes: readonly OwnMistake[];
  /** What each cell may name, by row and column. */
  readonly scopes: { readonly rules: Scopes; readonly orders: Scopes };
}

export function checkGame(
  definitions: Definitions,
  builtIn: readonly Rulebook[],
  reserved: readonly Term[] = [],
): CheckedGame {
  const mistakes: OwnMistake[] = [];
  const within = <Row>(table: Table, rows: readonly Row[], most: number) => {
    const [column = ''] = table.key;
    if (rows.length > most) mistakes.push({ table, index: most, column, text: tooMany({ most }) });
    return rows.slice(0, most);
  };
  const columns = within(ownColumns, definitions.columns, MOST.columns);
  const schema = schemaOf(layoutOf(columns, builtIn, reserved, mistakes), definitions.constants);
  const sides = schema.tabs.find(({ id, printed }) => !printed && schema.sides.includes(id));
  const ordering = [...builtIn.map(({ id }) => id), ...(sides ? [OWN] : [])];
  const checkedRules = within(ownRules, definitions.rules, MOST.rules).map((row, index) =>
    checkRule(new RowCheck(mistakes, ownRules, index, row), { schema, builtIn, ordering }),
  );
  const rules = checkedRules.flatMap(({ rule }) => rule ?? []);
  const orderRows = within(ownOrders, definitions.orders, MOST.orders);
  const { orders, scopes } = checkOrders(orderRows, schema, mistakes);

  const written = [
    ...[...rules, ...orders].map(({ statements }) => statements),
    ...orders.map(({ cost }) => cost),
  ].flatMap((statements) => statements?.writes ?? []);
  const table = tablesOf(schema, {
    written: new Set(written.map(({ tab, column }) => schema.field(tab, column))),
    limitsOf: (field: Field) =>
      (field.least ?? field.most) &&
      ((world: World, row: AnyRow) => new Cells(model, world).limits(field, row)),
  });
  const model: Model = { ...schema, table };
  return {
    model,
    sides: sides && model.table(sides.id),
    rules,
    orders,
    mistakes,
    scopes: { rules: checkedRules.map((each) => each.scopes), orders: scopes },
  };
}

const tooMany = phrase('This tab can have {most} rows at most.');
