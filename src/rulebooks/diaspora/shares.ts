import {
  asFraction,
  exact,
  phrase,
  total,
  type Exact,
  type Problem,
  type World,
} from '../../engine';
import { diasporas, influence } from './tables';

/** A cell keeps 15 digits. Cutting, not rounding, keeps a race's shares within 100%. */
export function storable(share: Exact): number {
  return share.floor(15);
}

/** A sixth is stored cut short, and comes back as a sixth, so that it pays 10,000 of 60,000. */
export function shareOf(world: World, race: string, patron: string): Exact {
  const row = world.find(influence, race, patron);
  return row ? asFraction(row.share) : exact(0);
}

const overSubscribed = phrase('The shares in {race} add up to {held:%}, which is more than 100%.');

export function checkShares(world: World): Problem[] {
  return world.rows(diasporas).flatMap(({ race }) => {
    const rows = world.where(influence, 'race', race);
    const held = total(rows.map(({ share }) => share));
    // Three thirds from a formula may come to a hair over.
    if (held.round(12) <= 1) return [];
    const [largest] = [...rows].sort((a, b) => b.share - a.share);
    const place = { table: influence, column: 'share', ...(largest && { row: largest }) };
    return [{ place, text: overSubscribed({ race, held }) }];
  });
}
