import { bannersOf, GROUND, legendOf, mixed, phrase, range, spotNamed, sum } from '../../../engine';
import { words, type Hexes, type Spot, type Text, type View } from '../../../engine';
import { harvest } from '../harvest/table';
import { domains } from '../tables/domains';
import { hexes } from '../tables/hexes';
import { resourceNames, RESOURCES, type Resource } from '../tables/resources';

const holdings = phrase('Domains, turn {turn}');
const yieldOf = phrase('Last net harvest: {resource}');
const unsurveyed = words('not surveyed');
const unworked = words('not worked');

/** One hue from pale to dark, which reads the same to every eye. */
const DARKEST = { food: '#1b5e20', goods: '#4a2a85', materials: '#7a3b06' };
const PALEST = '#fffdf2';
const UNKNOWN = '#d8dadd';
const STEPS = 4;
/** Names that leave more gaps than this for each hex are not coordinates. */
const MOST_GAPS = 12;

export function atlas(view: View): Hexes[] {
  const land = view.all(hexes);
  const banners = bannersOf(view.all(domains).map(({ domain }) => ({ name: domain })));
  const spots = spotsOf(land.map(({ hex }) => hex));
  const placed = land.map((row, at) => ({
    row,
    tile: {
      ...(spots[at] ?? { column: 0, row: 0 }),
      name: row.hex,
      owner: banners.get(row.domain ?? ''),
    },
  }));

  function shaded(
    title: Text,
    resource: Resource,
    amountIn: (hex: (typeof land)[number]) => number | undefined,
    missing: Text,
  ): Hexes {
    const most = land.reduce((top, hex) => Math.max(top, amountIn(hex) ?? 0), 0);
    const shade = (amount: number) => mixed(PALEST, DARKEST[resource], most && amount / most);
    const steps = new Set(range(0, STEPS).map((step) => Math.floor((most * step) / STEPS)));
    return {
      shape: 'hexes',
      title,
      tiles: placed.map(({ row, tile }) => {
        const n = amountIn(row);
        return n === undefined
          ? { ...tile, fill: UNKNOWN }
          : { ...tile, fill: shade(Math.max(0, n)), caption: sum('{n}', { n }) };
      }),
      legend: [
        [
          ...[...steps].map((n) => ({ fill: shade(n), label: sum('{n}', { n }) })),
          { fill: UNKNOWN, label: missing },
        ],
        legendOf(banners),
      ],
    };
  }

  const potentials = RESOURCES.map((resource) => {
    const column = `${resource}Potential` as const;
    const { header } = hexes.columns[column];
    return shaded(header, resource, (hex) => hex[column] ?? undefined, unsurveyed);
  });
  const yields = RESOURCES.flatMap((resource) => {
    const crops = view.all(harvest).filter((crop) => crop.resource === resource);
    const nets = new Map(crops.map(({ hex, net }) => [hex, net]));
    const title = yieldOf({ resource: resourceNames[resource] });
    return nets.size ? shaded(title, resource, ({ hex }) => nets.get(hex), unworked) : [];
  });
  const held: Hexes = {
    shape: 'hexes',
    title: holdings({ turn: view.turn }),
    tiles: placed.map(({ row, tile }) => ({
      ...tile,
      fill: tile.owner?.colour ?? GROUND.land,
      caption: () => row.terrain,
    })),
    legend: [legendOf(banners)],
  };
  return [...potentials, ...yields, held];
}

/** `C7` and `0307` are the third column's seventh hex. Other names go in columns to the right. */
function spotsOf(names: readonly string[]): Spot[] {
  const named = names.map((name) => {
    const [, column, row] = /^(\d\d)\.?(\d\d)$/.exec(name) ?? [];
    return row ? { column: Number(column) - 1, row: Number(row) - 1 } : spotNamed(name);
  });
  const taken = new Set<string>();
  const firsts = named.map((spot) => {
    const place = [spot?.column, spot?.row].join();
    if (taken.has(place)) return undefined;
    taken.add(place);
    return spot;
  });
  const known = firsts.filter((spot) => spot !== undefined);
  const [columns, rows] = [known.map(({ column }) => column), known.map(({ row }) => row)];
  const span = (all: number[]) => (all.length ? Math.max(...all) - Math.min(...all) + 1 : 0);
  const usable = known.length > 0 && span(columns) * span(rows) <= (known.length + 8) * MOST_GAPS;

  const left = usable ? Math.max(...columns) + 2 : 0;
  const top = usable ? Math.min(...rows) : 0;
  const height = Math.max(usable ? span(rows) : 0, Math.ceil(Math.sqrt(names.length)));
  let listed = 0;
  return firsts.map((spot) => {
    if (usable && spot) return spot;
    const at = listed++;
    return { column: left + Math.floor(at / height), row: top + (at % height) };
  });
}
