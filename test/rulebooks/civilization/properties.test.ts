/** Crowded little maps, on which everybody moves at random. */
import { range } from '../../../src/engine/collections';
import { orders } from '../../../src/engine/common/orders';
import { randomOf } from '../../../src/engine/dice/random';
import { cellAt } from '../../../src/rulebooks/civilization/tables/cells';
import { nations } from '../../../src/rulebooks/civilization/tables/nations';
import { squads } from '../../../src/rulebooks/civilization/tables/squads';
import { interleaved } from '../../conformance/campaigns';
import { gameAt, scriptedDice } from '../../support/game';
import { CALM, NAMES, squadsIn, world } from './world';

function skirmish(seed) {
  const random = randomOf(scriptedDice(), `skirmish ${seed}`);
  const token = () =>
    random.pick([...'......^re']) +
    (random.chance(0.65)
      ? random.pick([...'RREEP']) + random.between(1, 12) + random.pick([...'iac'])
      : '');
  const map = range(1, 4)
    .map(() => range(1, 4).map(token).join(' '))
    .join('\n');
  let now = world(map, { wars: random.pick(['', 'RE', 'RE EP', 'RE RP EP']) });
  const anywhere = () => cellAt({ x: random.between(0, 3), y: random.between(0, 3) });
  for (const { cell, nation, soldiers, arm } of now.rows(squads)) {
    const to = anywhere();
    const extras = [`settle ${to}`, `move ${cell} ${anywhere()}`, `recruit 2 ${arm} ${cell}`];
    now = now.order(
      nation,
      `move ${random.pick([soldiers, random.between(1, soldiers)])} ${cell} ${to}`,
      random.pick(extras),
    );
  }
  return { before: now, after: now.advance(CALM), random };
}

let games;
beforeAll(() => {
  games = range(1, 60).map(skirmish);
});

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test('the skirmishes hold battles, swaps, blocks, captures and settlements', () => {
  const told = games.flatMap(({ after }) => after.told()).join('\n');
  for (const sign of [/Battle at/, /swaps places/, /kept it out/, / takes /, /settles/])
    expect(told).toMatch(sign);
});

test('civilization/stack: no cell holds two squads, and no soldier changes nation or type', () => {
  const count = (now, { nation, arm }) =>
    sum(
      now.rows(squads).flatMap((it) => (it.nation === nation && it.arm === arm ? it.soldiers : [])),
    );
  for (const { before, after } of games) {
    const cells = after.position.tables[squads.id].map(({ cell }) => cell);
    expect(new Set(cells).size).toBe(cells.length);
    // Two squads in one cell would be written as one, and some kind would gain soldiers from nowhere.
    const raised = after.ledger('civilization/recruit').filter(({ table }) => table === squads.id);
    for (const squad of after.rows(squads)) {
      const own = raised.filter(({ key }) => {
        const there = before.get(squads, key[0]);
        return there.nation === squad.nation && there.arm === squad.arm;
      });
      expect(count(after, squad)).toBeLessThanOrEqual(
        count(before, squad) + sum(own.map(({ change }) => change)),
      );
    }
  }
});

test('every soldier and person is in the ledger, and moving makes or loses none', () => {
  for (const { before, after } of games) {
    for (const [table, stock] of [
      [squads, 'soldiers'],
      [nations, 'population'],
    ]) {
      const held = (now) => sum(now.rows(table).map((row) => row[stock]));
      const lines = after.ledger().filter(({ column }) => column === stock);
      expect(held(before) + sum(lines.map(({ change }) => change))).toBe(held(after));
    }
    expect(sum(after.ledger('civilization/move').map(({ change }) => change))).toBe(0);
  }
});

test('the sequence in which nations submit never matters', () => {
  for (const { before, after, random } of games.slice(0, 20)) {
    const { position, rulebooks } = before;
    const mixed = interleaved(position.tables[orders.id], ({ from }) => from, random);
    const again = gameAt(rulebooks, {
      ...position,
      tables: { ...position.tables, [orders.id]: mixed },
    }).advance(CALM);
    expect(again.told()).toEqual(after.told());
    expect(squadsIn(again)).toEqual(squadsIn(after));
  }
});

test('nor do the nations’ names, unless a lot is drawn', () => {
  const renamed = (text) => text.replaceAll(NAMES.e, 'Zulu');
  const isLot = ({ rule }) => rule === 'civilization/battle';
  for (const { before, after } of games
    .slice(0, 30)
    .filter(({ after }) => !after.outcome.rolls.some(isLot))) {
    const again = gameAt(before.rulebooks, JSON.parse(renamed(JSON.stringify(before.position))));
    expect(squadsIn(again.advance(CALM))).toEqual(squadsIn(after).map(renamed));
  }
});
