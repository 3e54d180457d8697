/** Diaspora's influence, growth and income, written wholly in cells, against the rulebook's own. */
import { range } from '../../../../src/engine/collections';
import { randomOf } from '../../../../src/engine/dice/random';
import { diaspora } from '../../../../src/rulebooks/diaspora';
import { diasporas, influence, patrons } from '../../../../src/rulebooks/diaspora/tables';
import { gameAt, scriptedDice } from '../../../support/game';
import { cell, column, ownGame } from '../../../support/own';

const computed = (tab, header, formula) => [tab, header, 'computed', '', '', '', formula];

const definitions = {
  columns: [
    ['Patrons', 'Patron', 'side'],
    ['Patrons', 'Money', 'stock', 'owner', '0'],
    ['Races', 'Race', 'name', 'everyone'],
    ['Races', 'Population', 'stock', 'everyone', '0'],
    ['Races', 'Income', 'percent', 'everyone'],
    ['Races', 'Growth', 'percent', 'everyone'],
    ['Races', 'Pot', 'number'],
    ['Stakes', 'Patron', 'owner', 'owner'],
    ['Stakes', 'Race', 'Races', 'owner'],
    ['Stakes', 'Share', 'number', 'owner'],
    ['Stakes', 'Invested', 'number', 'owner'],
    computed(
      'Stakes',
      'New share',
      'IF(Race.Population = 0, 0, IF(Race.Pot = 0, Share, Kept * Share + (1 - Kept) * Invested / Race.Pot))',
    ),
  ],
  constants: [
    { name: 'Elders', is: 'percent', value: 0.1 },
    { name: 'Kept', is: 'percent', value: 0.5 },
  ],
  orders: [
    {
      order: 'invest {people: Races} {amount: number}',
      if: 'AND(people.Population > 0, amount > 0)',
      cost: 'Money -= amount',
      do: `if COUNT(Stakes, Race = people) = 0: add Stakes(Patron = Patron, Race = people)
let stake = FIND(Stakes, Race = people)
stake.Invested += amount`,
    },
  ],
  rules: [
    {
      rule: 'Elders',
      forEach: 'Races',
      do: 'Pot = Population * Income * Elders + SUM(Stakes, Invested)',
    },
    { rule: 'Growth', forEach: 'Races', do: 'Population = FLOOR(Population * (1 + Growth))' },
    {
      rule: 'Income',
      forEach: 'Stakes',
      do: 'Patron.Money += FLOOR(Race.Population * Race.Income * [New share])',
    },
    { rule: 'Influence', forEach: 'Stakes', do: 'Share = [New share]; Invested = 0' },
  ],
};

test.each(range(1, 25))(
  'random game %i has the same money, peoples and shares for eight turns',
  (seed) => {
    const random = randomOf(scriptedDice({}, seed), 'diaspora in cells');
    const races = ['Dwarves', 'Elves', 'Goblins', 'Orcs'].map((race, at) => ({
      race,
      population: random.pick([3, 60_000, random.between(1000, 200_000)]),
      income: random.between(0, 40) / 20,
      growth: random.between(-12, 12) / 100,
      attack: 1,
      defence: 1,
      turnOrder: at,
    }));
    const purses = ['Ash', 'Birch', 'Cedar'].map((patron) => [
      patron,
      random.between(5000, 90_000),
    ]);

    let printed = gameAt([diaspora], { turn: 1, language: 'en', tables: {}, houseRules: {} })
      .with(diasporas, ...races)
      .with(patrons, ...purses.map(([patron, money]) => ({ patron, money })));
    let written = ownGame({
      definitions,
      tabs: {
        Patrons: [['Patron', 'Money'], ...purses],
        Races: [
          ['Race', 'Population', 'Income', 'Growth'],
          ...races.map(({ race, population, income, growth }) => [
            race,
            population,
            `${Math.round(income * 100)}%`,
            growth,
          ]),
        ],
      },
    });

    for (let turn = 1; turn <= 8; turn++) {
      for (const { patron, money } of printed.rows(patrons)) {
        // Nobody spends all they have, and so nobody is driven out. The last is more than they can pay.
        const amounts = [
          ...range(1, 3).map(() => random.between(0, Math.floor(money / 4))),
          money + 1,
        ];
        const orders = amounts.map((amount) => `invest ${random.pick(races).race} ${amount}`);
        [printed, written] = [printed.order(patron, ...orders), written.order(patron, ...orders)];
      }
      [printed, written] = [printed.advance(), written.advance()];

      expect(column(written, 'Patrons', 'Money')).toEqual(
        printed.rows(patrons).map(({ money }) => money),
      );
      expect(column(written, 'Races', 'Population')).toEqual(
        printed.rows(diasporas).map(({ population }) => population),
      );
      const held = printed.rows(influence);
      expect(column(written, 'Stakes', 'Share').filter(Boolean)).toHaveLength(held.length);
      // The rulebook cuts a share to 15 decimals.
      for (const { patron, race, share } of held)
        expect(cell(written, 'Stakes', [patron, race], 'Share')).toBeCloseTo(share, 13);
    }
  },
);
