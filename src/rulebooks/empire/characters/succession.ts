import { groupBy, only, phrase, type Turn } from '../../../engine';
import { characters, type Character } from '../tables/characters';
import { factions } from '../tables/factions';

const LINE_OF_SUCCESSION = ['heir', 'child', 'courtier', 'commander'] as const;

const succeeds = phrase('{name} succeeds to the throne.');

/** A court with no ruler, no heir and no dead is one that the GM has left so. */
export function fillThrones(turn: Turn): void {
  for (const { faction } of turn.rows(factions)) {
    const byRole = groupBy(turn.where(characters, 'faction', faction), ({ role }) => role);
    if (byRole.has('ruler') || !(byRole.has('heir') || byRole.has('dead'))) continue;
    const [next] = LINE_OF_SUCCESSION.flatMap((role) =>
      [...(byRole.get(role) ?? [])].sort((a, b) => ability(b) - ability(a)),
    );
    if (!next) continue;
    turn.set(characters, next, { role: 'ruler', office: null });
    turn.tell('empire/characters', succeeds({ name: next.character }), only(faction));
  }
}

function ability({ military, administrative, diplomatic }: Character): number {
  return military + administrative + diplomatic;
}
