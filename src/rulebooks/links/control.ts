import { only, sum, type Audience, type Text, type Turn } from '../../engine';
import { FULL_CONTROL } from '../empire/economy/control';
import { regions, type Region } from '../empire/tables/regions';

/** Who is told of a region's control. */
export function lordOf({ faction }: Region): Audience {
  return faction === null ? 'gm' : only(faction);
}

/** Takes so much for each of some troubles, and returns the change that the limit allowed. */
export function loseControl(
  turn: Turn,
  region: Region,
  rule: string,
  loss: { readonly n: number; readonly trouble: Text; readonly each: number },
): number {
  const lost = Math.min(loss.n * loss.each, FULL_CONTROL + region.control);
  const working = sum('{n} [{trouble}] x {each}', loss);
  turn.add(regions, region, 'control', -lost, { rule, working });
  return -lost;
}
