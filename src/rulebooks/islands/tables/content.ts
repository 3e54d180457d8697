/** The tabs that the GM can add to: skills, the prices of traits, and what a search can find. */
import {
  choice,
  flag,
  name,
  number,
  optional,
  orElse,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import type { RowOf, Term } from '../../../engine';
import { BASE_STATS, forEach, RESOURCES, type Resource } from './stats';

const SCHOOLS = {
  melee: term('melee weapon', 'ближний бой', '근접 무기', 'arme de mêlée', 'weapon, оружие'),
  ranged: term('ranged weapon', 'стрельба', '원거리 무기', 'arme de trait'),
  battleMagic: term('battle magic', 'боевая магия', '전투 마법', 'magie de combat'),
  systemMagic: term('system magic', 'системная магия', '체계 마법', 'magie systémique'),
  sorcery: term('sorcery', 'чародейство', '요술', 'sorcellerie'),
  element: term('element', 'стихия', '원소', 'élément'),
  craft: term('craft', 'ремесло', '공예', 'artisanat'),
  artifice: term('artifice', 'артефакторика', '마도구학', 'artifice'),
  peaceful: term('peaceful', 'мирный', '비전투', 'pacifique'),
};
export type School = keyof typeof SCHOOLS;

export const SKILLS = {
  swords: [term('Swords', 'Мечи', '검술', 'Épées'), 'melee'],
  spears: [term('Spears', 'Копья', '창술', 'Lances', 'копьё'), 'melee'],
  fists: [term('Fists', 'Рукопашный бой', '격투', 'Pugilat', 'рукопашка'), 'melee'],
  bows: [term('Bows', 'Луки', '궁술', 'Arcs', 'archery'), 'ranged'],
  battleMagic: [
    term('Battle magic', 'Боевая магия', '전투 마법', 'Magie de combat'),
    'battleMagic',
  ],
  systemMagic: [
    term('System magic', 'Системная магия', '체계 마법', 'Magie systémique'),
    'systemMagic',
  ],
  sorcery: [term('Sorcery', 'Чародейство', '요술', 'Sorcellerie'), 'sorcery'],
  fire: [term('Fire', 'Огонь', '화염', 'Feu', 'огня, огнём'), 'element'],
  air: [term('Air', 'Воздух', '바람', 'Air'), 'element'],
  earth: [term('Earth', 'Земля', '대지', 'Terre'), 'element'],
  light: [term('Light', 'Свет', '빛', 'Lumière'), 'element'],
  darkness: [term('Darkness', 'Тьма', '어둠', 'Ténèbres'), 'element'],
  smithing: [term('Smithing', 'Кузнечное дело', '대장일', 'Forge'), 'craft'],
  jewellery: [term('Jewellery', 'Ювелирное дело', '보석 세공', 'Joaillerie', 'jewelry'), 'craft'],
  alchemy: [term('Alchemy', 'Алхимия', '연금술', 'Alchimie'), 'craft'],
  artifice: [term('Artifice', 'Артефакторика', '마도구학', 'Artifice'), 'artifice'],
  healing: [term('Healing', 'Врачевание', '의술', 'Médecine'), 'peaceful'],
  navigation: [term('Navigation', 'Навигация', '항해술', 'Navigation'), 'peaceful'],
} as const satisfies Record<string, readonly [Term, School]>;

export const isWeapon = (school: School) => school === 'melee' || school === 'ranged';
export const isCraft = (school: School) => school === 'craft' || school === 'artifice';

export function usualStat(school: School) {
  if (isWeapon(school)) return 'vitality';
  return isCraft(school) || school === 'peaceful' ? 'intellect' : 'magic';
}

const itsName = words('Its name.', 'Название.', '이름.', 'Son nom.');
export const skillHeader = term('Skill', 'Навык', '스킬', 'Compétence');
export const traitHeader = term('Trait', 'Свойство', '특성', 'Trait');
export const findHeader = term('Find', 'Находка', '발견물', 'Trouvaille');
export const levelHeader = term('Level', 'Уровень', '레벨', 'Niveau');

export const skillKinds = table({
  id: 'islands.skill-kinds',
  name: term('Skill kinds', 'Виды навыков', '스킬 종류', 'Types de compétences'),
  about: words(
    'What champions can learn. Add skills of your own.',
    'Чему могут учиться чемпионы. Можно добавлять свои навыки.',
    '챔피언이 배울 수 있는 것. 새 스킬을 더할 수 있습니다.',
    'Ce que les champions peuvent apprendre. Ajoutez vos compétences.',
  ),
  key: ['skill'],
  known: Object.values(SKILLS).map(([known]) => known),
  printed: (language) =>
    Object.entries(SKILLS).map(
      ([id, [known, school]]) =>
        ({
          skill: known[language],
          school,
          trains: usualStat(school),
          physical: id === 'earth',
        }) as const,
    ),
  columns: {
    skill: { kind: name(), header: skillHeader, note: itsName, audience: 'public' },
    school: {
      kind: choice(SCHOOLS),
      header: term('Kind', 'Вид', '종류', 'Type'),
      note: words(
        'Which rules use it.',
        'В каких правилах он участвует.',
        '어느 규칙에 쓰이는지.',
        'Les règles qui s’en servent.',
      ),
      audience: 'public',
    },
    trains: {
      kind: optional(choice(BASE_STATS)),
      header: term('Trains', 'Развивает', '성장 능력치', 'Développe'),
      note: words(
        'The stat that gets its pluses. Blank: the usual one for its kind. With a weapon, the player may choose Vitality or Agility.',
        'Характеристика, получающая плюсы. Пусто — обычная для этого вида. Для оружия игрок выбирает ЖС или Ловкость.',
        '플러스를 받는 능력치. 비우면 종류에 따릅니다. 무기는 플레이어가 생명력이나 민첩을 고릅니다.',
        'La caractéristique qui reçoit ses plus. Vide : celle de son type. Pour une arme, le joueur choisit Vitalité ou Agilité.',
      ),
      audience: 'public',
    },
    physical: {
      kind: flag(),
      header: term('Physical spells', 'Физический урон', '물리 주문', 'Sorts physiques'),
      note: words(
        'Spells of this element deal physical damage.',
        'Заклинания этой стихии наносят физический урон.',
        '이 원소의 주문은 물리 피해를 줍니다.',
        'Les sorts de cet élément font des dégâts physiques.',
      ),
      audience: 'public',
    },
  },
});
export type SkillKind = RowOf<typeof skillKinds>;

export const TRAITS = {
  nightVision: [term('Night vision', 'Ночное зрение', '야간 시야', 'Vision nocturne'), 1],
  gills: [term('Gills', 'Жабры', '아가미', 'Branchies'), 2],
  claws: [term('Claws', 'Когти', '발톱', 'Griffes'), 2],
  venom: [term('Venom', 'Яд', '맹독', 'Venin'), 4],
  wings: [term('Wings', 'Крылья', '날개', 'Ailes'), 5],
  telepathy: [term('Telepathy', 'Телепатия', '텔레파시', 'Télépathie'), 6],
  regeneration: [term('Regeneration', 'Регенерация', '재생', 'Régénération'), 8],
  shapeshifting: [term('Shapeshifting', 'Оборотничество', '둔갑', 'Métamorphose'), 10],
} as const;

export const priceKind = whole({ least: 1 });

export const traitPrices = table({
  id: 'islands.trait-prices',
  name: term('Trait prices', 'Цены свойств', '특성 가격', 'Prix des traits'),
  about: words(
    'The traits that have a price. One that you price in Decisions is added here.',
    'Свойства с известной ценой. Оценённое в «Решениях» попадает сюда.',
    '가격이 정해진 특성. 결정 탭에서 가격을 매기면 여기에 더해집니다.',
    'Les traits qui ont un prix. Celui que vous tarifez dans Décisions s’y ajoute.',
  ),
  key: ['trait'],
  known: Object.values(TRAITS).map(([known]) => known),
  printed: (language) =>
    Object.values(TRAITS).map(([known, price]) => ({ trait: known[language], price })),
  columns: {
    trait: { kind: name(), header: traitHeader, note: itsName, audience: 'public' },
    price: {
      kind: priceKind,
      header: term('Price', 'Цена', '가격', 'Prix'),
      note: words(
        'In action points, for each creature.',
        'В ОД, за каждое существо.',
        '생물 하나당 행동력.',
        'En points d’action, par créature.',
      ),
      audience: 'public',
    },
  },
});

const FINDS: readonly (readonly [
  Term,
  weight: number,
  level: number,
  Partial<Record<Resource, number>>,
])[] = [
  [term('Bare rock', 'Голая скала', '맨바위', 'Roche nue'), 8, 0.01, {}],
  [term('Iron boulder', 'Железная глыба', '무쇠 덩이', 'Bloc ferreux'), 4, 0.02, { ore: 10 }],
  [
    term('Drifting grove', 'Дрейфующая роща', '떠도는 숲', 'Bosquet errant'),
    3,
    0.02,
    { timber: 10, water: 2 },
  ],
  [term('Comet', 'Комета', '혜성', 'Comète'), 3, 0.01, { water: 10 }],
  [term('Geode', 'Жеода', '정동석', 'Géode'), 1, 0.01, { ore: 2, crystals: 5 }],
  [
    term('Dead islet', 'Мёртвый островок', '죽은 섬', 'Îlot mort'),
    1,
    0.1,
    { ore: 5, timber: 5, crystals: 1 },
  ],
];

export const finds = table({
  id: 'islands.finds',
  name: term('Asteroid finds', 'Виды астероидов', '소행성 종류', 'Types d’astéroïdes'),
  about: words(
    'What a search can find, and what absorbing it adds. These numbers are Turnwright’s own.',
    'Что можно найти и что даёт поглощение. Числа предложены Turnwright.',
    '탐색으로 찾을 수 있는 것과 흡수하면 얻는 것. 수치는 Turnwright가 정했습니다.',
    'Ce qu’une recherche peut trouver, et ce que l’absorber rapporte. Ces nombres sont de Turnwright.',
  ),
  key: ['find'],
  known: FINDS.map(([known]) => known),
  printed: (language) =>
    FINDS.map(([known, weight, level, held]) => ({
      find: known[language],
      weight,
      level,
      ...forEach(RESOURCES, (_, id) => held[id] ?? 0),
    })),
  columns: {
    find: { kind: name(), header: findHeader, note: itsName, audience: 'public' },
    weight: {
      kind: orElse(whole({ least: 0, most: 1000 }), 1),
      header: term('Weight', 'Вес', '가중치', 'Poids'),
      note: words(
        'Its faces on the search die. 0: never rolled.',
        'Сколько у неё граней на кубике поиска. 0 — не выпадает.',
        '탐색 주사위에서 차지하는 면의 수. 0이면 나오지 않습니다.',
        'Ses faces sur le dé de recherche. 0 : jamais tirée.',
      ),
      audience: 'public',
    },
    level: {
      kind: orElse(number({ least: 0 }), 0),
      header: levelHeader,
      note: words(
        'What it adds to the island’s level.',
        'Прибавка к уровню острова.',
        '섬 레벨에 더해지는 값.',
        'Ce qu’elle ajoute au niveau de l’île.',
      ),
      audience: 'public',
    },
    ...forEach(RESOURCES, (header) => ({
      kind: orElse(number({ least: 0 }), 0),
      header,
      note: words(
        'How much it holds.',
        'Сколько в ней содержится.',
        '들어 있는 양.',
        'Ce qu’elle en contient.',
      ),
      audience: 'public' as const,
    })),
  },
});
export type Find = RowOf<typeof finds>;
