/** What is particular to each rulebook's orders, on its demo. */
import { LANGUAGES, say, spellings } from '../../../src/engine/text/language';
import { fold } from '../../../src/engine/text/tokens';
import { worldOf } from '../../../src/engine/world';
import { RULEBOOKS } from '../../../src/rulebooks';
import { armies, troops } from '../../../src/rulebooks/empire/tables/armies';
import { units } from '../../../src/rulebooks/empire/tables/units';
import { creatures, items, traits } from '../../../src/rulebooks/islands/tables/creatures';
import { demoPosition } from '../../conformance/campaigns';
import { sky, spent } from '../../rulebooks/islands/sky';
import { gameAt } from '../../support/game';
import { readPost, verdicts } from './post';

function demo(id, language = 'en') {
  const rulebooks = RULEBOOKS.filter((each) => each.id === id);
  const position = demoPosition(rulebooks, language, 'reading');
  return gameAt(rulebooks, { ...position, tables: { ...position.tables, orders: [] } });
}

describe.each(RULEBOOKS)('$id', (rulebook) => {
  test.each(LANGUAGES)(
    'in %s, the vocabulary has words for every order, and for no other',
    (language) => {
      const verbs = new Set(rulebook.rules.orders.map(({ verb }) => verb.en));
      expect(new Set(Object.keys(rulebook.rules.reading.vocabulary[language].orders))).toEqual(
        verbs,
      );
    },
  );

  test('the vocabulary’s things are the game’s', () => {
    const slots = rulebook.rules.orders.flatMap((order) => Object.values(order.slots));
    const terms = [
      ...slots.flatMap(({ field, led }) => [field.choices ?? [], led?.by ?? []].flat()),
      ...rulebook.tables.flatMap(({ known = [] }) => known),
    ];
    const names = new Set(terms.flatMap(spellings).map(fold));
    const listed = LANGUAGES.flatMap((each) =>
      Object.keys(rulebook.rules.reading.vocabulary[each].things),
    );
    expect(listed.filter((name) => !names.has(fold(name)))).toEqual([]);
  });

  test.each(LANGUAGES)('in %s, each order of the demo is sure beside a greeting', (language) => {
    const position = demoPosition([rulebook], language, 'reading');
    const world = worldOf(position, [rulebook]);
    for (const { from, order } of position.tables.orders) {
      const sure = readPost(world, from, `Hello! ${order}`).filter(({ reading }) => reading);
      expect(sure.map(({ reading }) => say(reading.line, language).replaceAll('"', ''))).toEqual([
        order,
      ]);
    }
  });
});

describe('islands/create coins no name unasked', () => {
  const suggestions = (line) =>
    readPost(sky(), 'Arden', line).flatMap(({ state, readings }) =>
      state === 'suggested' ? readings.map((each) => say(each.line, 'en')) : state,
    );

  test.each([
    ['create sword', ['craft "Sword"', 'create "Sword"']],
    ['create 5 Zorg', ['create 5 "Zorg"', 'craft 5 "Zorg"']],
    ['Создаю 20 луков', ['craft 20 "Лук"', 'create 20 "Лук"']],
    ['Создаю 30 орков', ['create 30 "Орк"']],
    ['Создаю меч для Арии', ['craft "Меч"', 'create "Меч"']],
  ])('%j is only suggested', (line, expected) => {
    expect(suggestions(line).slice(0, expected.length)).toEqual(expected);
    const after = sky().order('Arden', line).advance();
    expect(after.where(creatures, 'island', 'Arden')).toHaveLength(1);
  });

  test('a champion’s name is sure', () => {
    const after = sky().order('Arden', 'Создаю чемпионку Лилит').advance();
    expect(after.get(creatures, 'Лилит', 'Arden').champion).toBe(true);
  });

  test('islands/items: a plain item has no bonus, and costs 1 AP', () => {
    const after = sky().order('Arden', 'craft 20 "Rope"').advance();
    expect(after.get(items, 'Rope', 'Arden')).toMatchObject({ count: 20, boost: null, bonus: 0 });
    expect(spent(after)).toBe(20);
  });

  test.each(['Дарую Арии свойство Крылья', 'grant the Wings trait to my Aria'])(
    'islands/traits: %j grants the listed trait for its 5 AP',
    (line) => {
      const after = sky().order('Arden', line).advance();
      expect(after.rows(traits)).toMatchObject([
        { creature: 'Aria', trait: 'Wings', awaited: false },
      ]);
      expect(spent(after)).toBe(5);
    },
  );
});

test('islands/training: points that are noted beside a level are its price', () => {
  const line = 'Train Grom’s System magic 10 -> 11 (11 learning points)';
  expect(verdicts(readPost(demo('islands'), 'Cinder Rock', line))).toEqual([
    'train Grom System magic to 11',
  ]);
});

test('islands/create: raising another island’s champion makes no namesake', () => {
  const read = readPost(demo('islands'), 'Mistwood', 'raise Grom Magic 1');
  expect(read.map(({ state }) => state)).toEqual(['suggested']);
});

test('empire/armies: one muster takes several kinds of unit, and leaves the rest', () => {
  const start = demo('empire');
  const [{ faction, region }] = start.rows(units);
  const reserves = [
    { faction, region, unit: 'Militia', count: 3 },
    { faction, region, unit: 'Knights', count: 2 },
  ];
  const after = start
    .with(units, ...reserves)
    .order(faction, `Form an army in ${region} from 2 militia and 1 knight`)
    .advance();
  const { army } = after.where(armies, 'faction', faction).at(-1);
  const ranks = after.where(troops, 'faction', faction).filter((row) => row.army === army);
  expect(ranks.map(({ unit, count }) => `${count} ${unit}`)).toEqual(['1 Knights', '2 Militia']);
  expect(reserves.map(({ unit }) => after.get(units, faction, unit, region).count)).toEqual([1, 1]);
});

test('an army that is named once serves the rest of its sentence, or the lines under it', () => {
  const world = demo('empire');
  const expected = ['drill army 2', 'retreat army 2 under 35'];
  expect(verdicts(readPost(world, 'Anatolin', 'Army 2: drill, retreat below 35'))).toEqual(
    expected,
  );
  expect(verdicts(readPost(world, 'Anatolin', 'Army 2:\ndrill\nretreat below 35'))).toEqual(
    expected,
  );
});

test('a noted price is handed on, and a balance is not', () => {
  const prices = (line) => readPost(demo('empire'), 'Anatolin', line).map(({ price }) => price);
  expect(prices('Recruit 3 Archers (60 funds)')).toEqual([60]);
  expect(prices('궁병 3기 모집 (자금 60, 인력 240)')).toEqual([60]);
  expect(prices('행정력 150으로 안정도 상승')).toEqual([150]);
  expect(prices('Recruit 3 Archers (440 left)')).toEqual([undefined]);
});
