/** What one faction thinks of another. */
import {
  optional,
  orElse,
  reference,
  table,
  term,
  whole,
  words,
  type Column,
  type RowOf,
  type Turn,
} from '../../../engine';
import { factionHeader } from './columns';
import { factions } from './factions';

/** The first two columns of a tab of one faction's dealings with another. */
export const parties = {
  faction: {
    kind: reference(factions),
    header: factionHeader,
    note: words('Whose row it is.', 'Чья это строка.', '이 행의 주체.', 'À qui est cette ligne.'),
    audience: 'owner',
  },
  other: {
    kind: reference(factions),
    header: term('Other faction', 'Другая держава', '상대 세력', 'Autre faction'),
    note: words(
      'With whom it deals.',
      'С кем она имеет дело.',
      '상대하는 세력.',
      'Avec qui elle traite.',
    ),
    audience: 'owner',
  },
} as const satisfies Record<string, Column>;

export const relations = table({
  id: 'empire.relations',
  name: term('Relations', 'Отношения', '외교 관계', 'Relations'),
  about: words(
    'How each faction stands with the others. A pair with no row has 0 of everything.',
    'Как к каждой державе относятся другие. Нет строки — везде 0.',
    '각 세력과 다른 세력의 관계. 행이 없으면 모두 0입니다.',
    'Ce que chaque faction vaut aux yeux des autres. Sans ligne, tout est à 0.',
  ),
  key: ['faction', 'other'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    ...parties,
    opinion: {
      kind: orElse(whole(), 0),
      header: term('Base opinion', 'Базовое мнение', '기본 우호도', 'Opinion de base'),
      alsoHeaded: ['우호도'],
      note: words(
        'What the other faction thinks of this one, without diplomats.',
        'Что другая держава думает об этой, без учёта дипломатов.',
        '외교관 보너스를 뺀, 상대 세력의 우호도.',
        'Ce que l’autre faction pense de celle-ci, sans les diplomates.',
      ),
      audience: 'owner',
      role: 'stock',
    },
    withDiplomats: {
      kind: optional(whole()),
      header: term(
        'Opinion with diplomats',
        'Мнение с дипломатами',
        '외교관 포함 우호도',
        'Opinion avec diplomates',
      ),
      note: words(
        'With the influence of the diplomats posted there, as of the last turn.',
        'С влиянием направленных туда дипломатов, на конец прошлого хода.',
        '배치된 외교관의 영향력을 더한 값(지난 턴 기준).',
        'Avec l’influence des diplomates en poste, au dernier tour.',
      ),
      audience: 'owner',
      role: 'result',
    },
    points: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Relation points', 'Очки отношений', '관계도', 'Points de relation'),
      note: words(
        'Diplomats earn them, and they pay for dealings with that faction.',
        'Их копят дипломаты; ими платят за дела с этой державой.',
        '외교관이 쌓으며, 그 세력에 대한 외교행동에 씁니다.',
        'Les diplomates les gagnent ; ils paient les démarches auprès de cette faction.',
      ),
      audience: 'owner',
      role: 'stock',
    },
  },
});

export function relationOf(turn: Turn, faction: string, other: string): RowOf<typeof relations> {
  return turn.find(relations, faction, other) ?? turn.insert(relations, { faction, other });
}
