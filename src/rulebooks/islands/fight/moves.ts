/** What each fighter sets out to do in a round. */
import type { World } from '../../../engine';
import { usualAttack, type Attack } from '../creatures/profile';
import { skillKinds, type SkillKind } from '../tables/content';
import { ATTACKS, type FightAction } from '../tables/fights';
import type { Corner } from './corners';

export interface Move {
  readonly by: Corner;
  /** None for a fighter that a control spell holds. */
  readonly action: FightAction | undefined;
  readonly target: Corner;
  /** The enemy that it faces, even while its target is an ally. */
  readonly foe: Corner;
  readonly skill: SkillKind | undefined;
}

export interface Round {
  readonly fight: number;
  readonly round: number;
  readonly moves: readonly Move[];
}

export const isAttack = (action: FightAction | undefined): action is Attack =>
  action !== undefined && action in ATTACKS;

/** `standing` holds at least two teams. A dominated fighter turns on an ally, if it has one. */
export function moveOf(world: World, by: Corner, standing: readonly Corner[]): Move {
  const { row, under } = by;
  const allies = standing.filter((each) => each.team === by.team && each !== by);
  const enemies = standing.filter(({ team }) => team !== by.team);
  const named = (among: readonly Corner[], called: string | null) =>
    among.find(({ name }) => name === called);
  const kindOf = (skill: string | null) =>
    skill === null ? undefined : world.get(skillKinds, skill);
  const usual = row.standing ?? usualAttack(world, by.profile);
  const foe = named(enemies, row.target) ?? named(enemies, row.standingTarget) ?? enemies[0] ?? by;

  if (under.has('transform') || under.has('dominate')) {
    const victim = under.has('transform') ? undefined : allies[0];
    const skill = kindOf(row.standingSkill);
    return { by, skill, action: victim && usual, target: victim ?? by, foe };
  }
  const action = row.action ?? usual;
  return {
    by,
    skill: kindOf(row.skill ?? (isAttack(action) ? row.standingSkill : null)),
    action,
    target: action === 'buff' ? (named(allies, row.target) ?? by) : foe,
    foe,
  };
}
