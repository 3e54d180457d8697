/** The tabs that tell what the last turn did. They are written whole, and never read. */
import { ruleHeader, turnHeader } from '../../../engine/common/columns';
import { labelHeader } from '../../../engine/common/table-dice';
import { name, optional, prose, type Kind } from '../../../engine/tables/kinds';
import { number, whole } from '../../../engine/tables/number-kinds';
import { table, type Column, type Value } from '../../../engine/tables/table';
import { term, words, type Term, type Words } from '../../../engine/text/language';

function column<T extends Value>(kind: Kind<T>, header: Term, note: Words, width?: number) {
  return { kind: optional(kind), header, note, width } satisfies Column;
}

const turn = column(
  whole(),
  turnHeader,
  words('Which turn.', 'Какой ход.', '해당 턴.', 'Quel tour.'),
);
const rule = column(
  name(),
  ruleHeader,
  words(
    'The rule’s id, as in House rules and the manual.',
    'Код правила, как в домашних правилах и в руководстве.',
    '하우스 룰과 설명서에 나오는 규칙 ID.',
    'L’identifiant de la règle, comme dans les règles maison et le manuel.',
  ),
  160,
);
const audience = column(
  name(),
  term('For', 'Кому', '공개 대상', 'Pour'),
  words(
    'Who may be told. Do not post a line to anyone else.',
    'Кому это можно сообщить. Другим эту строку не показывайте.',
    '알려도 되는 대상. 다른 사람에게는 보여 주지 마세요.',
    'À qui l’on peut le dire. Ne montrez la ligne à personne d’autre.',
  ),
  140,
);

export const report = table({
  id: 'report',
  name: term('Report', 'Отчёт', '보고서', 'Rapport'),
  about: words(
    'The last turn, told in sentences.',
    'Рассказ о последнем ходе.',
    '지난 턴에 일어난 일.',
    'Le récit du dernier tour.',
  ),
  key: ['turn'],
  list: true,
  output: true,
  columns: {
    turn,
    audience,
    text: column(
      prose(),
      term('What happened', 'Что произошло', '일어난 일', 'Ce qui s’est passé'),
      words(
        'In the sequence of play.',
        'В порядке хода.',
        '진행 순서대로.',
        'Dans l’ordre du jeu.',
      ),
      720,
    ),
    rule,
  },
});

export const ledger = table({
  id: 'ledger',
  name: term('Ledger', 'Журнал', '장부', 'Grand livre'),
  about: words(
    'Every change that the last turn made to a stock or share, with its working.',
    'Все изменения запасов и долей за последний ход, с расчётом.',
    '지난 턴에 생긴 비축량과 지분의 모든 변동, 그리고 그 계산.',
    'Chaque variation de réserve ou de part du dernier tour, avec son calcul.',
  ),
  key: ['turn'],
  list: true,
  output: true,
  hidden: 'when empty',
  columns: {
    turn,
    subject: column(
      name(),
      term('Whose', 'Чьё', '대상', 'À qui'),
      words('The row that changed.', 'Чья строка изменилась.', '바뀐 행.', 'La ligne modifiée.'),
      190,
    ),
    item: column(
      name(),
      term('Item', 'Статья', '항목', 'Poste'),
      words('The column that changed.', 'Какой столбец.', '바뀐 열.', 'La colonne modifiée.'),
      120,
    ),
    rule,
    before: column(
      number(),
      term('Opening', 'Было', '이전', 'Avant'),
      words('Before this line.', 'До этой строки.', '이 줄 이전의 값.', 'Avant cette ligne.'),
      100,
    ),
    change: column(
      number(),
      term('Change', 'Изменение', '변동', 'Variation'),
      words(
        'What the rule added.',
        'Что добавило правило.',
        '규칙이 더한 값.',
        'L’effet de la règle.',
      ),
      100,
    ),
    after: column(
      number(),
      term('Closing', 'Стало', '이후', 'Après'),
      words(
        'Opening plus change.',
        'Было плюс изменение.',
        '이전 값 더하기 변동.',
        'Avant, plus la variation.',
      ),
      100,
    ),
    working: column(
      prose(),
      term('Working', 'Расчёт', '계산', 'Calcul'),
      words('The sum behind it.', 'Как это посчитано.', '계산 과정.', 'Le détail du calcul.'),
      460,
    ),
    audience,
  },
});

export const rolls = table({
  id: 'rolls',
  name: term('Rolls', 'Броски', '굴림', 'Jets'),
  about: words(
    'The dice of the last turn.',
    'Броски последнего хода.',
    '지난 턴의 주사위.',
    'Les dés du dernier tour.',
  ),
  key: ['turn'],
  list: true,
  output: true,
  hidden: 'when empty',
  columns: {
    turn,
    label: column(
      name(),
      labelHeader,
      words(
        'The rule and what it was rolled for. Copy it into Table dice to replace the roll.',
        'Правило и предмет броска. Скопируйте в «Свои броски», чтобы заменить бросок.',
        '규칙과 굴림의 대상. 굴림을 대신하려면 ‘직접 굴린 주사위’에 복사하세요.',
        'La règle et l’objet du jet. Copiez-le dans Dés de table pour remplacer le jet.',
      ),
      260,
    ),
    dice: column(
      name(),
      term('Dice', 'Кубики', '주사위', 'Dés'),
      words('What was rolled.', 'Что бросали.', '굴린 주사위.', 'Ce qui a été lancé.'),
      80,
    ),
    faces: column(
      name(),
      term('Faces', 'Грани', '눈', 'Faces'),
      words(
        'Each die, or a mark that the result came from Table dice.',
        'Каждый кубик или пометка, что результат взят из своих бросков.',
        '주사위 각각의 눈, 또는 직접 굴린 결과라는 표시.',
        'Chaque dé, ou la mention d’un résultat pris dans Dés de table.',
      ),
      140,
    ),
    total: column(
      whole(),
      term('Total', 'Сумма', '합계', 'Total'),
      words(
        'Before modifiers.',
        'Без модификаторов.',
        '수정치 적용 전.',
        'Avant les modificateurs.',
      ),
    ),
    modifier: column(
      number(),
      term('Modifier', 'Модификатор', '수정치', 'Modificateur'),
      words(
        'What the rule adds.',
        'Что прибавляет правило.',
        '규칙이 더하는 값.',
        'Ce qu’ajoute la règle.',
      ),
    ),
    threshold: column(
      number(),
      term('Threshold', 'Порог', '기준치', 'Seuil'),
      words(
        'The highest total that succeeds.',
        'Наибольшая сумма, дающая успех.',
        '성공하는 가장 높은 합계.',
        'Le plus haut total qui réussit.',
      ),
    ),
    outcome: column(
      prose(),
      term('Outcome', 'Исход', '결과', 'Issue'),
      words('What came of it.', 'Что из этого вышло.', '굴림의 결과.', 'Ce qu’il en est sorti.'),
      240,
    ),
    audience,
  },
});

export const LOGS = [report, ledger, rolls];
