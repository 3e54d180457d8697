import { tabsOf } from '../../src/campaign/storage/tables';
import { groupBy } from '../../src/engine/collections';
import { COMMON_HOUSE_RULES } from '../../src/engine/common';
import { targetsOf } from '../../src/engine/effects/notation';
import { intent, lineOf, Rejection, sameOrder } from '../../src/engine/orders/order';
import { parseOrder } from '../../src/engine/orders/parse';
import { special } from '../../src/engine/orders/special';
import { carryOutOrders } from '../../src/engine/play/carry-out';
import { problemsIn } from '../../src/engine/play/check';
import { indexOfStep } from '../../src/engine/rulebook/steps';
import { LANGUAGES, say, spellings } from '../../src/engine/text/language';
import { fold, foldHeading } from '../../src/engine/text/tokens';
import { worldOf } from '../../src/engine/world';
import { RULEBOOKS } from '../../src/rulebooks';
import { cellOf, readCell } from '../../src/workbook/cell';
import { goneColumn } from '../../src/workbook/header';
import { demoPosition } from './campaigns';

const TABLES = tabsOf(RULEBOOKS);

/** The spellings that more than one of these things answers to. */
function shared(things, spellingsOf, folded = foldHeading) {
  const all = things.flatMap((thing) => [...new Set(spellingsOf(thing).map(folded))]);
  return [...groupBy(all, String)].filter(([, same]) => same.length > 1).map(([word]) => word);
}

describe('across rulebooks', () => {
  test('no two tabs share an id, or a name in any language', () => {
    expect(shared(TABLES, ({ id }) => [id])).toEqual([]);
    expect(shared(TABLES, ({ name }) => spellings(name))).toEqual([]);
  });

  test('every tab name fits an .xlsx file and a CSV file’s name', () => {
    const names = TABLES.flatMap(({ name }) => LANGUAGES.map((language) => name[language]));
    expect(names.filter((name) => !/^(?!')[^:\\/?*[\]<>|"]{1,31}(?<!['. ])$/.test(name))).toEqual(
      [],
    );
  });

  test('an order is known by its rule, verb and slots', () => {
    const all = RULEBOOKS.flatMap((each) => each.rules.orders);
    const twins = all.filter((one) => all.filter((other) => sameOrder(one, other)).length > 1);
    expect(twins.map(({ example }) => example.en)).toEqual([]);
  });

  test('no two rulebooks, formulas or house rules share a name', () => {
    const houseRules = [
      COMMON_HOUSE_RULES,
      ...RULEBOOKS.map((each) => each.rules.houseRules),
    ].flat();
    expect(shared(RULEBOOKS, ({ id, name }) => [id, ...spellings(name)])).toEqual([]);
    expect(
      shared(
        RULEBOOKS.flatMap(({ presentation }) => presentation.formulas),
        ({ name }) => [name],
      ),
    ).toEqual([]);
    expect(shared(houseRules, ({ id }) => [id])).toEqual([]);
  });
});

test.each(TABLES)('no two columns of $id share a header in any language', ({ columns }) => {
  const all = [goneColumn, ...Object.values(columns)];
  expect(shared(all, ({ header }) => spellings(header))).toEqual([]);
});

describe.each(RULEBOOKS)('$id', (rulebook) => {
  const { id, tables, sides } = rulebook;
  const { houseRules, orders, decisions = [], steps, lookAhead } = rulebook.rules;
  const rules = rulebook.presentation.ruleTexts;
  const demoWorld = (language) => worldOf(demoPosition([rulebook], language, 'demo'), [rulebook]);

  test('names its rules after itself, and cites no others', () => {
    const pattern = new RegExp(`^${id}/[a-z][a-z-]*$`);
    expect(Object.keys(rules).filter((rule) => !pattern.test(rule))).toEqual([]);
    expect(
      [...orders, ...decisions].map(({ rule }) => rule).filter((rule) => !(rule in rules)),
    ).toEqual([]);
  });

  test('starts each house rule’s id with a rule’s, in the form that the tab is read in', () => {
    const wellFormed = (each) =>
      /^[^.]+\.[^.]/.test(each) && each.split('.')[0] in rules && fold(each) === each;
    expect(houseRules.map((rule) => rule.id).filter((each) => !wellFormed(each))).toEqual([]);
  });

  test('gives each step a plain id of its own', () => {
    const ids = steps.map((step) => step.id);
    expect(ids.filter((each) => !/^[a-z]+(-[a-z]+)*$/.test(each))).toEqual([]);
    expect(shared(ids, (each) => [each])).toEqual([]);
  });

  test('carries out its orders in the step `orders`, and in no other', () => {
    const carrying = steps.filter(({ run }) => run === carryOutOrders);
    expect(carrying.map((step) => step.id)).toEqual(['orders']);
  });

  if (lookAhead) {
    test('looks ahead to one of its steps, and leaves out only earlier ones', () => {
      const earlier = steps.slice(0, indexOfStep(steps, lookAhead.until)).map((step) => step.id);
      expect(earlier).toEqual(expect.arrayContaining(lookAhead.without ?? []));
    });
  }

  test('keys its sides by one public column', () => {
    expect(tables).toContain(sides);
    expect(sides.key.map((name) => sides.columns[name].audience)).toEqual(['public']);
  });

  test('names an owner wherever a column is for one', () => {
    const forOwners = ({ columns }) =>
      Object.values(columns).some(({ audience }) => audience === 'owner');
    expect(
      tables.filter((table) => forOwners(table) && !table.owner).map((table) => table.id),
    ).toEqual([]);
  });

  describe.each(LANGUAGES)('in %s', (language) => {
    const world = demoWorld(language);
    const parsed = (line) => {
      const meaning = parseOrder(line, orders, world);
      return meaning instanceof Rejection ? say(meaning.reason, 'en') : meaning;
    };

    test('has a demo with no problem in it', () => {
      expect(problemsIn(world).map(({ text }) => say(text, 'en'))).toEqual([]);
    });

    test('reads each house rule’s default back from its cell', () => {
      for (const { id: rule, kind, default: value } of houseRules) {
        expect([rule, readCell(kind, cellOf(kind, value, language), world)]).toEqual([rule, value]);
      }
    });

    test('lets a special order name all that an effect can change', () => {
      const [side] = world.sides(rulebook);
      for (const target of Object.values(targetsOf(rulebook))) {
        const effect = `${target[language]} +7`;
        const args = { side, name: 'zz', cost: null, chance: null, effect, duration: 2 };
        const line = say(lineOf(intent(special, args)), language);
        expect(parseOrder(line, [special], world).args).toEqual(args);
      }
    });

    test.each(orders)('reads the example of $verb.en, and its own echo of it', (order) => {
      const meaning = parsed(order.example[language]);
      expect(meaning).toEqual({ order, args: expect.anything() });
      expect(parsed(say(lineOf(meaning), language))).toEqual(meaning);
    });
  });
});
