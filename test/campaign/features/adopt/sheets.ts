/** Sheets as GMs keep them, model-written. */
import { DATE, PERCENT, workbook } from '../../../support/workbook';

const f = (formula: string, result: number) => ({ formula, result });
const percent = (value: number) => ({ value, format: PERCENT });

export function sheetOf(tabs: Record<string, readonly (readonly unknown[])[]>) {
  const book = workbook();
  const [blank] = book.titles();
  for (const [title, rows] of Object.entries(tabs)) book.addTab(title, rows);
  book.tab(blank).delete();
  return book;
}

/** Empire has tabs of both names. A title, a blank column, formulas, totals and remarks. */
export const ENGLISH = {
  Factions: [
    ['The Shattered Coast'],
    ['Turn', 4],
    [],
    ['Faction', 'Player', 'Gold', 'Income', 'Upkeep', '', 'Armies', 'Mood', 'Notes'],
    [
      'Nordmark',
      'ann',
      { value: 100, note: 'Owes Sarn 10' },
      f('=SUMIF(Regions!B:B,A5,Regions!C:C)', 30),
      f('=G5*5', 15),
      '',
      3,
      'Calm',
      'Plans a raid',
    ],
    ['Sarn', 'bo', 80, f('=SUMIF(Regions!B:B,A6,Regions!C:C)', 25), f('=G6*5', 10), '', 2, 'Angry'],
    ['Total', '', f('=SUM(C5:C6)', 180), f('=SUM(D5:D6)', 55)],
    ['Average', '', f('=AVERAGE(C5:C6)', 90)],
    [],
    ['Notes:'],
    ['Armies cost 5 each'],
  ],
  Regions: [
    ['Region', 'Owner', 'Tax', 'Mine', 'Taken on'],
    ['Hollow', 'Nordmark', 20, 'yes', { value: 46_000, format: DATE }],
    ['Fen', 'Nordmark', 10, 'no'],
    ['Dune', 'Sarn', 25, 'yes'],
    ['Waste', '', 5, 'no'],
  ],
};

/** Numbered rows, a margin, and an upkeep written below 0. */
export const RUSSIAN = {
  Провинции: [
    ['Провинция', 'Владелец', 'Налог', 'Крепость'],
    ['Дол', 'Север', 20, 'да'],
    ['Топь', 'Север', 10, 'нет'],
    ['Дюны', 'Юг', 25, 'нет'],
  ],
  Державы: [
    ['', 'Сводка на осень 1204 года'],
    [],
    [
      '',
      '№',
      'Держава',
      'Казна',
      'Содержание',
      'Еда',
      'Прирост еды',
      'Ставка налога',
      'Тайная цель',
    ],
    ['', 1, 'Север', '1 200', -15, 50, 8, percent(0.1), 'Взять Дюны'],
    ['', 2, 'Юг', 800, -10, 70, 4, percent(0.25), 'Выжить'],
    ['', '', 'Итого', 2000, -25, 120],
  ],
};

/** A header of two rows, whose upper cells are merged. */
export const KOREAN = {
  국가: [
    ['대륙 전쟁 현황판'],
    ['국가명', '금', '', '', '식량', '', '비고'],
    ['', '보유', '수입', '지출', '보유', '수입'],
    ['고려', 100, 30, 12, 50, 7, '동맹 제안 중'],
    ['발해', 80, 25, 5, 70, 9],
    ['합계', f('=SUM(B4:B5)', 180)],
    [],
    ['※ 지출은 매 턴 차감'],
  ],
  부대: [
    ['소속', '부대', '병력', '보급 여부'],
    ['고려', '1군', 300, 'O'],
    ['발해', '2군', 200, 'X'],
  ],
};

/** A net figure beside its parts, a second tab about the sides, a price list and a page of prose. */
export const FRENCH = {
  Royaumes: [
    ['Royaume', 'Souverain', 'Trésor', 'Revenus', 'Dépenses', 'Revenu net'],
    ['Aurélie', 'Jeanne II', 100, 30, 12, f('=D2-E2', 18)],
    ['Brume', 'Odon', 80, 25, 30, f('=D3-E3', -5)],
  ],
  Greniers: [
    ['Royaume', 'Blé', 'Récolte', 'Consommation'],
    ['Aurélie', 40, 10, 6],
    ['Brume', 20, 5, 8],
  ],
  Prix: [
    ['Ressource', 'Prix'],
    ['Bois', 2],
    ['Fer', 5],
  ],
  Présentation: [['Bienvenue dans la partie !'], ['Les ordres sont dus le dimanche.']],
};
