/** The content tabs that a region names. */
import { number, table, term, words } from '../../../engine';
import { nameColumn, sourceColumn, standingEffectColumn } from './columns';
import { routeNames } from './names';
import { SYSTEMS } from './systems';

export const routeHeader = term('Trade route', 'Торговый путь', '무역로', 'Route commerciale');
export const specialtyHeader = term('Specialty', 'Особый товар', '특산품', 'Spécialité');
const valueHeader = term('Value', 'Ценность', '가치', 'Valeur');

export const tradeRoutes = table({
  id: 'empire.trade-routes',
  name: term('Trade routes', 'Торговые пути', '무역로', 'Routes commerciales'),
  about: words(
    'Each is shared out by trade power, in every fourth quarter.',
    'Каждый делится по торговой силе в конце года.',
    '매해 4분기에 무역력에 따라 분배됩니다.',
    'Chacune se partage selon la puissance commerciale, au quatrième trimestre.',
  ),
  key: ['route'],
  known: routeNames,
  system: SYSTEMS.trade,
  columns: {
    route: nameColumn(routeHeader),
    value: {
      kind: number({ least: 0 }),
      header: valueHeader,
      note: words(
        'The funds that it yields in a year.',
        'Сколько он приносит за год.',
        '한 해의 산출가치.',
        'Les fonds qu’elle rapporte en un an.',
      ),
      audience: 'public',
    },
  },
});

export const specialties = table({
  id: 'empire.specialties',
  name: term('Specialties', 'Особые товары', '특산품', 'Spécialités'),
  about: words(
    'What a region may be known for.',
    'Чем может славиться регион.',
    '지역에서 나는 특산품.',
    'Ce qui peut faire la renommée d’une région.',
  ),
  key: ['specialty'],
  system: SYSTEMS.trade,
  columns: {
    specialty: nameColumn(specialtyHeader),
    value: {
      kind: number({ least: 0 }),
      header: valueHeader,
      note: words(
        'Funds each turn, for each point of the merchant’s wealth.',
        'Доход за ход на каждое очко капитала торговца.',
        '상인의 재력 1당 매 턴 내는 자금.',
        'Les fonds par tour, pour chaque point de fortune du marchand.',
      ),
      audience: 'public',
    },
    effect: standingEffectColumn(
      words(
        'While a merchant works it.',
        'Пока им занят торговец.',
        '상인이 배치된 동안의 효과.',
        'Tant qu’un marchand s’en occupe.',
      ),
    ),
    source: sourceColumn,
  },
});
