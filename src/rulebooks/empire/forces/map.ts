import { cached } from '../../../engine';
import type { Region } from '../tables/regions';

type Place = Pick<Region, 'region' | 'kind' | 'neighbours'>;

/** The regions as a graph. It is enough for one of two neighbours to name the other. */
class Atlas<P extends Place> {
  private readonly around = new Map<string, Set<P>>();

  constructor(places: readonly P[]) {
    const byName = new Map(places.map((place) => [place.region, place]));
    const link = (from: P, to: P) => cached(this.around, from.region, () => new Set()).add(to);
    for (const place of places) {
      for (const other of place.neighbours.flatMap((name) => byName.get(name) ?? [])) {
        link(place, other);
        link(other, place);
      }
    }
    // In the sequence of the table, whichever of the two named the other.
    const rank = new Map(places.map((place, index) => [place, index]));
    for (const [name, near] of this.around) {
      this.around.set(
        name,
        new Set([...near].sort((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0))),
      );
    }
  }

  neighbours(region: string): P[] {
    return [...(this.around.get(region) ?? [])];
  }

  /**
   * The shortest way to everywhere that can be reached through places that are `open`.
   * `before` is the place that the step is taken from, unless that is the start.
   */
  waysFrom(
    start: string,
    open: (place: P, before: P | undefined) => boolean,
  ): Map<string, readonly P[]> {
    const ways = new Map<string, readonly P[]>([[start, []]]);
    for (const [at, way] of ways) {
      for (const next of this.neighbours(at)) {
        if (ways.has(next.region) || !open(next, way[way.length - 1])) continue;
        ways.set(next.region, [...way, next]);
      }
    }
    return ways;
  }
}

const atlases = new WeakMap<object, unknown>();

/** Of `world.rows(regions)` or `view.all(regions)`. */
export function atlasOf<P extends Place>(places: readonly P[]): Atlas<P> {
  return cached(atlases, places, () => new Atlas(places)) as Atlas<P>;
}
