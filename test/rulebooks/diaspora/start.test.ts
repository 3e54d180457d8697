import { randomOf } from '../../../src/engine/dice/random';
import { lineOf } from '../../../src/engine/orders/order';
import { LANGUAGES, say } from '../../../src/engine/text/language';
import { diaspora } from '../../../src/rulebooks/diaspora';
import { diasporas, patrons } from '../../../src/rulebooks/diaspora/tables';
import { game, gameAt, scriptedDice } from '../../support/game';

function demo(language, scale?) {
  const { tables, orders } = diaspora.setup.demo(
    { language, random: randomOf(scriptedDice(), 'demo') },
    scale,
  );
  const filled = Object.fromEntries(tables.map(({ table, rows }) => [table.id, rows]));
  const position = {
    turn: 1,
    language,
    houseRules: {},
    tables: { [diasporas.id]: diasporas.printed(language), ...filled },
  };
  return orders.reduce(
    (soFar, [side, intent]) => soFar.order(side, say(lineOf(intent), language)),
    gameAt([diaspora], position),
  );
}

test('the races are the rulebook’s', () => {
  const printed = game(diaspora)
    .rows(diasporas)
    .map((row) => [
      row.race,
      row.population,
      row.income,
      row.growth,
      row.attack,
      row.defence,
      row.turnOrder,
    ]);
  expect(printed).toEqual([
    ['Dwarves', 100_000, 1.5, 0.075, 1.1, 1.2, 3],
    ['Elves', 100_000, 1.25, 0.05, 1, 1.1, 6],
    ['Goblins', 100_000, 0.5, 0.15, 0.9, 0.8, 2],
    ['Hobbits', 100_000, 1, 0.1, 0.8, 0.9, 5],
    ['Humans', 100_000, 1, 0.1, 1, 1, 4],
    ['Orcs', 100_000, 0.75, 0.125, 1.2, 1.1, 1],
  ]);
});

test('a patron starts with 50,000', () => {
  expect(diaspora.setup.start(['Vasya'])).toMatchObject([
    { table: patrons, rows: [{ patron: 'Vasya', money: 50_000 }] },
  ]);
});

test.each(LANGUAGES)('the demo in %s has a war and no rejected order', (language) => {
  const played = demo(language).advance();
  expect([played.rejections(), played.told('diaspora/battle').length]).toEqual([[], 1]);
});

test('autopilots give no bad order in 20 turns, and play the same game in every language', () => {
  const figures = LANGUAGES.map((language) => {
    let played = demo(language, 1);
    while (played.turn <= 20) {
      played = played.advance({}, { autopilot: true });
      expect(played.rejections()).toEqual([]);
    }
    return [
      played.rows(patrons).map(({ money }) => money),
      played.rows(diasporas).map(({ population }) => population),
    ];
  });
  for (const each of figures) expect(each).toEqual(figures[0]);
});
