// GMs' sheets and players' habits hold the names of earlier releases. A translator who changes one
// keeps the old as a further spelling: see docs/translating.md. Never take a name out of names.json.
import { tabsOf } from '../../src/campaign/storage/tables';
import { special } from '../../src/engine/orders/special';
import { Lexicon } from '../../src/engine/text/lexicon';
import { RULEBOOKS } from '../../src/rulebooks';
import { findHeader, GONE, goneColumn } from '../../src/workbook/header';
import { isNameOf } from '../../src/workbook/locate';
import frozen from './names.json';

const TABLES = tabsOf(RULEBOOKS);
const ORDERS = [special, ...RULEBOOKS.flatMap(({ rules }) => rules.orders)];

describe.each(Object.entries(frozen.tabs))('%s', (id, { names, headers, choices = {} }) => {
  const table = TABLES.find((each) => each.id === id);
  const columns = { ...table.columns, [GONE]: goneColumn };

  test('is still found by each of its names', () => {
    expect(names.filter((name) => !isNameOf(table, name))).toEqual([]);
  });

  test('still has each column under each of its headers', () => {
    const unread = Object.entries(headers).flatMap(([column, spellings]) => {
      const others = Object.keys(columns).filter((other) => other !== column);
      const rest = others.map((other) => ({ value: columns[other].header.en }));
      const isRead = (value) => findHeader(table, [[{ value }, ...rest]]).columns.get(column) === 0;
      return spellings.filter((spelling) => !isRead(spelling));
    });
    expect(unread).toEqual([]);
  });

  test('still reads each word that a dropdown wrote', () => {
    const unread = Object.entries(choices).flatMap(([column, lists]) => {
      const lexicon = new Lexicon();
      for (const choice of columns[column].kind.choices) lexicon.addTerm(choice, choice);
      return lists.flatMap(([english, ...others]) =>
        others.filter((word) => {
          const [meant] = lexicon.named(english);
          return !meant || !lexicon.named(word).includes(meant);
        }),
      );
    });
    expect(unread).toEqual([]);
  });
});

test.each(frozen.verbs)('$rule is still ordered by each of its verbs', ({ rule, verbs }) => {
  const lexicon = new Lexicon();
  for (const order of ORDERS) if (order.rule === rule) lexicon.addTerm(order.verb, order);
  const [meant] = lexicon.named(verbs[0]);
  expect(meant).toBeDefined();
  expect(verbs.filter((verb) => !lexicon.named(verb).includes(meant))).toEqual([]);
});
