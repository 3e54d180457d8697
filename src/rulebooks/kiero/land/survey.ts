import {
  dice,
  groupBy,
  sum,
  words,
  type DiceSpec,
  type MenuCommand,
  type Rules,
  type Turn,
} from '../../../engine';
import { byResource, someOf } from '../shared/listing';
import * as texts from '../shared/texts';
import { hexes, plotsOf, type Hex } from '../tables/hexes';
import { totalIsPotential, waterDice, waterShare } from '../tables/house-rules';
import type { Water } from '../tables/kinds';
import type { Resource } from '../tables/resources';
import { terrains, type Terrain } from '../tables/terrains';
import { rowFor, yieldTable, type YieldRow } from '../tables/yield-table';

const rule = 'kiero/survey';

export function surveyDice(
  rules: Rules,
  terrain: Terrain,
  resource: Resource,
  water: Water,
): DiceSpec {
  const spec = terrain[resource];
  const wet = typeof water === 'boolean' ? water : water >= rules.rule(waterShare);
  if (resource !== 'food' || !wet) return spec;
  return dice(spec.count + rules.rule(waterDice), spec.sides, spec.add);
}

export function potentialFor(rules: Rules, yields: readonly YieldRow[], total: number): number {
  return rules.rule(totalIsPotential) ? Math.max(0, total) : rowFor(yields, total).potential;
}

/** Rolls every potential that is blank. */
export function survey(turn: Turn): void {
  const unknown = turn.rows(hexes).filter((hex) => blanksOf(hex).length > 0);
  for (const [domain, land] of groupBy(unknown, (hex) => hex.domain)) {
    const finds = someOf(
      land.map((hex) => surveyHex(turn, hex)),
      '; ',
    );
    const n = land.length;
    const told =
      domain === null ? texts.wildsSurveyed({ n, finds }) : texts.surveyed({ domain, n, finds });
    turn.tell(rule, told, 'public');
  }
}

const blanksOf = (hex: Hex) => plotsOf([hex]).filter(({ potential }) => potential === null);

function surveyHex(turn: Turn, hex: Hex) {
  const terrain = turn.get(terrains, hex.terrain);
  const found = blanksOf(hex).map(({ resource }) => {
    const spec = surveyDice(turn, terrain, resource, hex.water);
    const roll = turn.dice.roll(spec, { rule, subject: [hex.hex, resource], audience: 'public' });
    const potential = potentialFor(turn, turn.rows(yieldTable), roll.total);
    roll.outcome = texts.potentialOf({ potential });
    turn.set(hexes, hex, { [`${resource}Potential`]: potential });
    return { resource, amount: potential };
  });
  return sum('{hex} ({found})', { hex: hex.hex, found: byResource(found) });
}

export const surveyHexes: MenuCommand = {
  id: 'survey',
  name: words('Survey hexes'),
  run: survey,
  idle: words('Every hex has its potentials. Add a hex, or clear a potential to have it rolled.'),
  commandLine: { name: 'survey', help: 'roll the blank potentials of Kiero’s hexes' },
};
