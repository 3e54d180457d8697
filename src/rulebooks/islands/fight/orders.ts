/** What players declare in a fight. The next round carries it out, from the menu or with the turn. */
import { order, phrase, reject, Rejection, slot, term, words } from '../../../engine';
import type { Order, Text, Turn, Words } from '../../../engine';
import { boostLabel } from '../creatures/items';
import type { Attack } from '../creatures/profile';
import { skillSlot } from '../shared/slots';
import { skillKinds, type School } from '../tables/content';
import { ACTIONS, CONTROLS, fighters, UNDECLARED } from '../tables/fights';
import type { FightAction, Fighter } from '../tables/fights';
import { BOOSTS } from '../tables/stats';
import { cornerOf, isUp, teamOf } from './corners';
import { isAttack } from './moves';

const SCHOOLS: Partial<Record<FightAction, School>> = { strike: 'melee', shoot: 'ranged' };

const fighter = {
  ...slot.named(fighters, words('FIGHTER'), {
    endings: ['이', '가', '은', '는'],
  }),
  field: { type: 'name', of: fighters, own: true },
} as const;
const target = slot.maybe(
  slot.named(fighters, words('TARGET'), {
    after: ['against', 'против', 'contre'],
  }),
);
const skill = slot.maybe(skillSlot);

type Declaration = Pick<Fighter, 'fighter' | 'target'> &
  Partial<Pick<Fighter, 'skill' | 'spell' | 'illusion'>>;

function declare(
  turn: Turn,
  side: string,
  action: FightAction,
  { fighter: name, ...rest }: Declaration,
): Text | Rejection {
  const standing = (called: string) => {
    const found = turn.find(fighters, called);
    return found && !found.over && isUp(cornerOf(turn, found)) ? found : undefined;
  };
  const row = standing(name);
  if (row?.island !== side) return reject(notFighting({ name }));
  if (rest.target !== null) {
    const [other, friendly] = [standing(rest.target), action === 'buff'];
    if (other?.fight !== row.fight || (teamOf(other) === teamOf(row)) !== friendly)
      return reject((friendly ? noAlly : noEnemy)({ name: rest.target }));
  }
  if (rest.skill && turn.get(skillKinds, rest.skill).school !== (SCHOOLS[action] ?? 'element'))
    return reject(wrongSkill({ skill: rest.skill }));
  if (isAttack(action)) {
    const { target: standingTarget, skill: standingSkill = null } = rest;
    turn.set(fighters, row, { standing: action, standingTarget, standingSkill });
    return row.action === null ? fromNowOn : afterThisRound;
  }
  const earlier = row.action;
  turn.set(fighters, row, { ...UNDECLARED, ...rest, action });
  return earlier === null ? forOneRound : inPlaceOf({ action: ACTIONS[earlier] });
}

function attackOrder(attack: Attack, help: Words, example: Words) {
  return order({
    rule: 'islands/damage',
    verb: ACTIONS[attack],
    help,
    example,
    slots: { fighter, target, skill },
    apply: (turn, args, { side }) => declare(turn, side, attack, args),
  });
}

export const strike = attackOrder(
  'strike',
  words('Attacks in melee, each round from now on.'),
  words('strike Aria at Grom with Swords'),
);
const shoot = attackOrder(
  'shoot',
  words('Shoots, each round from now on.'),
  words('shoot Aria at Grom'),
);
const cast = attackOrder(
  'cast',
  words('Attacks with a spell, each round from now on.'),
  words('cast Grom Fire at Aria'),
);

export const buff = order({
  rule: 'islands/buffs',
  verb: ACTIONS.buff,
  help: words('Spends a round on a spell bonus for the fighter or an ally. It lasts the fight.'),
  example: words('buff Grom speed'),
  slots: { fighter, target, spell: slot.keyword(BOOSTS, boostLabel) },
  apply: (turn, args, { side }) => declare(turn, side, 'buff', args),
});

const control = order({
  rule: 'islands/control',
  verb: ACTIONS.control,
  help: words('Spends a round trying to dominate, blind or transform an enemy.'),
  example: words('control Grom Aria blindness with Darkness'),
  slots: {
    fighter,
    target,
    spell: slot.maybe(slot.keyword(CONTROLS, words('SPELL'))),
    skill,
  },
  apply: (turn, args, { side }) => declare(turn, side, 'control', args),
});

const SHOWING = term('showing', { also: 'illusion' });

const deceive = order({
  rule: 'islands/deception',
  verb: ACTIONS.deceive,
  help: words(
    'Spends a round trying to deceive one enemy, or all. The deceived are told that they see what you describe.',
  ),
  example: words('deceive Grom Aria showing he drops his staff'),
  slots: {
    fighter,
    target,
    skill,
    illusion: slot.maybe(slot.introduced(SHOWING, slot.freeText(words('TEXT')), words('smoke'))),
  },
  apply: (turn, args, { side }) =>
    declare(turn, side, 'deceive', { ...args, illusion: args.illusion ?? '' }),
});

const look = order({
  rule: 'islands/sight',
  verb: ACTIONS.look,
  help: words('Spends a round on magic sight, to learn an enemy’s hit points and spells.'),
  example: words('look Aria at Grom'),
  slots: { fighter, target },
  apply: (turn, args, { side }) => declare(turn, side, 'look', args),
});

export const fightMoves: readonly Order[] = [strike, shoot, cast, buff, control, deceive, look];

const notFighting = phrase('{name} is not one of yours, standing in an open fight.');
const noEnemy = phrase('{name} is not an enemy standing in that fight.');
const noAlly = phrase('{name} is not an ally standing in that fight.');
const wrongSkill = phrase('{skill} is of no use for that.');
const fromNowOn = words('Declared, until you say otherwise.');
const forOneRound = words('Declared for one round.');
const afterThisRound = words('Declared, to follow this round’s action, until you say otherwise.');
const inPlaceOf = phrase('Declared for one round, in place of “{action}”.');
