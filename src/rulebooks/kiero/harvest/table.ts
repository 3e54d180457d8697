import {
  choice,
  name,
  number,
  table,
  term,
  whole,
  words,
  type Kind,
  type RowOf,
  type Term,
  type Turn,
  type Words,
} from '../../../engine';
import { hexHeader } from '../tables/hexes';
import { resourceNames } from '../tables/resources';
import { qualityHeader, rollHeader } from '../tables/yield-table';

const result = (kind: Kind<number>, header: Term, note: Words) =>
  ({ kind, header, note, audience: 'public', role: 'result' }) as const;

export const harvest = table({
  id: 'kiero.harvest',
  name: term('Harvest', 'Урожай', '수확', 'Récolte'),
  about: words(
    'The last turn’s harvest, a row for each hex and resource that was worked.',
    'Урожай прошлого хода: по строке на каждый гекс и ресурс, где шла работа.',
    '지난 턴의 수확. 일한 헥스와 자원마다 한 행입니다.',
    'La récolte du dernier tour, une ligne par hexagone et ressource exploités.',
  ),
  key: ['hex', 'resource'],
  output: true,
  hidden: 'when empty',
  columns: {
    hex: {
      kind: name(),
      header: hexHeader,
      note: words('Where.', 'Где собран.', '수확한 곳.', 'Où.'),
      audience: 'public',
    },
    resource: {
      kind: choice(resourceNames),
      header: term('Resource', 'Ресурс', '자원', 'Ressource'),
      note: words('What.', 'Что собрано.', '수확한 것.', 'Quoi.'),
      audience: 'public',
    },
    roll: result(
      whole(),
      rollHeader,
      words(
        'The bare dice.',
        'Кубики без модификаторов.',
        '수정치를 더하기 전의 주사위 합.',
        'Les dés seuls.',
      ),
    ),
    modifier: result(
      whole(),
      term('Modifier', 'Модификатор', '수정치', 'Modificateur'),
      words(
        'The steward’s margin, the last harvest, a raid, the gods and any effect, added up.',
        'Сумма: успех управляющего, прошлый урожай, набег, боги и эффекты.',
        '관리인의 성공 차이, 지난 수확, 습격, 신의 뜻, 효과를 더한 값.',
        'La somme de la marge d’intendance, de la dernière récolte, du raid, des dieux et des effets.',
      ),
    ),
    quality: result(
      number(),
      qualityHeader,
      words(
        'What the yield table gives for roll + modifier.',
        'Значение из таблицы урожайности для броска с модификатором.',
        '굴림에 수정치를 더해 산출표에서 찾은 값.',
        'Ce que donne la table de rendement pour jet + modificateur.',
      ),
    ),
    workers: result(
      whole(),
      term('Workers', 'Работники', '일한 가구', 'Travailleurs'),
      words(
        'The families assigned, up to what the potential employs.',
        'Назначенные семьи в пределах потенциала.',
        '배치된 가구 중 잠재력이 허용하는 만큼.',
        'Les familles affectées, dans la limite du potentiel.',
      ),
    ),
    gross: result(
      number(),
      term('Gross', 'Валовой сбор', '총생산', 'Brute', 'Production brute'),
      words(
        'Workers x quality.',
        'Работники x качество.',
        '일한 가구 x 품질.',
        'Travailleurs x qualité.',
      ),
    ),
    retained: result(
      number(),
      term('Retained', 'Удержано', '유보분', 'Retenue', 'Production retenue'),
      words(
        'Kept for seed, or wasted.',
        'Ушло на семена и потери.',
        '종자와 손실로 빠지는 양.',
        'Gardée pour les semences, ou perdue.',
      ),
    ),
    net: result(
      number(),
      term('Net', 'Чистый сбор', '순생산', 'Nette', 'Production nette'),
      words(
        'Gross less retained: what goes to the stores.',
        'Валовой сбор минус удержанное: это идёт в запасы.',
        '총생산에서 유보분을 뺀 값. 창고로 들어갑니다.',
        'Brute moins retenue : ce qui entre dans l’entrepôt.',
      ),
    ),
  },
});

export type Crop = RowOf<typeof harvest>;

/** A plot that is worked again keeps its row, and with it whatever the GM has put beside it. */
export function recordHarvest(turn: Turn, crops: readonly Crop[]): void {
  const stale = new Set(turn.rows(harvest));
  for (const { hex, resource, ...results } of crops) {
    const row =
      turn.find(harvest, hex, resource) ?? turn.insert(harvest, { hex, resource, ...results });
    turn.set(harvest, row, results);
    stale.delete(row);
  }
  for (const row of stale) turn.remove(harvest, row);
}
