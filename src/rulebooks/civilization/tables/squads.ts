import { choice, listOf, reference, table, term, whole, words, type RowOf } from '../../../engine';
import { cellHeader, cellKind } from './cells';
import { nationHeader, nations } from './nations';

export const ARMS = {
  infantry: term('infantry', 'пехота', '보병', 'infanterie', 'пехотинец, пехотинцы, fantassins'),
  archers: term('archers', 'лучники', '궁병', 'archers', 'archer, 궁수'),
  cavalry: term(
    'cavalry',
    'кавалерия',
    '기병',
    'cavalerie',
    'horsemen, конница, всадники, кавалеристы, cavaliers',
  ),
};
/** A type of soldier. */
export type Arm = keyof typeof ARMS;

/** Keyed by cell, so that no cell can hold two. */
export const squads = table({
  id: 'civilization.squads',
  name: term('Squads', 'Отряды на карте', '부대', 'Escouades'),
  about: words(
    'The soldiers on the map: one squad of one type to a cell.',
    'Солдаты на карте: на клетке один отряд одного вида войск.',
    '지도 위의 병사. 한 칸에 한 병종의 부대 하나만 섭니다.',
    'Les soldats sur la carte : une escouade d’un seul type par case.',
  ),
  key: ['cell'],
  owner: 'nation',
  columns: {
    cell: {
      kind: cellKind,
      header: cellHeader,
      note: words('Where it stands.', 'Где стоит отряд.', '부대가 있는 칸.', 'Où elle se tient.'),
      audience: 'public',
    },
    nation: {
      kind: reference(nations),
      header: nationHeader,
      note: words('Whose it is.', 'Чей отряд.', '부대의 주인.', 'À qui elle est.'),
      audience: 'public',
      role: 'state',
    },
    arm: {
      kind: choice(ARMS),
      header: term('Type', 'Вид войск', '병종', 'Type'),
      alsoHeaded: ['Тип войск', 'Вид'],
      note: words(
        'Cavalry beats archers, archers beat infantry, infantry beats cavalry.',
        'Кавалерия побеждает лучников, лучники — пехоту, пехота — кавалерию.',
        '기병은 궁병에, 궁병은 보병에, 보병은 기병에 강합니다.',
        'La cavalerie bat les archers, les archers l’infanterie, l’infanterie la cavalerie.',
      ),
      audience: 'public',
      role: 'state',
    },
    soldiers: {
      kind: whole({ least: 0 }),
      header: term('Soldiers', 'Солдаты', '병사', 'Soldats'),
      note: words('How many.', 'Сколько их.', '병사 수.', 'Leur nombre.'),
      audience: 'public',
      role: 'stock',
    },
    route: {
      kind: listOf(cellKind),
      header: term('Marching to', 'Идёт в', '행군 목적지', 'En marche vers'),
      note: words(
        'The cells that it has yet to reach. It marches on without a new order.',
        'Клетки, до которых отряд ещё не дошёл. Он идёт дальше без нового приказа.',
        '아직 도착하지 못한 칸. 새 명령 없이도 계속 행군합니다.',
        'Les cases qu’il lui reste à atteindre. Elle poursuit sans nouvel ordre.',
      ),
      audience: 'owner',
      role: 'state',
      dispensable: true,
    },
  },
});
export type Squad = RowOf<typeof squads>;
