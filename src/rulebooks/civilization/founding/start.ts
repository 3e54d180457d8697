import { between, filled, Halt, phrase, words, hueAt } from '../../../engine';
import type { Filled, Founding, MenuCommand, Turn } from '../../../engine';
import { boardOf } from '../tables/board';
import { firstPeople, mapSeed, mapSize } from '../tables/house-rules';
import { lands } from '../tables/lands';
import { nations } from '../tables/nations';
import { squads } from '../tables/squads';
import { terrain } from '../tables/terrain';
import { generate, startsOn, type GeneratedMap } from './generate';
import { growMap, mapAsked, sizeAsked } from './size';

const RULE = 'civilization/map';
const USUAL_NATIONS = 12;
export const SEEDS = [1, 1e9] as const;

const drawn = phrase('A new map of {size} x {size} cells is drawn from the seed {seed}.');
const startsAt = phrase('{nation} starts in {cell}.');
const tooSmall = phrase(
  'The map has plains for {found} of the {wanted} nations. Make it larger, or give it more plains.',
);
const underWay = words(
  'This is only for turn 1, while no nation has a squad, a building or a second cell. Edit the tabs instead.',
);

/** The side of a map that gives each nation as much land as twelve have on the usual one. */
export const sizeFor = (count: number): number =>
  Math.round(mapSize.default * Math.sqrt(count / USUAL_NATIONS));

export function start(sides: readonly string[], founding: Founding): Filled[] {
  const population = founding.typed?.rule(firstPeople) ?? firstPeople.default;
  return [
    filled(
      nations,
      sides.map((nation, at) => ({ nation, colour: hueAt(at), population })),
    ),
    ...complete(sides, founding),
  ];
}

/** A map and a first cell each, unless the GM has typed them. */
export function complete(sides: readonly string[], { random, typed }: Founding): Filled[] {
  if (typed?.rows(lands).length) return [];
  const atlas = typed?.rows(terrain).length
    ? { terrain: typed.rows(terrain), starts: startsOn(mapAsked(typed), sides.length) }
    : generate(
        (typed?.rule(mapSeed) ?? 0) || random.between(...SEEDS),
        (typed && sizeAsked(typed)) ?? Math.max(mapSize.default, sizeFor(sides.length)),
        sides.length,
      );
  demandRoom(atlas.starts, sides.length);
  return [
    filled(terrain, atlas.terrain),
    filled(
      lands,
      sides.map((nation, at) => ({ nation, cell: atlas.starts[at] ?? '' })),
    ),
  ];
}

function demandRoom({ length: found }: GeneratedMap['starts'], wanted: number): void {
  if (found >= wanted) return;
  throw new Halt({ place: { table: terrain }, text: tooSmall({ found, wanted }) });
}

function isUntouched(turn: Turn): boolean {
  const isBare = turn.rows(lands).every(({ road, building }) => !road && !building);
  const isSmall = turn
    .rows(nations)
    .every(({ nation }) => turn.where(lands, 'nation', nation).length < 2);
  return turn.turn === 1 && turn.rows(squads).length === 0 && isBare && isSmall;
}

function place(turn: Turn, starts: GeneratedMap['starts']): void {
  const all = turn.rows(nations);
  demandRoom(starts, all.length);
  for (const land of turn.rows(lands)) turn.remove(lands, land);
  all.forEach(({ nation }, at) => {
    const { cell } = turn.insert(lands, { nation, cell: starts[at] ?? '' });
    turn.tell(RULE, startsAt({ nation, cell }), 'public');
  });
}

export const drawMap: MenuCommand = {
  id: 'civilization.draw-map',
  name: words('Draw a new map'),
  idle: underWay,
  run(turn) {
    if (!isUntouched(turn)) return;
    const size = turn.rule(mapSize);
    const occasion = { rule: RULE, subject: [], audience: 'public' } as const;
    const seed = turn.rule(mapSeed) || turn.dice.roll(between(...SEEDS), occasion).total;
    const atlas = generate(seed, size, turn.rows(nations).length);
    const board = boardOf(atlas.terrain);
    for (const row of turn.rows(terrain)) if (!board.terrainAt(row.cell)) turn.remove(terrain, row);
    for (const cells of atlas.terrain) {
      const row = turn.find(terrain, cells.cell) ?? turn.insert(terrain, cells);
      turn.set(terrain, row, { terrain: cells.terrain });
    }
    turn.tell(RULE, drawn({ size, seed: String(seed) }), 'public');
    place(turn, atlas.starts);
  },
};

export const placeNations: MenuCommand = {
  id: 'civilization.place-nations',
  name: words('Place the nations'),
  idle: underWay,
  run(turn) {
    if (!isUntouched(turn)) return;
    growMap(turn);
    place(turn, startsOn(mapAsked(turn), turn.rows(nations).length));
  },
};
