/** People end a table with its sums. Read as a row, those would join the game as one more side. */
import { cached } from '../engine/collections';
import { total } from '../engine/numbers/exact';
import type { Table } from '../engine/tables/table';
import { words } from '../engine/text/language';
import { fold } from '../engine/text/tokens';
import type { SheetRow } from './sheet';

const HEADING =
  /^(?:(?:grand |sub)?totals?|totaux|sum|somme|итого?|всего|сумма|합계|총계|총합|계) ?:?$/;

export const isTotals = words(
  'This looks like a row of totals, which would be played like any other row. Move it above the header or to a tab of your own. If it is a real name, change the name.',
  'Похоже, это строка итогов, а в игру она попала бы как обычная. Перенесите её выше заголовка или на свой лист. Если это настоящее имя, измените его.',
  '합계 행으로 보입니다. 그대로 두면 다른 행처럼 게임에 들어갑니다. 머리글 위나 개인 탭으로 옮기세요. 실제 이름이라면 이름을 바꾸세요.',
  'Cela ressemble à une ligne de totaux, qui serait jouée comme les autres. Placez-la au-dessus de l’en-tête ou dans un onglet à vous. Si c’est un vrai nom, changez-le.',
);

export const isCalledTotal = (name: string) => HEADING.test(fold(name));

/** Both must hold: it is called a total, and a figure in it is the sum of several others. */
export function totalsAmong({ key: [key = ''] }: Table, lines: readonly SheetRow[]): SheetRow[] {
  const inPlay = lines.filter(({ gone }) => !gone);
  const isHeaded = ({ values: { [key]: name } }: SheetRow) =>
    typeof name === 'string' && isCalledTotal(name);
  const headed = inPlay.filter(isHeaded);
  if (headed.length === 0) return [];
  const others = inPlay.filter((line) => !isHeaded(line));
  const sums = new Map<string, number | undefined>();
  const sumOf = (column: string) =>
    cached(sums, column, () => {
      const terms = others.map(({ values }) => values[column]).filter(isFigure);
      return terms.length > 1 ? total(terms).toNumber() : undefined;
    });
  return headed.filter(({ values }) =>
    Object.entries(values).some(([column, value]) => isFigure(value) && value === sumOf(column)),
  );
}

function isFigure(value: unknown): value is number {
  return typeof value === 'number' && value !== 0;
}
