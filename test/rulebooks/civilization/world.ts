/**
 * Small maps for tests. A cell is `.` (plain), `^` (mountain) or `~` (water), or holds:
 *
 *     r      land of Rome (e Egypt, p Persia, g Gaul)
 *     R5i    5 of Rome's infantry (a archers, c cavalry)
 *     eR5i   both, and `^R5i` for a squad on a mountain
 *
 * Each nation also has a home cell beyond a moat to the south, so that it is in play.
 */
import { civilization } from '../../../src/rulebooks/civilization';
import { cellAt } from '../../../src/rulebooks/civilization/tables/cells';
import { eventsPerTurn } from '../../../src/rulebooks/civilization/tables/house-rules';
import { lands } from '../../../src/rulebooks/civilization/tables/lands';
import { nations } from '../../../src/rulebooks/civilization/tables/nations';
import { relations } from '../../../src/rulebooks/civilization/tables/relations';
import { squads } from '../../../src/rulebooks/civilization/tables/squads';
import { terrain } from '../../../src/rulebooks/civilization/tables/terrain';
import { game } from '../../support/game';

export const NAMES = { r: 'Rome', e: 'Egypt', p: 'Persia', g: 'Gaul' };
const ARMS = { i: 'infantry', a: 'archers', c: 'cavalry' };
const GROUND = { '^': 'mountain', '~': 'water' };

const gridOf = (map) =>
  map
    .trim()
    .split(/\s*[\n/]\s*/)
    .map((line) => line.split(/\s+/));

function cellsOf(grid) {
  return grid.flatMap((line, y) =>
    line.map((token, x) => {
      const [, ground, owner, nation, soldiers, arm] =
        /^([.^~])?([repg])?(?:([REPG])(\d+)([iac]))?$/.exec(token);
      const cell = cellAt({ x, y });
      const squad = nation && {
        cell,
        nation: NAMES[nation.toLowerCase()],
        soldiers: +soldiers,
        arm: ARMS[arm],
      };
      return { cell, terrain: GROUND[ground] ?? 'plain', owner: NAMES[owner], squad };
    }),
  );
}

/** `wars` lists pairs by their initials: `RE RP`. There are no events, unless a test asks for them. */
export function world(map, { wars = '', population = 1000, homes = true } = {}) {
  const grid = gridOf(map);
  const width = grid[0].length;
  const south = Object.keys(NAMES).flatMap((initial) => [['~'], [initial]]);
  const moated = south.map(([first]) => [first, ...Array(width - 1).fill('~')]);
  const cells = cellsOf(homes ? [...grid, ...moated] : grid);
  const enemies = (wars.match(/\w\w/g) ?? []).map((pair) =>
    [...pair.toLowerCase()].map((it) => NAMES[it]),
  );
  return game(civilization)
    .houseRule(eventsPerTurn, 0)
    .with(nations, ...Object.values(NAMES).map((nation) => ({ nation, population })))
    .with(terrain, ...cells)
    .with(
      lands,
      ...cells.filter(({ owner }) => owner).map(({ cell, owner }) => ({ cell, nation: owner })),
    )
    .with(squads, ...cells.flatMap(({ squad }) => squad ?? []))
    .with(relations, ...enemies.map(([nation, other]) => ({ nation, other, state: 'war' })));
}

const shown = ({ cell, nation, soldiers, arm }) => `${cell} ${nation} ${soldiers} ${arm}`;

export const squadsIn = (now) => now.rows(squads).map(shown).sort();
export const squadsOn = (map) =>
  cellsOf(gridOf(map))
    .flatMap(({ squad }) => (squad ? shown(squad) : []))
    .sort();

/** No revolution, whatever the unrest. */
export const CALM = { 'civilization/revolution': 20 };

/** What a rule did to a stock of a nation in the last turn. */
export const changed = (now, rule, column, nation = 'Rome') =>
  now
    .ledger(`civilization/${rule}`)
    .filter((line) => line.key[0] === nation && line.column === column)
    .reduce((sum, { change }) => sum + change, 0);
