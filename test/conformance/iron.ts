/** Additions to Civilization that reach into its tabs, its steps and its orders. */
export const IRON = {
  definitions: {
    columns: [
      ['Nations', 'Iron', 'stock', 'owner', 0, '50 + COUNT([Owned cells])'],
      ['Nations', 'Garrison', 'computed', 'owner', '', '', 'SUM(Squads, Soldiers)'],
      ['Squads', 'Armour', 'stock', 'owner', 0],
      ['Shrines', 'Shrine', 'name', 'everyone'],
      ['Shrines', 'Keeper', 'owner', 'everyone'],
      ['Shrines', 'Pilgrims', 'stock', 'owner', 0],
    ],
    rules: [
      ['Ore', 'opening', 'Nations', '', 'let ore = 2d6; Iron += ore', '{ore}', 'owner'],
      ['Armourers', 'before movement', 'Squads by -Soldiers', 'Nation.Iron > 9', 'Armour += 1'],
      ['Pilgrimage', '', 'Shrines', 'CHANCE(50%)', 'Pilgrims += 1d4', '{Shrine}', 'everyone'],
      ['Neglect', 'end of turn', 'Shrines', 'Pilgrims > 4', 'Keeper.Unrest += 1; remove Shrine'],
    ],
    orders: [
      {
        order: 'consecrate shrine',
        cost: 'Iron -= 2',
        do: 'add Shrines(Keeper = Nation)',
        takes: '1',
      },
    ],
  },
};
