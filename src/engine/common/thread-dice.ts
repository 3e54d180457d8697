/** Which rolls are the thread's to make. */
import { maySee, type Audience } from '../audience';
import type { Occasion } from '../dice/roller';
import type { World } from '../world';
import { openGame, playersInPublic, threadDice } from './house-rules';
import { isGm, players } from './players';

export function isThreads(world: World, { rule, audience = 'gm' }: Occasion): boolean {
  const named = world.rule(threadDice);
  if (named.length === 0) return false;
  const chosen = [rule, ...booksOf(world, rule, audience)].some((id) => named.includes(id));
  return chosen && threadSees(world, audience);
}

/** Every player reads the thread, so it sees only what none of them is kept from. */
export function threadSees(world: World, audience: Audience): boolean {
  if (maySee({ sides: [] }, audience, world.rule(openGame))) return true;
  const seeing = world
    .rows(players)
    .filter(({ player, sides, autopilot }) => !isGm(player) && !autopilot && sides.length > 0)
    .map((viewer) => maySee(viewer, audience));
  return seeing.includes(true) && (world.rule(playersInPublic) || !seeing.includes(false));
}

/** The common rules, such as the special order, roll in the rulebook of the side that uses them. */
function booksOf(world: World, rule: string, audience: Audience): string[] {
  const own = world.rulebooks.find(({ id }) => rule.startsWith(`${id}/`));
  if (own) return [own.id];
  const sides = typeof audience === 'object' && 'sides' in audience ? audience.sides : [];
  return sides.flatMap((side) => world.rulebookOf(side)?.id ?? []);
}
