import { choice, flag, optional, reference, table, term, words, type RowOf } from '../../../engine';
import { buildingHeader, buildingKinds, BUILDINGS } from './building-kinds';
import { cellHeader, cellKind } from './cells';
import { nationHeader, nations } from './nations';

export const CONDITIONS = {
  off: term('off', 'отключено', '꺼짐', 'à l’arrêt'),
  broken: term('broken', 'сломано', '파손', 'cassé'),
};

export const lands = table({
  id: 'civilization.lands',
  name: term('Owned cells', 'Клетки стран', '소유한 칸', 'Cases possédées'),
  about: words(
    'Each cell that a nation holds, with its road and building.',
    'Клетки, которыми владеют страны, с дорогами и зданиями.',
    '국가가 가진 칸과 그 도로, 건물.',
    'Chaque case qu’une nation possède, avec sa route et son bâtiment.',
  ),
  key: ['cell'],
  owner: 'nation',
  columns: {
    cell: {
      kind: cellKind,
      header: cellHeader,
      note: words('Such as K12.', 'Например, K12.', '예: K12.', 'Par exemple K12.'),
      audience: 'public',
    },
    nation: {
      kind: reference(nations),
      header: nationHeader,
      note: words('Its owner.', 'Владелец.', '칸의 주인.', 'Son propriétaire.'),
      audience: 'public',
      role: 'state',
    },
    road: {
      kind: flag(),
      header: BUILDINGS.road,
      note: words(
        'An unbroken road lets distant nations trade.',
        'По непрерывной дороге торгуют и несоседние страны.',
        '끊기지 않은 도로가 있으면 떨어진 국가끼리도 무역합니다.',
        'Une route continue permet le commerce entre nations éloignées.',
      ),
      audience: 'public',
      role: 'state',
    },
    building: {
      kind: optional(reference(buildingKinds)),
      header: buildingHeader,
      note: words(
        'One at most, besides the road.',
        'Не больше одного, не считая дороги.',
        '도로 말고 하나까지.',
        'Un au plus, en plus de la route.',
      ),
      audience: 'public',
      role: 'state',
    },
    condition: {
      kind: optional(choice(CONDITIONS)),
      header: term('Condition', 'Состояние', '상태', 'État'),
      note: words(
        'Blank while the building works.',
        'Пусто, пока здание работает.',
        '건물이 작동하는 동안은 비어 있습니다.',
        'Vide tant que le bâtiment fonctionne.',
      ),
      audience: 'public',
      role: 'state',
    },
  },
});
export type Land = RowOf<typeof lands>;
