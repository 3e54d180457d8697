/** Creatures, and what they know, are and carry. Two islands may give the same name. */
import {
  choice,
  optional,
  flag,
  inEveryLanguage,
  listOf,
  name,
  number,
  orElse,
  phrase,
  reference,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import type { Kind, RowOf, Term } from '../../../engine';
import { levelHeader, skillHeader, skillKinds, traitHeader, traitPrices } from './content';
import { countHeader, ownerColumn } from './islands';
import { CHAMPION_NAMES, ITEM_NAMES, KIND_NAMES } from './names';
import { BOOSTS, forEach, STATS } from './stats';

export const creatureHeader = term('Creature', 'Существо', '생물', 'Créature');
export const championHeader = term('Champion', 'Чемпион', '챔피언', 'Champion', 'championne');
export const learningHeader = term(
  'Learning points',
  'Очки обучения',
  '학습 점수',
  'Points d’apprentissage',
);

/** The most that a cell takes. The rules stop at a house rule, which is lower. */
export const HIGHEST = 1000;
const score = orElse(whole({ least: 0, most: HIGHEST }), 0);
const ownStock = { audience: 'owner', role: 'stock' } as const;
const countColumn = {
  kind: orElse(whole({ least: 1 }), 1),
  header: countHeader,
  note: words(
    'How many there are, all alike.',
    'Сколько их, совершенно одинаковых.',
    '똑같은 것이 몇인지.',
    'Combien il y en a, tous pareils.',
  ),
  ...ownStock,
};

const pluses = phrase('{stat} pluses', 'Плюсы: {stat}', '{stat} 플러스', 'Plus en {stat}');
const plusesOn = (stat: Term) => ({
  kind: orElse(number({ least: 0 }), 0),
  header: inEveryLanguage(pluses({ stat })),
  note: words(
    'From training. At the stat + 1, the stat rises.',
    'От тренировок. Когда их на 1 больше характеристики, она растёт.',
    '훈련으로 쌓입니다. 능력치 + 1이 되면 능력치가 오릅니다.',
    'Gagnés à l’entraînement. À la caractéristique + 1, elle monte.',
  ),
  ...ownStock,
});

export const creatures = table({
  id: 'islands.creatures',
  name: term('Creatures', 'Существа', '생물', 'Créatures'),
  about: words(
    'A row for each champion, and for each kind of creature that an island has.',
    'По строке на каждого чемпиона и на каждый вид существ острова.',
    '챔피언마다, 그리고 섬의 생물 종류마다 한 행.',
    'Une ligne par champion, et par sorte de créature d’une île.',
  ),
  key: ['creature', 'island'],
  owner: 'island',
  known: [...CHAMPION_NAMES, ...KIND_NAMES],
  columns: {
    creature: {
      kind: name(),
      header: creatureHeader,
      note: words('Its name.', 'Имя или название.', '이름.', 'Son nom.'),
      audience: 'owner',
    },
    island: ownerColumn,
    count: countColumn,
    champion: {
      kind: flag(),
      header: championHeader,
      note: words(
        'Only a champion trains, and has a character sheet.',
        'Только чемпион тренируется и имеет лист персонажа.',
        '챔피언만 훈련하며 캐릭터 시트가 있습니다.',
        'Seul un champion s’entraîne, et a une fiche.',
      ),
      audience: 'owner',
    },
    ...forEach(STATS, (header) => ({
      kind: score,
      header,
      // The rulebook spells its abbreviations out beside them.
      alsoHeaded: header.also?.flatMap((full) => [
        `${header.ru} (${full})`,
        `${header.ru} - ${full}`,
      ]),
      note: words(
        'Before items and spells.',
        'Без вещей и заклинаний.',
        '아이템과 주문을 뺀 값.',
        'Avant objets et sorts.',
      ),
      ...ownStock,
    })),
    learning: {
      kind: orElse(whole({ least: 0 }), 0),
      header: learningHeader,
      alsoHeaded: ['Оч.Об.', 'ОО'],
      note: words(
        'Set from Intellect as each turn opens. To give or take some, use the order adjust.',
        'Задаются по Интеллекту в начале хода. Чтобы добавить или отнять, отдайте приказ «поправка».',
        '턴이 시작될 때 지능에 따라 정해집니다. 더하거나 빼려면 조정 명령을 쓰세요.',
        'Fixés d’après l’Intellect au début du tour. Pour en donner ou en ôter, utilisez l’ordre ajuster.',
      ),
      ...ownStock,
    },
    vitalityPluses: plusesOn(STATS.vitality),
    agilityPluses: plusesOn(STATS.agility),
    intellectPluses: plusesOn(STATS.intellect),
    magicPluses: plusesOn(STATS.magic),
    otherRace: {
      kind: flag(),
      header: term('Other race', 'Другая раса', '다른 종족', 'Autre race'),
      note: words(
        'Not of the main race, so it takes none of the island’s room.',
        'Не основная раса: места на острове не занимает.',
        '주 종족이 아니므로 섬의 수용량을 차지하지 않습니다.',
        'Hors de la race principale : ne prend pas de place sur l’île.',
      ),
      audience: 'owner',
    },
  },
});
export type Creature = RowOf<typeof creatures>;

export const creatureColumn = {
  kind: reference(creatures),
  header: creatureHeader,
  note: words(
    'One of the island’s creatures.',
    'Одно из существ острова.',
    '그 섬의 생물.',
    'Une créature de l’île.',
  ),
  audience: 'owner',
} as const;

export const skills = table({
  id: 'islands.skills',
  name: term('Skills', 'Навыки', '스킬', 'Compétences'),
  about: words(
    'What each creature has learnt.',
    'Чему научилось каждое существо.',
    '생물마다 배운 것.',
    'Ce que chaque créature a appris.',
  ),
  key: ['creature', 'island', 'skill'],
  owner: 'island',
  columns: {
    creature: creatureColumn,
    island: ownerColumn,
    skill: {
      kind: reference(skillKinds),
      header: skillHeader,
      note: words('Which skill.', 'Какой навык.', '어느 스킬인지.', 'Laquelle.'),
      audience: 'owner',
    },
    level: {
      kind: score,
      header: levelHeader,
      note: words('Its value.', 'Значение навыка.', '스킬 수치.', 'Sa valeur.'),
      ...ownStock,
    },
    progress: {
      kind: score,
      header: term('Progress', 'Прогресс', '진행', 'Progrès'),
      note: words(
        'Learning points paid towards the next level.',
        'Очки обучения, вложенные в следующий уровень.',
        '다음 레벨에 넣은 학습 점수.',
        'Points d’apprentissage versés pour le niveau suivant.',
      ),
      ...ownStock,
    },
  },
});
export type Skill = RowOf<typeof skills>;

/** A row of the price list, whose name it follows, or one that is not there yet. */
function anyTrait(): Kind<string> {
  const [listed, unlisted] = [reference(traitPrices), name()];
  return {
    ...listed,
    read: (entry, surroundings) => {
      const trait = listed.read(entry, surroundings);
      return typeof trait === 'string' ? trait : unlisted.read(entry, surroundings);
    },
  };
}

export const traits = table({
  id: 'islands.traits',
  name: term('Traits', 'Свойства', '특성', 'Traits'),
  about: words(
    'What each creature has been granted. What a trait does is for you to tell.',
    'Что даровано существам. Как действует свойство, решаете вы.',
    '생물에게 부여된 것. 특성의 효과는 GM이 정합니다.',
    'Ce que chaque créature a reçu. L’effet d’un trait est à votre main.',
  ),
  key: ['creature', 'island', 'trait'],
  owner: 'island',
  hidden: 'when empty',
  columns: {
    creature: creatureColumn,
    island: ownerColumn,
    trait: {
      kind: anyTrait(),
      header: traitHeader,
      note: words('Which trait.', 'Какое свойство.', '어느 특성인지.', 'Lequel.'),
      audience: 'owner',
    },
    awaited: {
      kind: flag(),
      header: term('Awaits a price', 'Ждёт цены', '가격 대기', 'Attend un prix'),
      note: words(
        'It is paid for and granted once it has a price.',
        'Будет оплачено и даровано, когда появится цена.',
        '가격이 정해지면 값을 치르고 부여됩니다.',
        'Il sera payé et accordé dès qu’il aura un prix.',
      ),
      audience: 'owner',
      role: 'state',
    },
  },
});

export const items = table({
  id: 'islands.items',
  name: term('Items', 'Предметы', '아이템', 'Objets'),
  about: words(
    'What each island has made, and who carries it.',
    'Что создал каждый остров и кто это носит.',
    '섬마다 만든 것과 지닌 생물.',
    'Ce que chaque île a fabriqué, et qui le porte.',
  ),
  key: ['item', 'island'],
  owner: 'island',
  known: Object.values(ITEM_NAMES),
  hidden: 'when empty',
  columns: {
    item: {
      kind: name(),
      header: term('Item', 'Предмет', '아이템', 'Objet'),
      note: words('Its name.', 'Название.', '이름.', 'Son nom.'),
      audience: 'owner',
    },
    island: ownerColumn,
    count: countColumn,
    boost: {
      kind: optional(choice(BOOSTS)),
      header: term('Adds to', 'Усиливает', '강화 대상', 'Renforce'),
      note: words(
        'What its bonus is added to. A plain item has none.',
        'К чему прибавляется бонус. У простой вещи — пусто.',
        '보너스가 더해지는 값. 평범한 물건은 비워 둡니다.',
        'Ce à quoi s’ajoute son bonus. Vide pour un objet ordinaire.',
      ),
      audience: 'owner',
    },
    bonus: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Bonus', 'Бонус', '보너스', 'Bonus'),
      note: words(
        'Its maker’s craft skill + artifice.',
        'Ремесленный навык мастера + артефакторика.',
        '제작자의 공예 스킬 + 마도구학.',
        'L’artisanat de son créateur + son artifice.',
      ),
      audience: 'owner',
    },
    extra: {
      kind: orElse(whole(), 0),
      header: term('Something else', 'Ещё кое-что', '추가 보정', 'Autre chose'),
      note: words(
        'A number of yours, added to the bonus.',
        'Ваша прибавка к бонусу.',
        '보너스에 더할 GM의 수치.',
        'Un nombre à vous, ajouté au bonus.',
      ),
      audience: 'owner',
    },
    holders: {
      kind: listOf(reference(creatures)),
      header: term('Carried by', 'Носят', '소지자', 'Porté par'),
      note: words(
        'The creatures that have it equipped, separated by commas.',
        'Существа, на которых он надет, через запятую.',
        '장착한 생물. 쉼표로 구분합니다.',
        'Les créatures qui en sont équipées, séparées par des virgules.',
      ),
      audience: 'owner',
      role: 'state',
    },
  },
});
export type Item = RowOf<typeof items>;
