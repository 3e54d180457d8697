import {
  choice,
  name,
  nicknamesColumn,
  number,
  optional,
  orElse,
  table,
  term,
  whole,
  words,
  type RowOf,
} from '../../../engine';
import { perResource, resourceHeaders } from './resources';

const RAIDS = {
  none: term('none', 'нет', '없음', 'aucun', 'no, non, aucune, -'),
  small: term(
    'small',
    'малый',
    '소규모',
    'petit',
    'small raid, малый набег, 소규모 습격, petit raid',
  ),
  large: term(
    'large',
    'крупный',
    '대규모',
    'gros',
    'large raid, большой, крупный набег, 대규모 습격, gros raid, grand',
  ),
  invasion: term('invasion', 'вторжение', '침공', 'invasion'),
};
export type Raid = keyof typeof RAIDS;
export const raidKind = orElse(choice(RAIDS), 'none');

const GODS = {
  none: RAIDS.none,
  blessed: term('blessed', 'благословение', '축복', 'bénédiction', 'blessing, béni, bénie'),
  cursed: term('cursed', 'проклятие', '저주', 'malédiction', 'curse, maudit, maudite'),
};
export type Gods = keyof typeof GODS;
export const godsKind = orElse(choice(GODS), 'none');

/** The domains of the demo. */
export const domainNames = [
  term('Highmeadow', 'Высокий Луг', '높은들', 'Hautpré'),
  term('Ashford', 'Пепельный Брод', '잿빛여울', 'Gué-des-Cendres'),
  term('Goldcrag', 'Золотой Утёс', '황금바위', 'Rochedor'),
  term('Reedmere', 'Камышовый Плёс', '갈대못', 'La Roselière'),
  term('Oakhold', 'Дубрава', '참나무골', 'La Chênaie'),
  term('Wolfdale', 'Волчий Дол', '늑대골', 'Val-aux-Loups'),
  term('Clearwell', 'Светлый Ключ', '맑은샘', 'Clairefont'),
  term('Thornwick', 'Терновник', '가시울', 'Épinoy'),
  term('Larkfield', 'Жаворонки', '종달벌', 'Chantalouette'),
  term('Coldharbour', 'Студёная Гавань', '찬나루', 'Port-Froid'),
];

export const domainHeader = term('Domain', 'Домен', '장원', 'Domaine', 'Владение, 영지');

export const domains = table({
  id: 'kiero.domains',
  name: term('Domains', 'Домены', '장원', 'Domaines'),
  about: words(
    'Each domain’s people, fortunes and stores. Each is a side.',
    'Люди, удача и запасы каждого домена. Каждый домен — сторона.',
    '장원마다의 주민, 형편, 비축량. 각각이 하나의 진영입니다.',
    'Les gens, le sort et l’entrepôt de chaque domaine. Chacun est un camp.',
  ),
  key: ['domain'],
  owner: 'domain',
  nicknames: 'nicknames',
  known: domainNames,
  columns: {
    domain: {
      kind: name(),
      header: domainHeader,
      note: words('Its name.', 'Название домена.', '장원 이름.', 'Son nom.'),
      audience: 'public',
    },
    families: {
      kind: optional(whole({ least: 0 })),
      header: term('Families', 'Семьи', '가구', 'Familles'),
      alsoHeaded: ['Nombre de familles'],
      note: words(
        'How many it can assign to its hexes. Blank: no limit.',
        'Сколько семей можно распределить по гексам. Пусто — без ограничения.',
        '헥스에 배치할 수 있는 가구 수. 비우면 제한이 없습니다.',
        'Combien il peut en affecter à ses hexagones. Vide : sans limite.',
      ),
      audience: 'owner',
    },
    stewardship: {
      kind: optional(whole()),
      header: term('Stewardship', 'Управление', '관리 능력', 'Intendance'),
      note: words(
        'The steward’s skill. Less a roll of 3d6, it modifies every harvest of the turn. Blank: no roll.',
        'Навык управляющего. За вычетом броска 3d6 прибавляется ко всем урожаям хода. Пусто — броска нет.',
        '관리인의 능력. 여기서 3d6을 뺀 값이 그 턴의 모든 수확에 더해집니다. 비우면 굴리지 않습니다.',
        'La compétence de l’intendant. Moins 3d6, elle modifie chaque récolte du tour. Vide : pas de jet.',
      ),
      audience: 'owner',
      role: 'linked',
    },
    margin: {
      kind: optional(whole()),
      header: term('Margin', 'Степень успеха', '성공 차이', 'Marge', 'Marge de réussite'),
      note: words(
        'A margin of success to use in place of the steward’s roll. The turn clears it.',
        'Степень успеха вместо броска управляющего. После хода стирается.',
        '관리인의 굴림 대신 쓸 성공 차이. 턴이 끝나면 지워집니다.',
        'Une marge de réussite qui remplace le jet d’intendance. Le tour l’efface.',
      ),
      audience: 'owner',
      role: 'state',
    },
    raid: {
      kind: raidKind,
      header: term('Raid', 'Набег', '습격', 'Raid'),
      alsoHeaded: ['Raids', 'Invasion', 'Invasions', 'Raids ou Invasions'],
      note: words(
        'A raid or an invasion spoils the coming harvest. The turn clears it.',
        'Набег или вторжение портит ближайший урожай. После хода сбрасывается.',
        '습격이나 침공은 다가오는 수확을 망칩니다. 턴이 끝나면 지워집니다.',
        'Un raid ou une invasion gâte la prochaine récolte. Le tour l’efface.',
      ),
      audience: 'public',
      role: 'state',
    },
    gods: {
      kind: godsKind,
      header: term('Gods', 'Боги', '신의 뜻', 'Dieux'),
      note: words(
        'A blessing or a curse lasts until you change it.',
        'Благословение или проклятие действует, пока вы его не измените.',
        '축복이나 저주는 바꿀 때까지 이어집니다.',
        'Bénédiction ou malédiction dure jusqu’à ce que vous la changiez.',
      ),
      audience: 'public',
    },
    ...perResource((resource) => ({
      kind: orElse(number({ least: 0 }), 0),
      header: resourceHeaders[resource],
      note: words('In store.', 'Сколько в запасе.', '창고에 있는 양.', 'Dans l’entrepôt.'),
      audience: 'owner' as const,
      role: 'stock' as const,
    })),
    nicknames: nicknamesColumn,
  },
});

export type Domain = RowOf<typeof domains>;
