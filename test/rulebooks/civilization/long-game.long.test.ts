import { randomOf } from '../../../src/engine/dice/random';
import { civilization } from '../../../src/rulebooks/civilization';
import { lands } from '../../../src/rulebooks/civilization/tables/lands';
import { nationNames, nations } from '../../../src/rulebooks/civilization/tables/nations';
import { game, scriptedDice } from '../../support/game';

test('twelve nations play a new game for 60 turns on autopilot', () => {
  const sides = nationNames.map(({ en }) => en);
  const founding = { language: 'en', random: randomOf(scriptedDice(), 'twelve') };
  let now = civilization.setup
    .start(sides, founding)
    .reduce((built, { table, rows }) => built.with(table, ...rows), game(civilization));
  const [told, rejected] = [[], []];
  let given = 0;
  while (now.turn <= 60) {
    now = now.advance({}, { autopilot: true });
    told.push(...now.told());
    rejected.push(...now.rejections());
    given += now.outcome.orders.length;
  }

  expect(now.problems()).toEqual([]);
  expect(rejected.length > given / 100 ? rejected.slice(0, 10) : []).toEqual([]);
  const milestones = [
    /settles/,
    /build .+ Paid/,
    /Researched/,
    /begin to trade/,
    /declares war/,
    /^Battle at/,
    /takes .+ from/,
    /make peace/,
  ];
  expect(milestones.filter((each) => !told.some((line) => each.test(line)))).toEqual([]);
  expect(now.rows(lands).length).toBeGreaterThan(400);
  expect(now.rows(nations).filter(({ population }) => population > 1000).length).toBeGreaterThan(5);
});
