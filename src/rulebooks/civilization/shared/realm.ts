/** One nation's knowledge of itself. Turns, forecasts and the autopilot all work from this. */
import { bonusFrom, cached, knownEffects, scaled } from '../../../engine';
import type { Bonus, Holdings, Source, World } from '../../../engine';
import { boardOf, type Board } from '../tables/board';
import { buildingKinds } from '../tables/building-kinds';
import { lands, type Land } from '../tables/lands';
import type { Modifier } from '../tables/modifiers';
import { relations, type Relation } from '../tables/relations';
import { knowledge, technologies } from '../tables/technologies';
import { terrain } from '../tables/terrain';

export const mapOf = (world: World): Board => boardOf(world.rows(terrain));

const indexes = new WeakMap<object, Map<string, unknown>>();

export function byCell<Row extends { readonly cell: string }>(
  rows: readonly Row[],
): ReadonlyMap<string, Row> {
  const index = cached(indexes, rows, () => new Map(rows.map((row) => [row.cell, row])));
  return index as Map<string, Row>;
}

export function knownBy(realm: Holdings): Set<string> {
  const known = realm.own(knowledge).filter(({ progress }) => progress !== 'begun');
  return new Set(known.map(({ technology }) => technology));
}

/** A building's defence acts only on its own cell, so it counts only where that is `at`. */
export function bonusesOf(realm: Holdings, at?: string): (modifier: Modifier) => Bonus {
  const general = [...fromTechnologies(realm), ...knownEffects(realm)];
  const land = realm.own(lands);
  const everywhere = [...general, ...fromBuildings(realm, land)];
  const here = () => land.filter(({ cell }) => cell === at);
  return (modifier) =>
    bonusFrom(
      modifier === 'defence' ? [...general, ...fromBuildings(realm, here())] : everywhere,
      modifier,
    );
}

/** What lasts for as long as the nation keeps it. */
export function heldBy(realm: Holdings): Source[] {
  return [...fromTechnologies(realm), ...fromBuildings(realm, realm.own(lands))];
}

function fromTechnologies(realm: Holdings): Source[] {
  const known = knownBy(realm);
  return realm
    .all(technologies)
    .flatMap(({ technology: name, effect }) => (known.has(name) ? [{ name, effect }] : []));
}

/** Those of one kind make one source, which keeps a working short. */
function fromBuildings(realm: Holdings, land: readonly Land[]): Source[] {
  return realm.all(buildingKinds).flatMap(({ building, road, effect }) => {
    const count = land.filter((each) =>
      road ? each.road : each.building === building && each.condition === null,
    ).length;
    if (count === 0) return [];
    return {
      name: count > 1 ? `${building} x ${count}` : building,
      effect: scaled(effect, count),
    };
  });
}

/** The nations with which one trades, or is at war. */
export function relatedTo(realm: Holdings, state: Relation['state'], side = realm.side): string[] {
  return realm.all(relations).flatMap(({ nation, other, state: theirs }) => {
    if (theirs !== state) return [];
    return nation === side ? [other] : other === side ? [nation] : [];
  });
}
