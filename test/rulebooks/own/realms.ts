import { ownGame } from '../../support/own';

export const COLUMNS = [
  ['Factions', 'Faction', 'side', 'everyone'],
  ['Factions', 'Gold', 'stock', 'owner', 0],
  ['Factions', 'Grain', 'stock', 'owner', 0, 60],
  ['Factions', 'Iron', 'stock', 'owner', 0],
  ['Factions', 'Armies', 'stock', 'everyone', 0],
  ['Factions', 'Income', 'computed', 'owner', '', '', 'SUM(Regions, Tax)'],
  ['Factions', 'Mood', 'one of: Poor, Stable, Booming', 'everyone'],
  ['Factions', 'Plot', 'number'],
  ['Regions', 'Region', 'name', 'everyone'],
  ['Regions', 'Owner', 'owner', 'everyone'],
  ['Regions', 'Tax', 'number', 'everyone'],
  ['Regions', 'Farms', 'number', 'everyone'],
  ['Regions', 'Mine', 'yes/no', 'everyone'],
  ['Forts', 'Fort', 'name', 'everyone'],
  ['Forts', 'Owner', 'owner', 'everyone'],
  ['Forts', 'Place', 'Regions', 'everyone'],
  ['Forts', 'Walls', 'stock', 'owner', 1, 10],
];

export const TABS = {
  Factions: [
    ['Faction', 'Gold', 'Grain', 'Iron', 'Armies', 'Mood', 'Plot'],
    ['Sarn', 30, 4, 0, 5, 'Poor', 7],
    ['Nordmark', 100, 50, 4, 3, 'Stable', 9],
  ],
  Regions: [
    ['Region', 'Owner', 'Tax', 'Farms', 'Mine'],
    ['Hollow', 'Nordmark', 20, 2, 'yes'],
    ['Fen', 'Nordmark', 10, 3, 'no'],
    ['Dune', 'Sarn', 25, 1, 'yes'],
  ],
};

/** Two factions and three regions, with whatever more a test defines. */
export function realms({ columns = [], tabs = {}, language = 'en', ...more } = {}) {
  const definitions = { columns: [...COLUMNS, ...columns], ...more };
  return ownGame({ definitions, tabs: { ...TABS, ...tabs }, language });
}

/** A rule for each faction. */
export const each = (statements, cells = {}) => ({
  rule: 'Test',
  forEach: 'Factions',
  do: statements,
  ...cells,
});
