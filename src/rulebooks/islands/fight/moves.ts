/** What each fighter sets out to do in a round. */
import type { World } from '../../../engine';
import { skillKinds, type SkillKind } from '../content';
import { usualAttack, type Attack } from '../profile';
import type { Corner } from './corners';
import { ATTACKS, type Action } from './tables';

export interface Move {
  readonly by: Corner;
  /** None for a fighter that a control spell holds. */
  readonly action: Action | undefined;
  readonly target: Corner;
  readonly skill: SkillKind | undefined;
}

export interface Round {
  readonly fight: number;
  readonly round: number;
  readonly moves: readonly Move[];
}

export const isAttack = (action: Action | undefined): action is Attack =>
  action !== undefined && action in ATTACKS;

/** `standing` holds at least two teams. A dominated fighter turns on an ally, if it has one. */
export function moveOf(world: World, by: Corner, standing: readonly Corner[]): Move {
  const { row, under } = by;
  const allies = standing.filter((each) => each.team === by.team && each !== by);
  const enemies = standing.filter(({ team }) => team !== by.team);
  const named = (among: readonly Corner[]) => among.find(({ name }) => name === row.target);
  const skill = row.skill === null ? undefined : world.get(skillKinds, row.skill);
  const usual = row.standing ?? usualAttack(world, by.profile);

  if (under.has('transform')) return { by, skill, action: undefined, target: by };
  if (under.has('dominate'))
    return { by, skill, action: allies[0] && usual, target: allies[0] ?? by };
  const action = row.action ?? usual;
  return {
    by,
    skill,
    action,
    target: action === 'buff' ? (named(allies) ?? by) : (named(enemies) ?? enemies[0] ?? by),
  };
}
