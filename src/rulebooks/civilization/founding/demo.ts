import { filled, intent, range, hueAt, type Demo, type Founding } from '../../../engine';
import { recruit } from '../army/army';
import { build } from '../economy/build';
import { research } from '../economy/research';
import { move } from '../movement/order';
import { settle } from '../movement/settle';
import { BUILDINGS } from '../tables/building-kinds';
import { cellAt, pointOf } from '../tables/cells';
import { lands } from '../tables/lands';
import { nationNames, nations } from '../tables/nations';
import { squads, type Arm } from '../tables/squads';
import { TECHNOLOGIES } from '../tables/technologies';
import { terrain } from '../tables/terrain';
import { generate } from './generate';
import { SEEDS, sizeFor } from './start';

const SMALL = { nations: 4, size: 10 };
const ARMS: readonly Arm[] = ['infantry', 'archers', 'cavalry'];

/** Young nations of three cells and a squad, each about to settle a fourth. */
export function demo({ language, random }: Founding, scale?: number): Demo {
  const count = scale ? Math.max(2, Math.round(nationNames.length * scale)) : SMALL.nations;
  const atlas = generate(random.between(...SEEDS), scale ? sizeFor(count) : SMALL.size, count);
  const all = range(0, count - 1).map((index) => {
    const name = nationNames[index % nationNames.length]?.[language] ?? '';
    const round = Math.floor(index / nationNames.length);
    const { x, y } = pointOf(atlas.starts[index] ?? '');
    const at = (right: number, down: number) => cellAt({ x: x + right, y: y + down });
    return {
      nation: round ? `${name} ${round + 1}` : name,
      arm: ARMS[index % ARMS.length] ?? 'infantry',
      capital: at(0, 0),
      east: at(1, 0),
      south: at(0, 1),
      frontier: at(1, 1),
    };
  });
  return {
    tables: [
      filled(
        nations,
        all.map(({ nation }, at) => ({
          nation,
          colour: hueAt(at),
          population: random.between(24, 28) * 10,
        })),
      ),
      filled(terrain, atlas.terrain),
      filled(
        lands,
        all.flatMap(({ nation, capital, east, south }) => [
          { nation, cell: capital, road: true },
          { nation, cell: east, building: BUILDINGS.farm[language] },
          { nation, cell: south },
        ]),
      ),
      filled(
        squads,
        all.map(({ nation, arm, capital }) => ({ nation, arm, cell: capital, soldiers: 12 })),
      ),
    ],
    orders: all.flatMap(({ nation, arm, capital, east, frontier }) =>
      [
        intent(move, { soldiers: 5, arm: null, from: [capital], to: [frontier] }),
        intent(settle, { cell: frontier }),
        intent(recruit, { soldiers: 8, arm, cell: capital }),
        intent(build, { building: BUILDINGS.road[language], cell: east }),
        intent(research, { technology: TECHNOLOGIES.pottery[language], amount: null }),
      ].map((order) => [nation, order] as const),
    ),
  };
}
