import { lineOf, Rejection } from '../../../../src/engine/orders/order';
import { OrderReader } from '../../../../src/engine/orders/reading';
import { LANGUAGES, say } from '../../../../src/engine/text/language';
import { diplomacy } from '../../../../src/rulebooks/empire/diplomacy';
import { espionage } from '../../../../src/rulebooks/empire/espionage';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { treaties } from '../../../../src/rulebooks/empire/tables/treaties';
import { CALM, twoRealms } from '../realm';

const reader = new OrderReader(twoRealms().with(factions, { faction: 'Anatolin' }));
const read = (line) => {
  const { meaning, frames } = reader.read('Arden', line);
  if (meaning instanceof Rejection) throw new Error(`${line}: ${say(meaning.reason, 'en')}`);
  expect([...frames]).toEqual([]);
  return meaning;
};
const ours = [...diplomacy.orders, ...espionage.orders];

describe.each(LANGUAGES)('orders of diplomacy and espionage in %s', (language) => {
  test.each(ours.map((order) => [order.verb.en, order]))(
    'the example of %s reads, and reads back',
    (_, order) => {
      const meaning = read(order.example[language]);
      expect(meaning.order).toBe(order);
      expect(Object.values(meaning.args)).toContain('Anatolin');
      expect(read(say(lineOf(meaning), language))).toEqual(meaning);
    },
  );

  test.each([
    'spy from Brenn to Arden',
    'offer pact Brenn diplomatic points 20',
    'plot sabotage Brenn Fenwick',
    'plot information Brenn',
  ])('%s reads back', (line) => {
    expect(read(say(lineOf(read(line)), language))).toEqual(read(line));
  });
});

test('autopilots make treaties and plot, with no order of theirs rejected', () => {
  let game = twoRealms().with(factions, { faction: 'Cael' });
  const given = [];
  for (let turn = 1; turn <= 30; turn++) {
    game = game.advance(CALM, { autopilot: true });
    given.push(...game.outcome.orders.filter(({ intent }) => ours.includes(intent?.order)));
  }
  expect(
    given.filter(({ state }) => state === 'rejected').map(({ outcome }) => say(outcome, 'en')),
  ).toEqual([]);
  expect(game.rows(treaties)).not.toEqual([]);
  expect(given.map(({ intent }) => intent.order.rule)).toContain('empire/plots');
});
