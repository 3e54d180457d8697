/** Kiero's harvest, written wholly in cells, against the rulebook's own. */
import { range } from '../../../../src/engine/collections';
import { randomOf } from '../../../../src/engine/dice/random';
import { kiero } from '../../../../src/rulebooks/kiero';
import { domains } from '../../../../src/rulebooks/kiero/tables/domains';
import { hexes } from '../../../../src/rulebooks/kiero/tables/hexes';
import {
  foodPerFamily,
  raidsDestroyStores,
} from '../../../../src/rulebooks/kiero/tables/house-rules';
import { game, scriptedDice } from '../../../support/game';
import { cell, ownGame } from '../../../support/own';

const RESOURCES = ['food', 'goods', 'materials'];
const lines = (each) => RESOURCES.map(each).join('\n');
const listed = (tab, ...columns) => columns.map((column) => [tab, ...column.split(' is ')]);

const columns = [
  ...listed('Domains', 'Domain is side', 'Families is number', 'Steward is number'),
  ...listed('Domains', 'Raid is Raids', 'Gods is Favours', 'Fortune is number'),
  ...RESOURCES.map((resource) => ['Domains', resource, 'stock', 'owner', '0']),
  ...listed('Plots', 'Plot is name', 'Holder is owner', 'Crop is one of: food, goods, materials'),
  ...listed('Plots', 'Potential is number', 'Assigned is number', 'Quality is number'),
  ['Plots', 'Workers', 'computed', '', '', '', 'MIN(Assigned, FLOOR(100 * Potential))'],
  ['Plots', 'Net', 'computed', '', '', '', 'Workers * (Quality - 0.3)'],
  ...listed('Raids', 'Raid is name', 'Modifier is number', 'Loss is percent'),
  ...listed('Favours', 'Favour is name', 'Modifier is number'),
  ...listed('Memories', 'After is name', 'Modifier is number'),
  ...listed('Yields', 'Roll is name', 'Quality is number'),
];

const rules = [
  { rule: 'Fortunes', forEach: 'Domains', do: 'Fortune = Raid.Modifier + Gods.Modifier' },
  { rule: 'Steward', forEach: 'Domains', if: 'Steward > 0', do: 'Fortune += Steward - 3d6' },
  {
    rule: 'Plunder',
    forEach: 'Domains',
    if: '[Raids destroy stores]',
    do: lines((store) => `${store} -= FLOOR(${store} * Raid.Loss * 10000) / 10000`),
  },
  { rule: 'Peace', forEach: 'Domains', do: 'Raid = "none"' },
  { rule: 'Fallow', forEach: 'Plots', if: 'Workers = 0', do: 'Quality = 1' },
  {
    rule: 'Quality',
    forEach: 'Plots',
    if: 'Workers > 0',
    do: `let total = 3d6 + Holder.Fortune + LOOKUP(Memories, Quality).Modifier
Quality = LOOKUP(Yields, MAX(3, total)).Quality`,
  },
  {
    rule: 'Stores',
    forEach: 'Domains',
    do: `food += SUM(Plots, Net, Crop = "food") - Families * [Food per family]
goods += SUM(Plots, Net, Crop = "goods")
materials += SUM(Plots, Net, Crop = "materials")`,
  },
];

// prettier-ignore
const PRINTED = {
  Raids: [['Raid', 'Modifier', 'Loss'], ['none', 0, 0], ['small', -2, 0.1], ['large', -4, 0.25], ['invasion', -8, 0.5]],
  Favours: [['Favour', 'Modifier'], ['none', 0], ['blessed', 1], ['cursed', -1]],
  Memories: [['After', 'Modifier'], ['0.1', -4], ['0.5', -2], ['1', 0], ['1.5', 2], ['2', 4]],
  Yields: [['Roll', 'Quality'], [3, 0.1], [4, 0.5], [9, 1], [13, 1.5], [18, 2]],
};

test.each(range(1, 25))(
  'random game %i has the same stores and qualities for six turns',
  (seed) => {
    const random = randomOf(scriptedDice({}, seed), 'kiero in cells');
    const [eaten, plundered] = [random.pick([0, 0.25, 0.6]), random.pick([true, false])];
    const realms = ['North', 'South', 'West'].map((domain) => ({
      domain,
      families: random.between(9000, 12_000),
      stewardship: random.pick([null, 6, 10, 13, 17]),
      raid: random.pick(['none', 'small', 'large', 'invasion']),
      gods: random.pick(['none', 'blessed', 'cursed']),
      ...Object.fromEntries(RESOURCES.map((store) => [store, random.between(0, 30_000) / 10])),
    }));
    const land = range(1, 9).map((n) => ({
      hex: `A${n}`,
      domain: realms[n % 3].domain,
      terrain: 'Plain',
    }));
    const plots = land.flatMap((hex) =>
      RESOURCES.map((crop) => {
        const [potential, families] = [
          random.between(0, 24) / 2,
          random.pick([0, 1, 1]) * random.between(1, 1000),
        ];
        const quality = random.pick([0.1, 0.5, 1, 1.5, 2]);
        Object.assign(hex, {
          [`${crop}Potential`]: potential,
          [`${crop}Families`]: families,
          [`${crop}Quality`]: quality,
        });
        return [`${hex.hex} ${crop}`, hex.domain, crop, potential, families, quality];
      }),
    );

    let printed = game(kiero)
      .with(domains, ...realms)
      .with(hexes, ...land)
      .houseRule(foodPerFamily, eaten)
      .houseRule(raidsDestroyStores, plundered);
    const constants = [
      { name: 'Food per family', is: 'number', value: eaten },
      { name: 'Raids destroy stores', is: 'yes/no', value: plundered },
    ];
    let written = ownGame({
      definitions: { columns, rules, constants },
      tabs: {
        ...PRINTED,
        Domains: [
          ['Domain', 'Families', 'Steward', 'Raid', 'Gods', ...RESOURCES],
          ...realms.map(Object.values),
        ],
        Plots: [['Plot', 'Holder', 'Crop', 'Potential', 'Assigned', 'Quality'], ...plots],
      },
    });

    for (let turn = 1; turn <= 6; turn++) {
      const script = Object.fromEntries([
        ...realms.flatMap(({ domain }) =>
          sameRoll(`kiero/stewardship ${domain}`, `own/steward ${domain}`),
        ),
        ...plots.flatMap(([plot]) => sameRoll(`kiero/quality ${plot}`, `own/quality ${plot}`)),
      ]);
      [printed, written] = [printed.advance(script), written.advance(script)];
      expect(
        realms.map(({ domain }) =>
          RESOURCES.map((store) => cell(written, 'Domains', domain, store)),
        ),
      ).toEqual(
        realms.map(({ domain }) => RESOURCES.map((store) => printed.get(domains, domain)[store])),
      );
      expect(plots.map(([plot]) => cell(written, 'Plots', plot, 'Quality'))).toEqual(
        plots.map(
          ([plot, , crop]) => printed.get(hexes, plot.split(' ')[0])[`${crop}Quality`] ?? 1,
        ),
      );
    }

    function sameRoll(...labels) {
      const total = random.between(3, 18);
      return labels.map((label) => [label, total]);
    }
  },
);
