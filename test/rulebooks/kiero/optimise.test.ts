import { range } from '../../../src/engine';
import { effects } from '../../../src/engine/common/effects';
import { randomOf } from '../../../src/engine/dice/random';
import { hexes, plotsOf } from '../../../src/rulebooks/kiero/tables/hexes';
import {
  familiesPerPoint,
  foodPerFamily,
  totalIsPotential,
} from '../../../src/rulebooks/kiero/tables/house-rules';
import { scriptedDice } from '../../support/game';
import { farm, hex, valmont } from './realm';

const placed = (played) =>
  Object.fromEntries(
    plotsOf(played.rows(hexes))
      .filter(({ families }) => families)
      .map(({ hex: { hex }, resource, families }) => [`${hex} ${resource}`, families]),
  );
const after = (realm, ...lines) => placed(realm.order('Valmont', ...lines).advance());

// The rulebook again, die by die, sharing no code with the rules under test.
const D6 = range(1, 6);
const THREE_D6 = D6.flatMap((a) => D6.flatMap((b) => D6.map((c) => a + b + c)));
const LAST = { 0.1: -4, 0.5: -2, 1: 0, 1.5: 2, 2: 4 };
const RAID = { none: 0, small: -2, large: -4, invasion: -8 };
const DESERT = { food: -1, goods: 0, materials: 3 };
const qualityAt = (roll) =>
  roll <= 3 ? 0.1 : roll <= 8 ? 0.5 : roll <= 12 ? 1 : roll <= 17 ? 1.5 : 2;
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** For each plot, the expected net output of 0, 1, 2... families, when a point employs one. */
function outputs(domain, plots) {
  const margins =
    domain.stewardship === null ? [0] : THREE_D6.map((roll) => domain.stewardship - roll);
  return plots.map(({ resource, potential, lastQuality }) => {
    const modifier = LAST[lastQuality] + RAID[domain.raid];
    const net =
      mean(
        margins.map((margin) => mean(THREE_D6.map((roll) => qualityAt(roll + margin + modifier)))),
      ) - 0.3;
    const rooms = potential === null ? D6.map((face) => face + DESERT[resource]) : [potential];
    return range(0, domain.families).map((n) => net * mean(rooms.map((room) => Math.min(n, room))));
  });
}

function bruteForce([first, ...rest], families) {
  if (!first) return 0;
  return Math.max(...range(0, families).map((n) => first[n] + bruteForce(rest, families - n)));
}

describe('kiero/workers: optimise', () => {
  test.each(range(1, 60))(
    'equals the best of every possible placing, in random case %d',
    (seed) => {
      const random = randomOf(scriptedDice(), `case ${seed}`);
      const domain = {
        families: random.between(1, 9),
        stewardship: random.pick([null, 4, 10, 16]),
        raid: random.pick(Object.keys(RAID)),
      };
      const weights = {
        food: random.between(1, 3),
        goods: random.between(0, 3),
        materials: random.between(0, 3),
      };
      const cells = () =>
        Object.fromEntries(
          Object.keys(weights).flatMap((resource) => [
            [`${resource}Potential`, random.pick([null, 0, 1, 2, 3])],
            [`${resource}Quality`, random.pick([0.1, 0.5, 1, 1.5, 2])],
          ]),
        );
      const realm = valmont(
        domain,
        ...['A1', 'A2'].map((name) => hex(name, { terrain: 'Desert', ...cells() })),
      )
        .houseRule(familiesPerPoint, 1)
        .houseRule(totalIsPotential, true);
      const plots = plotsOf(realm.rows(hexes));
      const worths = outputs(domain, plots).map((nets, at) =>
        nets.map((net) => net * weights[plots[at].resource]),
      );

      const played = realm
        .order('Valmont', `optimise ${Object.entries(weights).flat().join(' ')}`)
        .advance();
      const achieved = plotsOf(played.rows(hexes)).reduce(
        (sum, { families }, at) => sum + worths[at][families],
        0,
      );
      expect(played.rejections()).toEqual([]);
      expect(achieved).toBeCloseTo(bruteForce(worths, domain.families), 10);
    },
  );

  const mixed = (cells) =>
    valmont(
      cells,
      farm('A1', {
        foodPotential: 10,
        foodQuality: 0.5,
        goodsPotential: 10,
        goodsQuality: 2,
        materialsPotential: 10,
      }),
    );

  test('alone it counts all resources alike', () => {
    expect(after(mixed({ families: 1500 }), 'optimise')).toEqual({
      'A1 goods': 1000,
      'A1 materials': 500,
    });
  });

  test('for one resource, spare families go where they do most', () => {
    expect(after(mixed({ families: 1500 }), 'optimise food')).toEqual({
      'A1 food': 1000,
      'A1 goods': 500,
    });
  });

  test('with no limit it fills every plot', () => {
    expect(Object.values(after(mixed({}), 'optimise'))).toEqual([1000, 1000, 1000]);
  });

  test('it leaves fallow what would cost more seed than it gives, counting the side’s effects', () => {
    const doomed = mixed({ margin: -30 });
    expect(after(doomed, 'optimise')).toEqual({});
    for (const effect of ['quality +30; food +1', 'quality +300%']) {
      const helped = doomed.with(effects, { side: 'Valmont', name: 'Miracle', effect });
      expect(Object.keys(after(helped, 'optimise'))).toHaveLength(3);
    }
  });

  test('it overrides the orders before it, and those after it stand', () => {
    const played = mixed({ families: 1500 })
      .order(
        'Valmont',
        'assign A1 materials 500',
        'optimise materials',
        'optimise food',
        'assign A1 goods 200',
      )
      .advance();
    expect(played.rejections()).toEqual([]);
    expect(placed(played)).toEqual({ 'A1 food': 1000, 'A1 goods': 200 });
  });

  test('it does not see the turn’s dice', () => {
    const realm = valmont(
      { families: 900, stewardship: 10 },
      hex('A1', { foodPotential: null, goodsPotential: 9 }),
    ).order('Valmont', 'optimise');
    const [unlucky, lucky] = [4, 18].map((total) =>
      realm.advance({ 'kiero/survey': total, 'kiero/stewardship': total }),
    );
    expect(placed(unlucky)).toEqual(placed(lucky));
  });

  test('a domain with no land is told so', () => {
    expect(valmont({}).order('Valmont', 'optimise').advance().rejections()).toEqual([
      expect.stringContaining('You hold no hexes'),
    ]);
  });

  test('the autopilot works for what will be scarcest', () => {
    const realm = mixed({ families: 1000, food: 900, goods: 500, materials: 100 });
    const piloted = (of) => placed(of.advance({}, { autopilot: true }));
    expect(Object.keys(piloted(realm.edit(hexes, 'A1', { goodsQuality: 1 })))).toEqual([
      'A1 materials',
    ]);
    expect(Object.keys(piloted(realm.houseRule(foodPerFamily, 1)))).toEqual(['A1 food']);
  });
});
