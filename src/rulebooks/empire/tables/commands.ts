/** What an army can be told to do in a round. */
import { flag, orElse, table, term, whole, words, type RowOf, type Term } from '../../../engine';
import { STATS } from './characters';
import { costColumn, nameColumn, OURS, sourceColumn } from './columns';
import { standingEffectColumn } from './columns';
import { effect, type Terms } from './effect';
import type { Modifier } from './modifiers';
import { price } from './prices';

export const stanceHeader = term('Stance', 'Строй', '태세', 'Posture');
export const spellHeader = term('Spell', 'Заклинание', '주문', 'Sort');

const STANCES: readonly (readonly [name: Term, gives: Terms<Modifier>])[] = [
  [term('Steady', 'Обычный', '평시대형', 'Ordinaire'), {}],
  [term('Onslaught', 'Напор', '맹공', 'Fougue'), { shock: '25%', defence: '-25%' }],
  [term('Dig in', 'Окопаться', '진지고수', 'Retranchement'), { defence: '25%', mobility: '-25%' }],
  [term('Skirmish', 'Перестрелка', '산개사격', 'Escarmouche'), { fire: '25%', shock: '-25%' }],
  [term('Outflank', 'Обход', '우회', 'Débordement'), { mobility: '25%', fire: '-25%' }],
];

export const stances = table({
  id: 'empire.stances',
  name: term('Stances', 'Боевые порядки', '전투 태세', 'Postures'),
  about: words(
    'How an army can be told to fight. A stance is free, and needs no commander.',
    'Как армии можно приказать сражаться. Строй ничего не стоит и не требует полководца.',
    '군세에 내릴 수 있는 전투 태세. 비용이 없고 지휘관도 필요 없습니다.',
    'Les façons de combattre d’une armée. Une posture est gratuite, et se passe de commandant.',
  ),
  key: ['stance'],
  known: STANCES.map(([name]) => name),
  printed: (language) =>
    STANCES.map(([name, gives]) => ({
      stance: name[language],
      effect: effect(gives),
      source: OURS,
    })),
  columns: {
    stance: nameColumn(stanceHeader),
    effect: standingEffectColumn(
      words(
        'On the army, in each round in which it casts no spell.',
        'На армию, в каждом раунде без заклинания.',
        '주문을 쓰지 않는 전투턴마다 군세에 적용됩니다.',
        'Sur l’armée, à chaque round où elle ne lance pas de sort.',
      ),
    ),
    source: sourceColumn,
  },
});

type Printed = [
  name: Term,
  level: number,
  gems: number,
  does: { own?: Terms<Modifier>; foe?: Terms<Modifier>; dispels?: true },
];

const SPELLS: readonly Printed[] = [
  [term('Dispel', 'Развеивание', '디스펠', 'Dissipation', '마법무효화'), 1, 1, { dispels: true }],
  [term('Fireball', 'Огненный шар', '화염구', 'Boule de feu'), 1, 2, { own: { power: 10 } }],
  [term('Fog', 'Туман', '안개', 'Brume'), 1, 1, { foe: { fire: '-20%', mobility: '-20%' } }],
  [
    term('Stoneskin', 'Каменная кожа', '바위피부', 'Peau de pierre'),
    1,
    1,
    { own: { defence: '20%', shock: '20%' } },
  ],
  [
    term('Battle fury', 'Боевая ярость', '광폭화', 'Furie guerrière'),
    2,
    3,
    { own: { power: '15%', heroics: '30%' } },
  ],
  [term('Dread', 'Ужас', '공포', 'Effroi'), 2, 3, { foe: { power: '-15%' } }],
  [
    term('Chain lightning', 'Цепная молния', '연쇄번개', 'Chaîne d’éclairs'),
    2,
    4,
    { own: { power: 25 } },
  ],
  [term('Meteor', 'Метеор', '운석낙하', 'Météore'), 3, 8, { own: { power: 60 } }],
  [
    term('Eclipse', 'Затмение', '일식', 'Éclipse'),
    3,
    8,
    { own: { power: '15%' }, foe: { power: '-20%' } },
  ],
];

export const spells = table({
  id: 'empire.spells',
  name: term('Spells', 'Заклинания', '마법 주문', 'Sorts'),
  about: words(
    'What a commander who is a mage can cast. Each point of magic adds 1% to the effects.',
    'Заклинания полководцев-магов. Каждое очко магии усиливает эффект на 1%.',
    '마법사인 지휘관이 쓰는 주문. 마력 1마다 효과가 1% 커집니다.',
    'Ce que peut lancer un commandant mage. Chaque point de magie ajoute 1 % aux effets.',
  ),
  key: ['spell'],
  known: SPELLS.map(([name]) => name),
  printed: (language) =>
    SPELLS.map(([name, level, gems, { own = {}, foe = {}, dispels = false }]) => ({
      spell: name[language],
      level,
      cost: price({ gems }),
      effect: effect(own),
      onFoe: effect(foe),
      dispels,
      source: OURS,
    })),
  columns: {
    spell: nameColumn(spellHeader),
    level: {
      kind: orElse(whole({ least: 1, most: 3 }), 1),
      header: STATS.mage,
      note: words(
        'The least that its caster needs. Blank is 1.',
        'Наименьший уровень заклинателя. Пусто — 1.',
        '시전에 필요한 최소 레벨. 비워 두면 1입니다.',
        'Le minimum pour le lancer. Vide : 1.',
      ),
      audience: 'public',
    },
    cost: {
      ...costColumn,
      note: words(
        'For each round in which it is cast, such as “gems 2”.',
        'За каждый раунд, например «самоцветы 2».',
        '시전하는 전투턴마다 냅니다. 예: “젬 2”.',
        'À chaque round où il est lancé, par exemple « gemmes 2 ».',
      ),
    },
    effect: standingEffectColumn(
      words(
        'On the caster’s side, for the round.',
        'На сторону заклинателя, на один раунд.',
        '그 전투턴 동안 시전자의 군세에 적용됩니다.',
        'Sur le camp du lanceur, pour le round.',
      ),
    ),
    onFoe: {
      ...standingEffectColumn(
        words(
          'On the other side, for the round.',
          'На противника, на один раунд.',
          '그 전투턴 동안 상대 군세에 적용됩니다.',
          'Sur l’autre camp, pour le round.',
        ),
      ),
      header: term('On the foe', 'На врага', '적에게 주는 효과', 'Sur l’ennemi'),
    },
    dispels: {
      kind: flag(),
      header: term('Dispels', 'Развеивает', '무효화', 'Dissipe'),
      note: words(
        'It is cast only against the foe’s spell, and may cancel it.',
        'Творится только в ответ на заклинание врага и может его отменить.',
        '상대가 주문을 쓸 때만 시전하며, 그 주문을 무효화할 수 있습니다.',
        'Il n’est lancé que contre le sort de l’ennemi, et peut l’annuler.',
      ),
      audience: 'public',
    },
    source: sourceColumn,
  },
});

export type Spell = RowOf<typeof spells>;
