import type { Holdings } from '../../../engine';
import { boardOf, spread } from '../tables/board';
import { anyWarStopsTrade } from '../tables/house-rules';
import { lands } from '../tables/lands';
import { terrain } from '../tables/terrain';
import { byCell, relatedTo } from './realm';

/** The nations whose land touches this one's, if only at a corner. */
export function neighboursOf(realm: Holdings): Set<string> {
  const board = boardOf(realm.all(terrain));
  return ownersOf(
    realm,
    realm.own(lands).flatMap(({ cell }) => board.around(cell)),
  );
}

/** The nations that a border or an unbroken road joins to this one. A road may cross anyone's land. */
export function linkedTo(realm: Holdings): Set<string> {
  const owned = byCell(realm.all(lands));
  const hasRoad = (cell: string) => owned.get(cell)?.road === true;
  const ends = realm.own(lands).flatMap(({ cell, road }) => (road ? [cell] : []));
  const network = spread(boardOf(realm.all(terrain)), ends, hasRoad);
  return new Set([...neighboursOf(realm), ...ownersOf(realm, [...network])]);
}

function ownersOf(realm: Holdings, cells: readonly string[]): Set<string> {
  const owned = byCell(realm.all(lands));
  const owners = new Set(cells.flatMap((cell) => owned.get(cell)?.nation ?? []));
  owners.delete(realm.side);
  return owners;
}

export const warStopsTrade = (realm: Holdings, side: string): boolean =>
  realm.rule(anyWarStopsTrade) && relatedTo(realm, 'war', side).length > 0;

/** The partners with which goods really move. The other agreements stand, but bring nothing. */
export function partnersOf(realm: Holdings, linked = linkedTo(realm)): string[] {
  if (warStopsTrade(realm, realm.side)) return [];
  return relatedTo(realm, 'trade').filter(
    (partner) => linked.has(partner) && !warStopsTrade(realm, partner),
  );
}
