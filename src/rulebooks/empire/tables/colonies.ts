import { flag, number, optional, orElse, reference, table, term, whole } from '../../../engine';
import { words, type Column, type RowOf, type Term } from '../../../engine';
import { factionHeader, regionHeader } from './columns';
import { factions } from './factions';
import { regions } from './regions';
import { RESOURCES } from './stocks';
import { SYSTEMS } from './systems';

const sender = {
  kind: reference(factions),
  header: factionHeader,
  note: words('Who sent it.', 'Кто снарядил.', '보낸 세력.', 'Qui l’a envoyée.'),
  audience: 'owner',
} as const satisfies Column;

const progress = {
  kind: orElse(whole(), 0),
  header: term('Progress', 'Продвижение', '진척률', 'Progrès'),
  note: words(
    'It arrives at 100, and is lost at -50.',
    'При 100 — прибытие, при -50 — гибель.',
    '100이면 성공하고 -50이면 행방불명이 됩니다.',
    'À 100, elle arrive ; à -50, elle est perdue.',
  ),
  audience: 'owner',
  role: 'stock',
} as const satisfies Column;

export const expeditions = table({
  id: 'empire.expeditions',
  name: term('Expeditions', 'Экспедиции', '신대륙 모험단', 'Expéditions'),
  about: words(
    'Who is looking for the new world, and who has found it.',
    'Кто ищет Новый Свет и кто его уже открыл.',
    '신대륙을 찾고 있거나 이미 발견한 세력.',
    'Qui cherche le nouveau monde, et qui l’a trouvé.',
  ),
  key: ['faction'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.colonies,
  columns: {
    faction: sender,
    progress,
    discovered: {
      kind: flag(),
      header: term('Discovered', 'Открыт', '발견', 'Découvert'),
      note: words(
        'Once this is ticked, the faction may send settlers.',
        'Если отмечено, держава может отправлять поселенцев.',
        '체크되어 있으면 개척단을 보낼 수 있습니다.',
        'Une fois la case cochée, la faction peut envoyer des colons.',
      ),
      audience: 'owner',
      role: 'state',
    },
  },
});

export const settlers = table({
  id: 'empire.settlers',
  name: term('Settlers', 'Поселенцы', '개척단', 'Colons'),
  about: words(
    'The parties on their way to found a colony.',
    'Отряды, которые плывут основывать колонии.',
    '식민지를 세우러 가는 개척단.',
    'Les troupes de colons en route pour fonder une colonie.',
  ),
  key: ['faction', 'region'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.colonies,
  columns: {
    faction: sender,
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('Where it is bound.', 'Куда плывёт.', '목적지.', 'Sa destination.'),
      audience: 'owner',
    },
    progress,
  },
});

function store(header: Term) {
  const note = words(
    'What is stored in the colony.',
    'Сколько накоплено в колонии.',
    '식민지에 축적된 양.',
    'Ce que la colonie a en réserve.',
  );
  const kind = orElse(whole({ least: 0 }), 0);
  return { kind, header, note, audience: 'owner', role: 'stock' } as const satisfies Column;
}

export const colonies = table({
  id: 'empire.colonies',
  name: term('Colonies', 'Колонии', '식민지', 'Colonies'),
  about: words(
    'What each colony has stored. Its owner, development and control are in the Regions tab.',
    'Запасы колоний. Владелец, развитие и контроль — на листе «Регионы».',
    '식민지에 축적된 자원. 소유 세력, 개발도, 통제율은 지역 탭에 있습니다.',
    'Les réserves des colonies. Propriétaire, développement et contrôle sont dans l’onglet Régions.',
  ),
  key: ['region'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.colonies,
  columns: {
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words(
        'A region of the new world.',
        'Регион Нового Света.',
        '신대륙의 지역.',
        'Une région du nouveau monde.',
      ),
      audience: 'public',
    },
    faction: {
      kind: optional(reference(factions)),
      header: factionHeader,
      note: words(
        'A copy. Change the owner in the Regions tab.',
        'Копия. Владельца меняйте на листе «Регионы».',
        '사본입니다. 소유 세력은 지역 탭에서 바꾸세요.',
        'Une copie. Changez le propriétaire dans l’onglet Régions.',
      ),
      audience: 'public',
      role: 'state',
    },
    food: { ...store(RESOURCES.food), alsoHeaded: ['식민지 식량'] },
    funds: { ...store(RESOURCES.funds), alsoHeaded: ['식민지 자금'] },
    prosperity: { ...store(RESOURCES.prosperity), alsoHeaded: ['식민지 번영'] },
    addedValue: {
      kind: orElse(number({ least: 0 }), 0),
      header: term('Added value', 'Прибавка к ценности', '추가 가치', 'Valeur ajoutée'),
      note: words(
        'What its specialty has gained in value, here alone.',
        'На сколько вырос в цене её особый товар; только здесь.',
        '이 식민지에서만 오른 특산품 가치.',
        'Ce que sa spécialité a gagné en valeur, ici seulement.',
      ),
      audience: 'owner',
      role: 'stock',
    },
    independent: {
      kind: flag(),
      header: term('Independent', 'Независима', '독립', 'Indépendante'),
      note: words(
        'It has broken away, and nobody may settle it.',
        'Колония отделилась, и заселить её нельзя.',
        '독립한 곳이라 개척할 수 없습니다.',
        'Elle a fait sécession, et nul ne peut la coloniser.',
      ),
      audience: 'public',
      role: 'state',
    },
  },
});

export type Party = RowOf<typeof settlers>;
export type Store = RowOf<typeof colonies>;
