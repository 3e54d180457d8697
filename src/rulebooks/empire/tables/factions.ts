import {
  name,
  nicknamesColumn,
  optional,
  orElse,
  outOfMaximum,
  percent,
  prose,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import type { Column, RowOf, Term, Words } from '../../../engine';
import { factionHeader } from './columns';
import { MODIFIERS } from './modifiers';
import { factionNames } from './names';
import { RESOURCES, tickets, unity, type Field } from './stocks';

function stock(header: Term, note: Words, least = 0, most?: number) {
  const kind = orElse(whole({ least, most }), 0);
  return { kind, header, note, audience: 'owner', role: 'stock' } as const satisfies Column;
}

const monarchPoints = words(
  'Monarch points, which the ruler’s stats bring in.',
  'Очки правителя: их приносят его способности.',
  '군주의 능력치에 따라 쌓이는 군주포인트.',
  'Des points de souverain, que rapportent ses talents.',
);
const level = words(
  'Its level, from 0.',
  'Уровень, начиная с 0.',
  '0부터 시작하는 레벨.',
  'Son niveau, à partir de 0.',
);

export const factions = table({
  id: 'empire.factions',
  name: term('Factions', 'Державы', '세력', 'Factions'),
  about: words(
    'The realms and their stocks. A faction of the GM’s needs no more than a name.',
    'Державы и их запасы. Державе ведущего достаточно названия.',
    '세력과 그 자원. GM의 세력은 이름만 있어도 됩니다.',
    'Les royaumes et leurs réserves. Une faction du MJ n’a besoin que d’un nom.',
  ),
  key: ['faction'],
  owner: 'faction',
  nicknames: 'nicknames',
  known: factionNames,
  columns: {
    faction: {
      kind: name(),
      header: factionHeader,
      alsoHeaded: ['국가'],
      note: words('Its name.', 'Название державы.', '세력 이름.', 'Son nom.'),
      audience: 'public',
    },
    food: stock(
      RESOURCES.food,
      words(
        'Feeds the troops, and makes room to build.',
        'Кормит войска и расширяет регионы.',
        '군사 유지와 강역 확장에 씁니다.',
        'Nourrit les troupes, et fait de la place pour bâtir.',
      ),
    ),
    manpower: {
      ...stock(
        RESOURCES.manpower,
        words(
          'People fit to serve. Vitality sets the maximum.',
          'Годные к службе. Предел задаёт жизненная сила.',
          '전장에 내세울 사람. 최대치는 활력으로 정해집니다.',
          'Ceux qui peuvent servir. La vitalité fixe le maximum.',
        ),
      ),
      kind: outOfMaximum(orElse(whole({ least: 0 }), 0)),
    },
    funds: stock(RESOURCES.funds, words('Money.', 'Деньги.', '돈.', 'L’argent.')),
    prosperity: stock(
      RESOURCES.prosperity,
      words(
        'Buys research, ideas and characters’ growth.',
        'Идёт на исследования, идеи и рост персонажей.',
        '기술 연구, 이념 개방, 인물 성장에 씁니다.',
        'Paie la recherche, les idées et les progrès des personnages.',
      ),
    ),
    gems: stock(
      RESOURCES.gems,
      words('Spent on spells.', 'Тратятся на заклинания.', '마법에 씁니다.', 'Servent aux sorts.'),
    ),
    faith: stock(
      RESOURCES.faith,
      words(
        'Spent on religious acts.',
        'Тратится на дела веры.',
        '종교적 행동에 씁니다.',
        'Sert aux actes religieux.',
      ),
    ),
    military: stock(RESOURCES.military, monarchPoints),
    administrative: stock(RESOURCES.administrative, monarchPoints),
    diplomatic: stock(RESOURCES.diplomatic, monarchPoints),
    stability: stock(
      MODIFIERS.stability,
      words(
        'From -3 to +3, before bonuses.',
        'От -3 до +3, без бонусов.',
        '보너스를 뺀 값, -3에서 +3까지.',
        'De -3 à +3, avant les bonus.',
      ),
      -3,
      3,
    ),
    mercantilism: {
      kind: orElse(percent({ least: 0 }), 0.2),
      header: MODIFIERS.mercantilism,
      note: words(
        'The share of trade power that becomes funds each turn, before bonuses. Blank is 20%.',
        'Доля торговой силы, которая каждый ход идёт в казну, без бонусов. Пусто — 20%.',
        '매 턴 무역력 중 자금이 되는 비율(보너스 제외). 비워 두면 20%입니다.',
        'La part de la puissance commerciale qui devient des fonds à chaque tour, avant les bonus. Vide : 20 %.',
      ),
      audience: 'owner',
      role: 'stock',
    },
    militaryTech: stock(
      term('Military technology', 'Военные технологии', '군사기술', 'Technologie militaire'),
      level,
    ),
    administrativeTech: stock(
      term(
        'Administrative technology',
        'Административные технологии',
        '행정기술',
        'Technologie administrative',
      ),
      level,
    ),
    diplomaticTech: stock(
      term(
        'Diplomatic technology',
        'Дипломатические технологии',
        '외교기술',
        'Technologie diplomatique',
      ),
      level,
    ),
    religion: {
      kind: prose(),
      header: term('Religion', 'Религия', '종교', 'Religion'),
      note: words(
        'Any name. Factions with the same one share a faith.',
        'Любое название. Державы с одинаковым — единоверцы.',
        '아무 이름이나 적습니다. 같은 이름이면 같은 종교입니다.',
        'Un nom au choix. Les factions qui ont le même partagent leur foi.',
      ),
      audience: 'public',
      width: 130,
    },
    unity: stock(
      unity,
      words(
        'From -100 to 100. It brings faith, or revolts.',
        'От -100 до 100. Приносит веру или восстания.',
        '-100에서 100까지. 양수면 신앙을, 음수면 봉기를 낳습니다.',
        'De -100 à 100. Elle apporte la foi, ou des révoltes.',
      ),
      -100,
      100,
    ),
    tickets: stock(
      tickets,
      words(
        'Each rerolls one roll.',
        'Каждый позволяет один переброс.',
        '한 장으로 굴림 하나를 다시 굴립니다.',
        'Chacun permet de relancer un jet.',
      ),
    ),
    fell: {
      kind: optional(whole({ least: 0 })),
      header: term('Fell in turn', 'Пала на ходу', '멸망 턴', 'Tombée au tour'),
      note: words(
        'When it lost its last region. It is out of play until it has one again.',
        'Когда потеряла последний регион. Она вне игры, пока не получит новый.',
        '마지막 지역을 잃은 턴. 다시 지역을 가질 때까지 게임에서 빠집니다.',
        'Quand elle a perdu sa dernière région. Elle est hors jeu tant qu’elle n’en a pas.',
      ),
      audience: 'public',
      role: 'state',
    },
    nicknames: nicknamesColumn,
  },
});

export type Faction = RowOf<typeof factions>;

export const techColumn = <F extends Field>(field: F) => `${field}Tech` as const;
