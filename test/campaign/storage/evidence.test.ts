import { rulebooksAmong } from '../../../src/campaign/storage/in-play';
import { RULEBOOKS } from '../../../src/rulebooks';

function enabledBy(headers: Record<string, string>) {
  const grids = Object.entries(headers).map(([title, header], id) => {
    const names = header.split(', ');
    const row = names.map((name, at) => (at === 0 || /Motto|Notes/.test(name) ? 'Sarn' : 5));
    const cells = [names, row].map((each) => each.map((value) => ({ value })));
    return { tab: { id, title, hidden: false, rowCount: 2, columnCount: names.length }, cells };
  });
  return rulebooksAmong(RULEBOOKS, grids, undefined);
}

test.each([
  [{ Factions: 'Faction' }, ['empire']],
  [{ Factions: 'Faction, Gold, Motto, Notes' }, ['empire']],
  [{ Factions: 'Faction, Funds, Score' }, ['empire']],
  [{ Patrons: 'Patron, Money', Scores: 'Who, Points, Medals' }, ['diaspora']],
  [{ Nations: 'Nation, Gold, Income' }, []],
  [{ Factions: 'Faction, Gold, Grain' }, []],
  [{ Factions: 'Faction, Gold, Food, Income, Upkeep' }, []],
  [{ Nations: 'Nation, Population, Gold, Income' }, []],
  [{ Kingdoms: 'Kingdom, Gold, Grain', Buildings: 'Building, Cost' }, []],
])('%j enable %j', (headers, rulebooks) => {
  expect(enabledBy(headers)).toEqual(rulebooks);
});
