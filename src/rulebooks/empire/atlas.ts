import {
  addUp,
  bannersOf,
  counterOf,
  GROUND,
  groupBy,
  legendOf,
  mixed,
  phrase,
} from '../../engine';
import { sum, words, type Network, type View } from '../../engine';
import { armies, troops } from './tables/armies';
import { factions } from './tables/factions';
import { MODIFIERS } from './tables/modifiers';
import { isOccupied, REGION_KINDS, regions } from './tables/regions';

const owners = phrase('Regions, turn {turn}');
const titled = phrase('{what}, turn {turn}');
const army = words('army: its units');
const fleet = words('fleet: its ships');
const unknown = words('not known');

const SIGNS = { land: '†', naval: '◣', fort: '♜', occupied: '⚑', control: '◐' };
const UNOWNED = { land: GROUND.land, sea: GROUND.water, newWorld: GROUND.rock };
/** At this or less, a region produces nothing. */
const IDLE = 50;

/** From orange through white to blue, which reads the same to every eye. */
function shadeOf(control: number): string {
  return control > IDLE
    ? mixed('#e3eefa', '#1c5aa6', (control - IDLE) / (100 - IDLE))
    : mixed('#fbd9b5', '#a84300', Math.min(1, (IDLE - control) / 100));
}

/** Control and armies are their owner's secret, so they show only for the view's own factions. */
export function atlas(view: View): Network[] {
  const { turn } = view;
  const banners = bannersOf(view.all(factions).map(({ faction }) => ({ name: faction })));
  const controls = new Map(view.own(regions).map(({ region, control }) => [region, control]));
  const forces = groupBy(view.own(armies), ({ region }) => region);
  const musters = groupBy(view.own(troops), (each) => `${each.army} ${each.faction}`);
  const counter = (faction: string | null, text: string) => {
    const banner = banners.get(faction ?? '');
    return banner ? [counterOf(banner, text)] : [];
  };

  const tiles = view.all(regions).map((each) => {
    const { region, faction, kind, fort, neighbours } = each;
    const [owner, n] = [banners.get(faction ?? ''), controls.get(region)];
    const fielded = (forces.get(region) ?? []).flatMap((force) => {
      const muster = musters.get(`${force.army} ${force.faction}`) ?? [];
      const units = addUp(muster, ({ count }) => count);
      return counter(force.faction, `${SIGNS[force.service]}${units}`);
    });
    return {
      name: region,
      owner,
      neighbours,
      sea: kind === 'sea',
      fill: owner?.colour ?? UNOWNED[kind],
      signs: fort > 0 ? `${SIGNS.fort}${fort}` : '',
      caption: n === undefined ? undefined : sum('{sign}{n}', { sign: SIGNS.control, n }),
      counters: [...(isOccupied(each) ? counter(each.occupier, SIGNS.occupied) : []), ...fielded],
    };
  });
  const signs = [
    { sign: SIGNS.fort, label: MODIFIERS.fort },
    { sign: SIGNS.occupied, label: regions.columns.occupier.header },
    ...(controls.size ? [{ sign: SIGNS.control, label: MODIFIERS.control }] : []),
    ...(forces.size
      ? [
          { sign: SIGNS.land, label: army },
          { sign: SIGNS.naval, label: fleet },
        ]
      : []),
  ];

  const political: Network = {
    shape: 'network',
    title: owners({ turn }),
    tiles,
    legend: [legendOf(banners), [{ fill: UNOWNED.newWorld, label: REGION_KINDS.newWorld }], signs],
  };
  const control: Network = {
    shape: 'network',
    title: titled({ what: MODIFIERS.control, turn }),
    tiles: tiles.map((tile) => {
      const n = controls.get(tile.name);
      return { ...tile, fill: n === undefined ? GROUND.land : shadeOf(n) };
    }),
    legend: [
      [
        ...[100, 75, IDLE, 0, -50].map((n) => ({ fill: shadeOf(n), label: sum('{n}', { n }) })),
        { fill: GROUND.land, label: unknown },
      ],
      legendOf(banners),
      signs,
    ],
  };
  return controls.size ? [political, control] : [political];
}
