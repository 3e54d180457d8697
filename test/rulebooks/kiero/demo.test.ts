import { range, say } from '../../../src/engine';
import { effects } from '../../../src/engine/common/effects';
import { randomOf } from '../../../src/engine/dice/random';
import { lineOf } from '../../../src/engine/orders/order';
import { LANGUAGES } from '../../../src/engine/text/language';
import { visibleRows } from '../../../src/engine/view';
import { kiero } from '../../../src/rulebooks/kiero';
import { harvest } from '../../../src/rulebooks/kiero/harvest/table';
import { domains } from '../../../src/rulebooks/kiero/tables/domains';
import { hexes } from '../../../src/rulebooks/kiero/tables/hexes';
import { foodPerFamily, raidsDestroyStores } from '../../../src/rulebooks/kiero/tables/house-rules';
import { gameAt, scriptedDice } from '../../support/game';
import { farm, valmont } from './realm';

const founding = (language) => ({ language, random: randomOf(scriptedDice(), 'founding') });

function gameOf(filled, language = 'en', arrange = (rows) => rows) {
  const printed = kiero.tables.map((table) => ({ table, rows: table.printed?.(language) ?? [] }));
  const tables = Object.fromEntries(
    [...printed, ...filled].map(({ table, rows }) => [table.id, arrange(rows)]),
  );
  return gameAt([kiero], { turn: 1, language, tables, houseRules: {} });
}

function demo(language, scale?, arrange?) {
  const { tables, orders } = kiero.setup.demo(founding(language), scale);
  return orders.reduce(
    (realm, [side, intent]) => realm.order(side, say(lineOf(intent), language)),
    gameOf(tables, language, arrange),
  );
}

const fly = (realm, turns) =>
  range(1, turns).reduce((played) => played.advance({}, { autopilot: true }), realm);

describe('the demo', () => {
  test.each([
    [undefined, 3, 12],
    [1, 10, 200],
    [3, 30, 600],
  ])('at scale %s has %d domains and %d hexes', (scale, sides, land) => {
    const realm = demo('en', scale);
    expect([realm.rows(domains).length, realm.rows(hexes).length]).toEqual([sides, land]);
    expect(realm.advance().rejections()).toEqual([]);
  });

  test.each(LANGUAGES)(
    'gives the same harvests in %s, with every blank of its report filled',
    (language) => {
      const played = fly(demo(language), 3);
      expect(played.rows(harvest)).toEqual(fly(demo('en'), 3).rows(harvest));
      expect(demo(language).advance().told(undefined, language).join()).not.toMatch(
        /[{}]|undefined|NaN/,
      );
    },
  );

  test('plays the same with every tab upside down', () => {
    const [upright, reversed] = [undefined, (rows) => [...rows].reverse()].map((arrange) =>
      fly(demo('en', 1, arrange), 2),
    );
    expect(reversed.told()).toEqual(upright.told());
    expect(reversed.rows(harvest)).toEqual(upright.rows(harvest));
  });

  test('tells 200 hexes in a few sentences a domain', () => {
    const { events } = demo('en', 1).advance().outcome;
    expect(events.filter(({ rule }) => rule.startsWith('kiero/')).length).toBeLessThanOrEqual(
      6 * 10,
    );
  });
});

test('a new game harvests with no orders, and the autopilot is never rejected', () => {
  const realm = gameOf(
    kiero.setup.start(
      range(1, 28).map((n) => `Domain ${n}`),
      founding('en'),
    ),
  );
  expect(new Set(realm.rows(hexes).map(({ hex }) => hex)).size).toBe(28 * 5);
  expect(realm.advance().rows(harvest)).toHaveLength(28);
  expect(fly(realm, 1).rejections()).toEqual([]);
  expect(fly(realm, 3).rejections()).toEqual([]);
});

describe('secrets', () => {
  const play = ({ families, food, assigned, stewardship, effect }) =>
    valmont({ families, food, stewardship, raid: 'large', gods: 'cursed' }, farm('A1'))
      .with(effects, { side: 'Valmont', name: 'Plot', effect })
      .houseRule(foodPerFamily, 1)
      .houseRule(raidsDestroyStores, true)
      .order('Valmont', `assign A1 food ${assigned}`, 'assign A1 goods 99999')
      .advance({ 'kiero/stewardship': stewardship });

  test('the public sees the same, whatever the stores, the idle, the steward and the effects', () => {
    const seen = (played) => {
      const open = (items) => items.filter(({ audience }) => audience === 'public');
      const { events, rolls, ledger } = played.outcome;
      return {
        events: open(events).map(({ text }) => say(text, 'en')),
        rolls: open(rolls).map((roll) => ({ ...roll, outcome: say(roll.outcome, 'en') })),
        ledger: open(ledger),
        tabs: kiero.tables.map((table) => visibleRows(played, { sides: [] }, table)),
      };
    };
    const poor = seen(
      play({ families: 9000, food: 0, assigned: 7000, stewardship: 5, effect: 'quality +50%' }),
    );
    const rich = seen(
      play({ families: 2000, food: 50000, assigned: 2000, stewardship: 16, effect: 'goods +1' }),
    );
    expect(poor).toEqual(rich);
    expect(poor.events).toHaveLength(3);
  });

  test('the owner sees all the rest', () => {
    const { events, rolls, ledger } = play({
      families: 9000,
      food: 10,
      assigned: 7000,
      stewardship: 5,
      effect: 'quality +1',
    }).outcome;
    for (const { audience } of [...events, ...rolls, ...ledger]) {
      expect(['public', { sides: ['Valmont'] }]).toContainEqual(audience);
    }
  });
});
