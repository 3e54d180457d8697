import { seededDice, seedsFor } from '../../../../src/engine/dice/seeds';
import { resolveSteps } from '../../../../src/engine/play/resolve';
import { empire } from '../../../../src/rulebooks/empire';
import { playNewWorld } from '../../../../src/rulebooks/empire/colonies/steps';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { rollsOf } from '../../../support/game';
import { twoRealms } from '../realm';
import { QUIET, withColony } from './new-world';

const COLONIES = 1000;
const colony = { faction: 'Arden', kind: 'newWorld', vitality: 10, wealth: 5, culture: 5 };

function share(cells, happened) {
  const shores = Array.from({ length: COLONIES }, (_, n) => ({
    ...colony,
    ...cells,
    region: `Shore ${n}`,
  }));
  const { position } = twoRealms().with(regions, ...shores);
  const dice = seededDice(seedsFor('colonies', 1, 0));
  return happened(resolveSteps(position, [empire], dice, [['empire', playNewWorld]])) / COLONIES;
}

const lines = (rule, columns) => (outcome) =>
  outcome.ledger.filter((line) => line.rule === rule && columns.includes(line.column)).length;
const revolts = ({ tables }) => tables.decisions.length;
const wild = { vitality: 0, wealth: 0, culture: 0, control: -15 };

test.each([
  [
    'empire/colony-growth',
    0.2,
    {},
    lines('empire/colony-growth', ['vitality', 'wealth', 'culture']),
  ],
  [
    'empire/colony-growth',
    0.1,
    { specialty: 'Iron' },
    lines('empire/colony-growth', ['addedValue']),
  ],
  ['empire/colony-control', 0.1, { vitality: 0 }, lines('empire/colony-control', ['control'])],
  ['empire/colony-revolt', 0.45, wild, revolts],
])('%s happens with a frequency of %d', (_, chance, cells, happened) => {
  const deviation = Math.sqrt((chance * (1 - chance)) / COLONIES);
  expect(Math.abs(share(cells, happened) - chance)).toBeLessThan(3.5 * deviation);
});

test.each(['empire/colony-growth', 'empire/colony-control', 'empire/colony-revolt'])(
  '%s is not rolled for a colony with no development, at control 0',
  (rule) => {
    const bare = withColony({ vitality: 0, wealth: 0, culture: 0, control: 0 });
    expect(rollsOf(bare.advance(QUIET), rule)).toEqual([]);
  },
);
