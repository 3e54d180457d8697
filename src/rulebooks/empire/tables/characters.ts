import { choice, listOf, name, nicknamesColumn, optional, orElse, prose } from '../../../engine';
import { percent, reference, selfReferring, table, term, whole, words } from '../../../engine';
import type { Column, Kind, RowOf, Term, Words } from '../../../engine';
import { GIVEN_NAMES } from './character-names';
import { factionHeader } from './columns';
import { factions } from './factions';
import type { Holdings } from './holdings';
import { officeHeader, offices } from './offices';
import { tactics } from './tactics';

export const ROLES = {
  ruler: term('ruler', 'правитель', '군주', 'souverain'),
  heir: term('heir', 'наследник', '후계자', 'héritier'),
  commander: term('commander', 'полководец', '지휘관', 'commandant'),
  courtier: term('courtier', 'придворный', '신하', 'courtisan'),
  child: term('child', 'ребёнок', '아이', 'enfant'),
  dead: term('dead', 'погиб', '사망', 'mort'),
};

const SEXES = {
  male: term('male', 'мужской', '남', 'homme', 'man, m, м, муж, мужчина, 남성, 남자, masculin'),
  female: term(
    'female',
    'женский',
    '여',
    'femme',
    'woman, f, ж, жен, женщина, 여성, 여자, féminin',
  ),
};

export const MOST_TACTICS = 4;

/** The first three have the ids of the monarch points that they bring in. */
export const STATS = {
  military: term('Military', 'Военное дело', '군사', 'Militaire'),
  administrative: term('Administration', 'Управление', '행정', 'Administration'),
  diplomatic: term('Diplomacy', 'Дипломатия', '외교', 'Diplomatie'),
  martial: term('Martial', 'Доблесть', '무력', 'Prouesse'),
  magic: term('Magic', 'Магия', '마력', 'Magie'),
  mage: term('Mage level', 'Уровень мага', '마법사 레벨', 'Niveau de mage'),
};
export type Stat = keyof typeof STATS;

function stat(header: Term, note: Words, least: number, most: number) {
  const kind = orElse(whole({ least, most }), least);
  return { kind, header, note, audience: 'owner', role: 'stock' } as const satisfies Column;
}

const oneToSix = words('From 1 to 6.', 'От 1 до 6.', '1에서 6까지.', 'De 1 à 6.');
const oneToHundred = words('From 1 to 100.', 'От 1 до 100.', '1에서 100까지.', 'De 1 à 100.');

/** Unlike prose it is not trimmed: text art is drawn with its spaces. */
const textArt: Kind<string> = { ...prose(), read: ({ value }) => String(value) };

const tabName = term('Characters', 'Персонажи', '인물', 'Personnages');

export const characters = selfReferring(tabName, (self) =>
  table({
    id: 'empire.characters',
    name: tabName,
    about: words(
      'Rulers, their families and their servants.',
      'Правители, их семьи и слуги.',
      '군주와 그 가족, 신하들.',
      'Les souverains, leur famille et leurs serviteurs.',
    ),
    key: ['character'],
    owner: 'faction',
    nicknames: 'nicknames',
    known: Object.values(GIVEN_NAMES).flat(),
    columns: {
      character: {
        kind: name(),
        header: term('Character', 'Персонаж', '인물', 'Personnage'),
        note: words(
          'Their name in the story.',
          'Имя в истории.',
          '이야기 속 이름.',
          'Son nom dans l’histoire.',
        ),
        audience: 'owner',
      },
      faction: {
        kind: reference(factions),
        header: factionHeader,
        note: words('Whom they serve.', 'Кому служит.', '속한 세력.', 'Qui il sert.'),
        audience: 'owner',
        role: 'state',
      },
      role: {
        kind: orElse(choice(ROLES), 'courtier'),
        header: term('Role', 'Роль', '역할', 'Rôle'),
        note: words(
          'A faction has one ruler, whose stats bring in its monarch points.',
          'У державы один правитель: его способности приносят очки.',
          '군주는 세력마다 한 명이며, 그 능력치로 군주포인트를 얻습니다.',
          'Une faction a un seul souverain, dont les talents lui rapportent ses points.',
        ),
        audience: 'owner',
        role: 'state',
      },
      military: stat(STATS.military, oneToSix, 1, 6),
      administrative: stat(STATS.administrative, oneToSix, 1, 6),
      diplomatic: stat(STATS.diplomatic, oneToSix, 1, 6),
      martial: stat(STATS.martial, oneToHundred, 1, 100),
      magic: stat(STATS.magic, oneToHundred, 1, 100),
      mage: stat(
        STATS.mage,
        words('From 0 to 3.', 'От 0 до 3.', '0에서 3까지.', 'De 0 à 3.'),
        0,
        3,
      ),
      tactics: {
        kind: listOf(reference(tactics)),
        header: tactics.name,
        note: words(
          'Up to 4, separated by commas.',
          'Не больше 4, через запятую.',
          '최대 4개. 쉼표로 구분합니다.',
          'Jusqu’à 4, séparées par des virgules.',
        ),
        audience: 'owner',
        role: 'state',
        width: 200,
      },
      office: {
        kind: optional(reference(offices)),
        header: officeHeader,
        note: words(
          'The office that they hold as an adviser.',
          'Должность советника, если есть.',
          '조언가로서 맡은 직책.',
          'La charge qu’il occupe comme conseiller.',
        ),
        audience: 'owner',
        role: 'state',
        width: 130,
      },
      sex: {
        kind: optional(choice(SEXES)),
        header: term('Sex', 'Пол', '성별', 'Sexe'),
        note: words(
          'Needed only to have children.',
          'Нужен только для рождения детей.',
          '아이갖기에만 필요합니다.',
          'Ne sert que pour avoir des enfants.',
        ),
        audience: 'owner',
      },
      partner: {
        kind: optional(reference(self)),
        header: term(
          'Spouse or lover',
          'Супруг или возлюбленный',
          '배우자·연인',
          'Conjoint ou amant',
        ),
        note: words(
          'It is enough that one of the two names the other.',
          'Достаточно указать у одного из двоих.',
          '둘 중 한쪽에만 적어도 됩니다.',
          'Il suffit que l’un des deux nomme l’autre.',
        ),
        audience: 'owner',
      },
      fertility: {
        kind: orElse(percent({ least: -1, most: 1 }), 0),
        header: term('Fertility', 'Плодовитость', '생식 보너스', 'Fertilité'),
        note: words(
          'Added to the chance of conceiving, such as 10%.',
          'Прибавляется к шансу зачатия, например 10%.',
          '임신 확률에 더합니다. 예: 10%.',
          'S’ajoute à la chance de concevoir, par exemple 10 %.',
        ),
        audience: 'owner',
      },
      portrait: {
        kind: textArt,
        header: term('Portrait', 'Портрет', 'AA', 'Portrait'),
        note: words(
          'The picture or text art (AA) that stands for them. It is no part of their name.',
          'Картинка или текстовый арт (AA), которым их изображают. В имя не входит.',
          '이 인물을 나타내는 AA 캐릭터. 이름과는 별개입니다.',
          'L’image ou l’art ASCII (AA) qui le représente. Ce n’est pas son nom.',
        ),
        audience: 'owner',
        dispensable: true,
      },
      nicknames: { ...nicknamesColumn, audience: 'owner' },
    },
  }),
);

export type Character = RowOf<typeof characters>;

export function rulerOf(holdings: Holdings): Character | undefined {
  return holdings.own(characters).find(({ role }) => role === 'ruler');
}

export function isAlive({ role }: Character): boolean {
  return role !== 'dead';
}

/** A ruler does not advise, nor do children or the dead. */
export function canAdvise({ role }: Character): boolean {
  return role !== 'ruler' && role !== 'child' && role !== 'dead';
}
