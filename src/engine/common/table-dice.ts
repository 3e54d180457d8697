import type { TableResult } from '../dice/roller';
import { writeDice } from '../numbers/dice';
import { diceKind, name, optional, prose } from '../tables/kinds';
import { whole } from '../tables/number-kinds';
import type { Tables } from '../tables/store';
import { table, type RowOf } from '../tables/table';
import { term, words } from '../text/language';
import type { World } from '../world';
import { turnHeader } from './columns';
import { labelsMeant } from './former-names';

export const labelHeader = term('Label', 'Метка', '라벨', 'Libellé');

export const tableDice = table({
  id: 'table-dice',
  name: term('Table dice', 'Свои броски', '직접 굴린 주사위', 'Dés de table'),
  about: words(
    'Results rolled on the forum or by hand. Each replaces one roll, and is then cleared.',
    'Броски с форума или настоящих кубиков. Каждый заменяет один бросок и затем стирается.',
    '포럼이나 손으로 굴린 결과. 굴림 하나를 대신한 뒤 지워집니다.',
    'Les jets faits sur le forum ou à la main. Chacun remplace un jet, puis s’efface.',
  ),
  key: ['turn', 'label'],
  columns: {
    turn: {
      kind: optional(whole({ least: 1 })),
      header: turnHeader,
      note: words(
        'Blank for the coming turn.',
        'Пусто — ближайший ход.',
        '비워 두면 다가오는 턴입니다.',
        'Vide pour le prochain tour.',
      ),
    },
    label: {
      kind: name(),
      header: labelHeader,
      note: words(
        'The label of the roll, as the Rolls tab shows it.',
        'Метка броска, как на листе «Броски».',
        '굴림 탭에 표시되는 라벨.',
        'Le libellé du jet, tel que dans l’onglet Jets.',
      ),
    },
    result: {
      kind: whole(),
      header: term('Result', 'Результат', '결과', 'Résultat'),
      note: words(
        'What the dice came to, with the +1 of 3d6+1 but before the rule’s modifiers.',
        'Сумма броска: с «+1» из 3d6+1, но без модификаторов правила.',
        '주사위의 합. 3d6+1의 +1은 넣고, 규칙의 수정치는 넣지 않습니다.',
        'Le total des dés, avec le +1 de 3d6+1 mais avant les modificateurs de la règle.',
      ),
    },
    dice: {
      kind: optional(diceKind()),
      header: term('Dice', 'Кубики', '주사위', 'Dés'),
      note: words(
        'Optional. The result is used only for a roll of these dice.',
        'Необязательно. Результат пойдёт только на бросок этих кубиков.',
        '선택 사항. 이 주사위로 하는 굴림에만 결과를 씁니다.',
        'Facultatif. Le résultat ne sert qu’à un jet de ces dés.',
      ),
      dispensable: true,
    },
    purpose: {
      kind: prose(),
      header: term('Asked for', 'Запрошено для', '요청한 작업', 'Demandé pour'),
      note: words(
        'Filled in for thread dice. When that action is done the row is cleared, used or not.',
        'Заполняется для бросков форума. После этого действия строка стирается, даже если не пригодилась.',
        '스레드 주사위일 때 채워집니다. 그 작업이 끝나면 쓰였든 아니든 행이 지워집니다.',
        'Rempli pour les dés du fil. Une fois cette action faite, la ligne s’efface, utilisée ou non.',
      ),
      dispensable: true,
    },
  },
});

type Row = RowOf<typeof tableDice>;

/** The thread's results are known to all, so one whose action is over must not decide a later roll. */
export function withoutLeftovers(tables: Tables, isOver: (row: Row) => boolean): Tables {
  const rows = (tables[tableDice.id] ?? []) as readonly Row[];
  const kept = rows.filter((row) => !row.purpose || !isOver(row));
  return kept.length === rows.length ? tables : { ...tables, [tableDice.id]: kept };
}

/** The results given for the coming turn, by folded label. */
export function tableResults(world: World): Map<string, TableResult> {
  return new Map(
    world
      .rows(tableDice)
      .filter(({ turn }) => (turn ?? world.turn) === world.turn)
      .flatMap((row) => {
        const place = { table: tableDice, row, column: 'result' };
        const given = {
          result: row.result,
          dice: row.dice ? writeDice(row.dice) : undefined,
          place,
        };
        return labelsMeant(world, row.label).map((label) => [label, given] as const);
      }),
  );
}
