/** Who is in a fight, and how each stands. */
import { addUp, groupBy, joined, total, type Exact, type Text, type World } from '../../../engine';
import { profileOf, type Profile } from '../creatures/profile';
import { hitPoints, spellBonus } from '../shared/sums';
import { creatures } from '../tables/creatures';
import { fighters, SPELLS, type Fighter, type Spell } from '../tables/fights';
import { BOOSTS, forEach, type Boost } from '../tables/stats';
import { spells } from './spells';
import * as texts from './texts';

export interface Corner {
  readonly row: Fighter;
  readonly name: string;
  readonly team: string;
  readonly profile: Profile;
  readonly most: number;
  readonly left: number;
  /** The spells that are on it. */
  readonly under: ReadonlySet<Spell>;
  /** The fighters whose illusions it believes. */
  readonly dupeOf: ReadonlySet<string>;
}

export const teamOf = ({ team, island }: Fighter) => team ?? island;
export const isUp = ({ left }: Corner) => left > 0;

export function cornerOf(world: World, row: Fighter): Corner {
  const creature = world.get(creatures, row.creature, row.island);
  const cast = world.where(spells, 'fighter', row.fighter);
  const bonusOn = (boost: Boost): Exact => {
    const buffs = cast.filter(({ spell }) => spell === boost);
    const usual = addUp(buffs, ({ bonus, times }) => (bonus === null ? times : 0));
    return total([spellBonus(world, usual), ...buffs.map(({ bonus }) => bonus ?? 0)]);
  };
  const most = hitPoints(world, creature);
  return {
    row,
    name: row.fighter,
    team: teamOf(row),
    most,
    left: Math.max(0, total([most, -row.wounds]).toNumber()),
    profile: {
      ...profileOf(world, creature),
      spells: forEach(BOOSTS, (_, boost) => bonusOn(boost)),
    },
    under: new Set(cast.map(({ spell }) => spell)),
    dupeOf: new Set(cast.flatMap(({ spell, caster }) => (spell === 'illusion' ? caster : []))),
  };
}

export const rowsIn = (world: World, fight: number) =>
  world.where(fighters, 'fight', fight).filter(({ over }) => !over);
export const cornersIn = (world: World, fight: number) =>
  rowsIn(world, fight).map((row) => cornerOf(world, row));
export const lastRound = (rows: readonly Fighter[]) =>
  Math.max(0, ...rows.map(({ round }) => round));

export function openFights(world: World): number[] {
  return [...groupBy(world.where(fighters, 'over', false), ({ fight }) => fight).keys()].sort(
    (a, b) => a - b,
  );
}

/** Word by word, so that `Wolf 2` labels the same roll in every language. */
export const subjectOf = (fight: number, round: number, ...names: string[]) => [
  fight,
  round,
  ...names.flatMap((name) => name.split(' ')),
];

/** Its hit points, and those of its spells that are listed. */
export function conditionOf({ left, most }: Corner, shown: readonly Spell[]): Text {
  return texts.condition({
    left,
    most,
    spells: shown.length ? joined(shown.map((spell) => SPELLS[spell])) : texts.none,
  });
}
