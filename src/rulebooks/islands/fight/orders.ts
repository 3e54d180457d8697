/** What players declare in a fight. The next round carries it out, from the menu or with the turn. */
import { order, phrase, reject, Rejection, slot, term, words } from '../../../engine';
import type { Order, Text, Turn, Words } from '../../../engine';
import { boostLabel } from '../creatures/items';
import type { Attack } from '../creatures/profile';
import { skillSlot } from '../shared/slots';
import { skillKinds, type School } from '../tables/content';
import {
  ACTIONS,
  CONTROLS,
  fighters,
  UNDECLARED,
  type Action,
  type Fighter,
} from '../tables/fights';
import { BOOSTS } from '../tables/stats';
import { cornerOf, isUp, teamOf } from './corners';
import { isAttack } from './moves';

const notFighting = phrase(
  '{name} is not one of yours, standing in an open fight.',
  '{name} — не ваш боец или уже не сражается.',
  '{name:은/는} 결투 중인 당신의 투사가 아닙니다.',
  '{name} n’est pas des vôtres, debout dans un combat en cours.',
);
const noEnemy = phrase(
  '{name} is not an enemy standing in that fight.',
  '{name} — не противник, стоящий на ногах в этом бою.',
  '{name:은/는} 그 결투에 서 있는 적이 아닙니다.',
  '{name} n’est pas un ennemi debout dans ce combat.',
);
const noAlly = phrase(
  '{name} is not an ally standing in that fight.',
  '{name} — не союзник, стоящий на ногах в этом бою.',
  '{name:은/는} 그 결투에 서 있는 아군이 아닙니다.',
  '{name} n’est pas un allié debout dans ce combat.',
);
const wrongSkill = phrase(
  '{skill} is of no use for that.',
  'Навык «{skill}» для этого не годится.',
  '{skill:은/는} 그 행동에 쓸 수 없습니다.',
  '{skill} ne sert pas à cela.',
);
const fromNowOn = words(
  'Declared, until you say otherwise.',
  'Заявлено до новой заявки.',
  '바꿀 때까지 이렇게 합니다.',
  'Annoncé, jusqu’à nouvel ordre.',
);
const forOneRound = words(
  'Declared for one round.',
  'Заявлено на один раунд.',
  '한 라운드 동안 이렇게 합니다.',
  'Annoncé pour un round.',
);
const afterThisRound = words(
  'Declared, to follow this round’s action, until you say otherwise.',
  'Заявлено после действия этого раунда и до новой заявки.',
  '이번 라운드의 행동을 마친 뒤, 바꿀 때까지 이렇게 합니다.',
  'Annoncé, après l’action de ce round et jusqu’à nouvel ordre.',
);
const inPlaceOf = phrase(
  'Declared for one round, in place of “{action}”.',
  'Заявлено на один раунд вместо «{action}».',
  '한 라운드 동안 “{action}” 대신 이렇게 합니다.',
  'Annoncé pour un round, à la place de « {action} ».',
);

const SCHOOLS: Partial<Record<Action, School>> = { strike: 'melee', shoot: 'ranged' };

const fighter = {
  ...slot.named(fighters, words('FIGHTER', 'БОЕЦ', '투사', 'COMBATTANT'), {
    endings: ['이', '가', '은', '는'],
  }),
  field: { type: 'name', of: fighters, own: true },
} as const;
const target = slot.maybe(
  slot.named(fighters, words('TARGET', 'ЦЕЛЬ', '대상', 'CIBLE'), {
    after: ['against', 'против', 'contre'],
  }),
);
const skill = slot.maybe(skillSlot);

type Declaration = Pick<Fighter, 'fighter' | 'target'> &
  Partial<Pick<Fighter, 'skill' | 'spell' | 'illusion'>>;

function declare(
  turn: Turn,
  side: string,
  action: Action,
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
  words(
    'Attacks in melee, each round from now on.',
    'Атакует в ближнем бою, в каждом раунде.',
    '이제부터 라운드마다 근접 공격을 합니다.',
    'Attaque en mêlée, à chaque round désormais.',
  ),
  words(
    'strike Aria at Grom with Swords',
    'ударить Ария Грома мечом',
    '아리아가 그롬을 검술로 타격',
    'frapper Aria contre Grom avec Épées',
  ),
);
const shoot = attackOrder(
  'shoot',
  words(
    'Shoots, each round from now on.',
    'Стреляет в каждом раунде.',
    '이제부터 라운드마다 사격합니다.',
    'Tire, à chaque round désormais.',
  ),
  words(
    'shoot Aria at Grom',
    'стрелять Ария в Грома',
    '아리아가 그롬을 사격',
    'tirer Aria sur Grom',
  ),
);
const cast = attackOrder(
  'cast',
  words(
    'Attacks with a spell, each round from now on.',
    'Атакует заклинанием в каждом раунде.',
    '이제부터 라운드마다 주문으로 공격합니다.',
    'Attaque d’un sort, à chaque round désormais.',
  ),
  words(
    'cast Grom Fire at Aria',
    'колдовать Гром огонь в Арию',
    '그롬이 아리아에게 화염 시전',
    'incanter Grom Feu sur Aria',
  ),
);

export const buff = order({
  rule: 'islands/buffs',
  verb: ACTIONS.buff,
  help: words(
    'Spends a round on a spell bonus for the fighter or an ally. It lasts the fight.',
    'Тратит раунд на усиление себя или союзника до конца боя.',
    '한 라운드를 써서 자신이나 아군에게 결투가 끝날 때까지 주문 보너스를 겁니다.',
    'Consacre un round à un bonus de sort, pour soi ou un allié. Il dure tout le combat.',
  ),
  example: words(
    'buff Grom speed',
    'усилить Гром скорость',
    '그롬 속도 버프',
    'renforcer Grom vitesse',
  ),
  slots: { fighter, target, spell: slot.keyword(BOOSTS, boostLabel) },
  apply: (turn, args, { side }) => declare(turn, side, 'buff', args),
});

const control = order({
  rule: 'islands/control',
  verb: ACTIONS.control,
  help: words(
    'Spends a round trying to dominate, blind or transform an enemy.',
    'Тратит раунд на попытку подчинить, ослепить или превратить врага.',
    '한 라운드를 써서 적을 지배하거나 실명시키거나 변이시키려 합니다.',
    'Consacre un round à dominer, aveugler ou transformer un ennemi.',
  ),
  example: words(
    'control Grom Aria blindness with Darkness',
    'контроль Гром Арию ослепление тьмой',
    '그롬이 아리아에게 어둠 실명 제어',
    'contrôler Grom Aria cécité avec Ténèbres',
  ),
  slots: {
    fighter,
    target,
    spell: slot.maybe(slot.keyword(CONTROLS, words('SPELL', 'ЗАКЛИНАНИЕ', '주문', 'SORT'))),
    skill,
  },
  apply: (turn, args, { side }) => declare(turn, side, 'control', args),
});

const SHOWING = term('showing', 'показав', '환영', 'montrant', 'показывая, иллюзия, illusion');

const deceive = order({
  rule: 'islands/deception',
  verb: ACTIONS.deceive,
  help: words(
    'Spends a round trying to deceive one enemy, or all. The deceived are told that they see what you describe.',
    'Тратит раунд на обман одного врага или всех. Обманутым сообщат, что они видят описанное вами.',
    '한 라운드를 써서 적 하나나 모두를 속이려 합니다. 속은 쪽은 당신이 적은 것을 보았다고 전해 듣습니다.',
    'Consacre un round à tromper un ennemi, ou tous. Les dupes apprennent qu’elles voient ce que vous décrivez.',
  ),
  example: words(
    'deceive Grom Aria showing he drops his staff',
    'обмануть Гром Арию показав он роняет посох',
    '그롬이 아리아를 환영 지팡이를 떨어뜨린 모습 기만',
    'tromper Grom Aria montrant il lâche son bâton',
  ),
  slots: {
    fighter,
    target,
    skill,
    illusion: slot.maybe(
      slot.introduced(
        SHOWING,
        slot.freeText(words('TEXT', 'ТЕКСТ', '내용', 'TEXTE')),
        words('smoke', 'дым', '연기', 'fumée'),
      ),
    ),
  },
  apply: (turn, args, { side }) =>
    declare(turn, side, 'deceive', { ...args, illusion: args.illusion ?? '' }),
});

const look = order({
  rule: 'islands/sight',
  verb: ACTIONS.look,
  help: words(
    'Spends a round on magic sight, to learn an enemy’s hit points and spells.',
    'Тратит раунд на магическое зрение, чтобы узнать хиты врага и чары на нём.',
    '한 라운드를 써서 마법 시야로 적의 체력과 걸린 주문을 알아냅니다.',
    'Consacre un round à la vision magique, pour connaître les points de vie et les sorts d’un ennemi.',
  ),
  example: words(
    'look Aria at Grom',
    'смотреть Ария на Грома',
    '아리아가 그롬을 관찰',
    'observer Aria Grom',
  ),
  slots: { fighter, target },
  apply: (turn, args, { side }) => declare(turn, side, 'look', args),
});

export const fightMoves: readonly Order[] = [strike, shoot, cast, buff, control, deceive, look];
