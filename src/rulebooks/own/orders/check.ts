/** A row of Own orders, checked for one tab of sides. */
import { joined, phrase, tidy, words, type Text } from '../../../engine';
import { checkExpression, checkStatements, checkTemplate } from '../notation';
import type { Expression, Scope, Slot, Statements, Tab, Template } from '../notation';
import { diceOf, type Script } from '../play/script';
import type { Schema } from '../schema';
import { RowCheck, type OwnMistake } from '../schema/mistakes';
import { ownOrders, type OrderRow } from '../tables/definitions';
import { ruleIdOf } from '../tables/ids';
import { telling } from './slots';
import { isBlank, wordingsIn, type Wording } from './wording';

export interface OwnOrder extends Script {
  /** The tab of those who can give it. */
  readonly sides: Tab;
  readonly wordings: readonly Wording[];
  readonly slots: readonly Slot[];
  readonly condition: Expression | undefined;
  readonly otherwise: Template | undefined;
  readonly cost: Statements | undefined;
  readonly statements: Statements | undefined;
  readonly say: Template | undefined;
  readonly perTurn: Expression | undefined;
  readonly takes: Expression | undefined;
}

export interface CheckedOrders {
  readonly orders: readonly OwnOrder[];
  /** By row and column, for the rule editor. */
  readonly scopes: readonly Readonly<Record<string, Scope>>[];
}

/** With several tabs of sides, an order is for those in which its names mean something. */
export function checkOrders(
  rows: readonly OrderRow[],
  schema: Schema,
  mistakes: OwnMistake[],
): CheckedOrders {
  const orders: OwnOrder[] = [];
  const tabs = schema.scope.tabs.filter(({ id }) => schema.sides.includes(id));
  const scopes = rows.map((row, index) => {
    const tries = tabs.map((sides) => {
      const found: OwnMistake[] = [];
      const check = new RowCheck(found, ownOrders, index, row);
      const earlier = orders.filter((each) => each.sides === sides);
      return { found, ...checkOrder(check, schema, sides, earlier) };
    });
    const [best] = [...tries].sort((a, b) => a.found.length - b.found.length);
    mistakes.push(...(best?.found ?? []));
    orders.push(...tries.flatMap(({ order }) => order ?? []));
    return best?.scopes ?? {};
  });
  return { orders, scopes };
}

function checkOrder(check: RowCheck<OrderRow>, schema: Schema, sides: Tab, earlier: OwnOrder[]) {
  const { row, index } = check;
  const all = wordingsIn(check, schema.scope.tabs);
  const [first] = all;
  const slots = first?.parts.filter(isBlank).map(({ slot }) => slot) ?? [];
  const scope: Scope = { ...schema.scope, current: sides, slots, dice: true };
  if (!first) return { order: undefined, scopes: { if: scope, cost: scope, do: scope } };
  const prints = all.map(printOf);
  const wordings = all.filter((wording, at) => prints.indexOf(printOf(wording)) === at);
  const twin = earlier.find((each) => each.wordings.some((it) => prints.includes(printOf(it))));
  if (twin) check.complain('order', readsAlike({ order: twin.name }));
  if (!tidy(row.cost + row.do + row.say)) check.complain('do', doesNothing);

  const plain = { ...scope, dice: false };
  const count = (text: string) => checkExpression(text, plain, { is: 'number' });
  const condition = check.notation('if', (text) => checkExpression(text, scope, { is: 'yes/no' }));
  const otherwise = check.notation('otherwise', (text) => checkTemplate(text, scope, 'owner'));
  const cost = check.notation('cost', (text) => checkStatements(text, scope));
  // What was let in Cost is not kept from turn to turn.
  const paid = { ...scope, slots: [...slots, ...(tidy(row.takes) ? [] : (cost?.lets ?? []))] };
  // Mistaken statements leave their lets unknown, for which later cells are not to blame.
  const isPaid = cost !== undefined || !tidy(row.cost);
  const statements = isPaid
    ? check.notation('do', (text) => checkStatements(text, paid))
    : undefined;
  const done = { ...paid, slots: [...paid.slots, ...(statements?.lets ?? [])] };
  const isDone = isPaid && (statements !== undefined || !tidy(row.do));
  const say = isDone
    ? check.notation('say', (text) => checkTemplate(text, done, 'owner'))
    : undefined;
  const [perTurn, takes] = [check.notation('perTurn', count), check.notation('takes', count)];
  const scopes = {
    if: scope,
    otherwise: scope,
    cost: scope,
    do: paid,
    say: done,
    perTurn: plain,
    takes: plain,
  };
  if (!check.isSound) return { order: undefined, scopes };

  const name = fixedWordsOf(first);
  const namesakes = earlier.filter((each) => ruleIdOf(each.name) === ruleIdOf(name)).length;
  const order: OwnOrder = {
    ...diceOf(schema, 'owner', [condition, otherwise, cost, statements, say]),
    rule: ruleIdOf(namesakes ? `${name} ${namesakes + 1}` : name),
    name,
    table: ownOrders,
    index,
    cells: row,
    seenBy: 'owner',
    knownTo: 'everyone',
    sides,
    wordings,
    slots,
    condition,
    otherwise,
    cost,
    statements,
    say,
    perTurn,
    takes,
  };
  return { order, scopes };
}

function fixedWordsOf({ verb, verbAt, parts }: Wording): string {
  const all = [...parts.slice(0, verbAt), verb, ...parts.slice(verbAt)];
  return all.filter((part) => typeof part === 'string').join(' ');
}

/** What two wordings share if the reader, for which words may come in any sequence, cannot tell them apart. */
function printOf({ verb, parts }: Wording): string {
  const prints = parts.map((part) =>
    isBlank(part) ? JSON.stringify(part.slot.type) : telling(part).join(' '),
  );
  return [...telling(verb), ...prints.sort()].join('\n');
}

/** For the GM: the order's cells in a sentence. */
export function orderInWords({ cells }: OwnOrder): Text {
  const said = (['if', 'cost', 'do', 'perTurn', 'takes'] as const).filter((each) =>
    tidy(cells[each] ?? ''),
  );
  const parts = said.map((each) =>
    joined([ownOrders.columns[each].header, tidy(cells[each] ?? '')], ': '),
  );
  return ownOrder({ cells: joined(parts, ' · ') });
}

const doesNothing = words('Write what it does.');
const readsAlike = phrase(
  'This cannot be told from the order “{order}” above. Give it a word of its own.',
);
const ownOrder = phrase('An order of your own. {cells}');
