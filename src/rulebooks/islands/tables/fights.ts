import {
  choice,
  flag,
  name,
  number,
  optional,
  orElse,
  prose,
  reference,
  selfReferring,
  table,
  term,
  whole,
  words,
  type RowOf,
} from '../../../engine';
import { skillHeader, skillKinds } from './content';
import { creatureColumn } from './creatures';
import { ownerColumn } from './islands';
import { BOOSTS } from './stats';

export const ATTACKS = {
  strike: term('strike', 'ударить', '타격', 'frapper', 'strikes, удар, бить, бью, бьёт, frappe'),
  shoot: term(
    'shoot',
    'стрелять',
    '사격',
    'tirer',
    'shoots, выстрел, выстрелить, стреляю, стреляет, tire',
  ),
  cast: term(
    'cast',
    'колдовать',
    '시전',
    'incanter',
    'casts, колдую, колдует, заклинание, incante',
  ),
};
export const ACTIONS = {
  ...ATTACKS,
  buff: term('buff', 'усилить', '버프', 'renforcer', 'buffs, баф, усиливаю, усиливает, renforce'),
  control: term('control', 'контроль', '제어', 'contrôler', 'contrôle'),
  deceive: term(
    'deceive',
    'обмануть',
    '기만',
    'tromper',
    'deceives, обманываю, обманывает, trompe',
  ),
  look: term('look', 'смотреть', '관찰', 'observer', 'looks, смотрю, смотрит, осмотреть, observe'),
};
export type Action = keyof typeof ACTIONS;

export const CONTROLS = {
  dominate: term('domination', 'подчинение', '지배', 'domination', 'dominate, подчинить'),
  blind: term('blindness', 'ослепление', '실명', 'cécité', 'blind, ослепить'),
  transform: term(
    'transformation',
    'превращение',
    '변이',
    'transformation',
    'transform, превратить',
  ),
};
export type Control = keyof typeof CONTROLS;

export const illusionHeader = term('Illusion', 'Иллюзия', '환영', 'Illusion');
export const spellHeader = term('Spell', 'Заклинание', '주문', 'Sort');
export const fighterHeader = term('Fighter', 'Боец', '투사', 'Combattant');
export const SPELLS = {
  ...BOOSTS,
  ...CONTROLS,
  illusion: term('illusion', 'иллюзия', '환영', 'illusion'),
};
export type Spell = keyof typeof SPELLS;

const shown = { audience: 'public', role: 'state' } as const;
export const declared = { audience: 'owner', role: 'state' } as const;
const tabName = term('Fights', 'Бои', '결투', 'Combats');

export const fighters = selfReferring(tabName, (self) =>
  table({
    id: 'islands.fighters',
    name: tabName,
    about: words(
      'A row for each fighter. To start a fight or join one by hand, fill in the first four columns.',
      'По строке на бойца. Чтобы начать бой или вступить в него вручную, заполните первые четыре столбца.',
      '투사마다 한 행. 직접 결투를 열거나 끼워 넣으려면 앞의 네 열을 채우세요.',
      'Une ligne par combattant. Pour lancer ou rejoindre un combat à la main, remplissez les quatre premières colonnes.',
    ),
    key: ['fighter'],
    owner: 'island',
    columns: {
      fighter: {
        kind: name(),
        header: fighterHeader,
        note: words(
          'Its name in the fight, unlike any other here.',
          'Имя в бою, не совпадающее с другими на листе.',
          '결투에서 쓰는 이름. 이 탭에서 겹치면 안 됩니다.',
          'Son nom au combat, unique dans cet onglet.',
        ),
        audience: 'public',
      },
      fight: {
        kind: orElse(whole({ least: 1 }), 1),
        header: term('Fight', 'Бой', '결투 번호', 'Combat'),
        note: words(
          'Those with one number fight together.',
          'Бойцы с одним номером — в одном бою.',
          '번호가 같으면 같은 결투입니다.',
          'Ceux qui ont le même numéro sont du même combat.',
        ),
        audience: 'public',
      },
      island: { ...ownerColumn, audience: 'public' },
      creature: creatureColumn,
      team: {
        kind: optional(name()),
        header: term('Team', 'Команда', '편', 'Équipe'),
        note: words(
          'Blank: its island’s.',
          'Пусто — за свой остров.',
          '비우면 자기 섬의 편입니다.',
          'Vide : celle de son île.',
        ),
        audience: 'public',
      },
      round: {
        kind: orElse(whole({ least: 0 }), 0),
        header: term('Round', 'Раунд', '라운드', 'Round'),
        note: words(
          'The last one played.',
          'Последний сыгранный.',
          '마지막으로 치른 라운드.',
          'Le dernier joué.',
        ),
        ...shown,
      },
      wounds: {
        kind: orElse(number({ least: 0 }), 0),
        header: term('Wounds', 'Раны', '부상', 'Blessures'),
        note: words(
          'The damage taken. It falls when this reaches its hit points.',
          'Полученный урон. Боец падает, когда он достигает его хитов.',
          '받은 피해. 체력에 이르면 쓰러집니다.',
          'Les dégâts subis. Il tombe quand ils atteignent ses points de vie.',
        ),
        audience: 'public',
        role: 'stock',
      },
      declares: {
        kind: optional(whole({ least: 1 })),
        header: term('Declares', 'Очередь заявки', '선언 순서', 'Annonce'),
        note: words(
          'Its place in declaring for the next round. Blank: rolled.',
          'Каким по счёту заявляет действие в следующем раунде. Пусто — бросок.',
          '다음 라운드에 선언하는 순서. 비우면 굴립니다.',
          'Son rang d’annonce au prochain round. Vide : tiré au dé.',
        ),
        ...shown,
      },
      standing: {
        kind: optional(choice(ATTACKS)),
        header: term('Standing action', 'Обычное действие', '기본 행동', 'Action habituelle'),
        note: words(
          'What it does each round. Blank: whatever hits hardest.',
          'Что делает каждый раунд. Пусто — то, что бьёт сильнее.',
          '라운드마다 하는 일. 비우면 가장 센 공격을 합니다.',
          'Ce qu’il fait à chaque round. Vide : ce qui frappe le plus fort.',
        ),
        ...declared,
      },
      standingTarget: {
        kind: optional(reference(self)),
        header: term('Standing target', 'Обычная цель', '기본 대상', 'Cible habituelle'),
        note: words(
          'Whom it attacks each round. Blank: the first enemy standing.',
          'Кого атакует каждый раунд. Пусто — первого врага на ногах.',
          '라운드마다 공격하는 상대. 비우면 서 있는 첫 번째 적입니다.',
          'Qui il attaque à chaque round. Vide : le premier ennemi debout.',
        ),
        ...declared,
      },
      standingSkill: {
        kind: optional(reference(skillKinds)),
        header: term('Standing skill', 'Обычный навык', '기본 스킬', 'Compétence habituelle'),
        note: words(
          'The weapon or the element that it attacks with. Blank: its best.',
          'Каким оружием или стихией атакует. Пусто — лучшим.',
          '공격에 쓰는 무기나 원소. 비우면 가장 높은 것.',
          'L’arme ou l’élément de ses attaques. Vide : son meilleur.',
        ),
        ...declared,
      },
      action: {
        kind: optional(choice(ACTIONS)),
        header: term('This round', 'В этом раунде', '이번 라운드', 'Ce round'),
        note: words(
          'What it does instead, for one round.',
          'Что делает вместо этого, один раунд.',
          '한 라운드만 대신 하는 일.',
          'Ce qu’il fait à la place, pour un round.',
        ),
        ...declared,
      },
      target: {
        kind: optional(reference(self)),
        header: term('Target', 'Цель', '대상', 'Cible'),
        note: words(
          'For one round. Blank: the standing target. For a buff, itself; for a deception, every enemy.',
          'На один раунд. Пусто — обычная цель. Для усиления — он сам, для обмана — все враги.',
          '한 라운드만 적용됩니다. 비우면 기본 대상. 버프는 자신, 기만은 모든 적입니다.',
          'Pour un round. Vide : la cible habituelle. Pour un renfort, lui-même ; pour une tromperie, tous les ennemis.',
        ),
        ...declared,
      },
      skill: {
        kind: optional(reference(skillKinds)),
        header: skillHeader,
        note: words(
          'The weapon or the element, for one round. Blank: the standing skill in an attack, or else its best.',
          'Оружие или стихия на один раунд. Пусто — в атаке обычный навык, иначе лучший.',
          '한 라운드만 쓸 무기나 원소. 비우면 공격에는 기본 스킬, 그 밖에는 가장 높은 것.',
          'L’arme ou l’élément, pour un round. Vide : la compétence habituelle pour une attaque, sinon la meilleure.',
        ),
        ...declared,
      },
      spell: {
        kind: optional(choice({ ...BOOSTS, ...CONTROLS })),
        header: spellHeader,
        note: words(
          'What a buff adds to, or the kind of control. Blank: speed, or domination.',
          'Что усиливает баф или какой это контроль. Пусто — скорость или подчинение.',
          '버프가 올리는 값이나 제어의 종류. 비우면 속도 또는 지배.',
          'Ce qu’un renfort augmente, ou le type de contrôle. Vide : vitesse, ou domination.',
        ),
        ...declared,
      },
      illusion: {
        kind: prose(),
        header: illusionHeader,
        note: words(
          'What a deception shows.',
          'Что показывает обман.',
          '기만이 보여 주는 것.',
          'Ce que montre une tromperie.',
        ),
        ...declared,
      },
      damage: {
        kind: optional(number({ least: 0 })),
        header: term('Damage dealt', 'Нанесённый урон', '입힐 피해', 'Dégâts infligés'),
        note: words(
          'Your figure for all that it deals its target next round, in place of the rolls.',
          'Ваше число: весь его урон цели в следующем раунде вместо бросков.',
          '다음 라운드에 굴림 대신 대상에게 입힐 피해의 합.',
          'Votre chiffre pour tout ce qu’il inflige à sa cible au prochain round, au lieu des jets.',
        ),
        role: 'state',
      },
      over: {
        kind: flag(),
        header: term('Over', 'Окончен', '종료', 'Terminé'),
        note: words(
          'The fight has ended. The next turn clears its rows.',
          'Бой окончен. Следующий ход уберёт его строки.',
          '끝난 결투입니다. 다음 턴에 행이 지워집니다.',
          'Le combat est fini. Le tour suivant efface ses lignes.',
        ),
        ...shown,
      },
    },
  }),
);
export type Fighter = RowOf<typeof fighters>;

/** The cells that hold for one round, when nothing is declared. */
export const UNDECLARED = { action: null, target: null, skill: null, spell: null, illusion: '' };
