import { say } from '../../../src/engine';
import { worldOf } from '../../../src/engine/world';
import { empire } from '../../../src/rulebooks/empire';
import { factions } from '../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../src/rulebooks/empire/tables/regions';
import { demoPosition } from '../../conformance/campaigns';
import { gameAt } from '../../support/game';

const start = () => gameAt([empire], demoPosition([empire], 'en', 'test'));

function befell(name, before, script) {
  const { outcome, position } = before.advance(script);
  const chance = empire.presentation.chances.find((each) => say(each.name, 'en') === name);
  return chance.befell({ ...outcome, before, after: worldOf(position, [empire]) });
}

test('a revolt is counted when its roll comes up, and not otherwise', () => {
  const [{ faction }] = start().rows(factions);
  const divided = start().edit(factions, faction, { unity: -50 });
  expect(befell('Religious revolt', divided, { 'empire/religion': 1 })).toEqual([faction]);
  expect(befell('Religious revolt', divided, { 'empire/religion': 100 })).toEqual([]);
});

test('unrest is counted for the faction whose region it is', () => {
  const { region, faction } = start()
    .rows(regions)
    .find((row) => row.faction && row.kind === 'land');
  const restless = start().edit(regions, region, { control: -60 });
  expect(befell('Unrest', restless, { 'empire/unrest': 1 })).toContain(faction);
});

test('a famine is a shortage of food', () => {
  const [{ faction }] = start().rows(factions);
  const barren = start()
    .where(regions, 'faction', faction)
    .reduce((game, { region }) => game.edit(regions, region, { faction: null }), start());
  expect(befell('Famine', barren.edit(factions, faction, { food: 1e6 }))).toEqual([]);
  expect(befell('Famine', barren.edit(factions, faction, { food: 0 }))).toEqual([faction]);
});
