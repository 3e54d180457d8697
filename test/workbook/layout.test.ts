import { tabsOf } from '../../src/campaign/storage/tables';
import { columnLetters } from '../../src/engine/maps/spots';
import { partsOf } from '../../src/engine/rulebook/links';
import { RULEBOOKS } from '../../src/rulebooks/index';
import { advance, demo } from './gm';

/** The tabs that are drawn, and hold no table. */
const DRAWN = {
  en: ['Map', 'Dashboard', 'Chart data'],
  ru: ['Карта', 'Обзор', 'Данные графиков'],
  ko: ['지도', '대시보드', '차트 데이터'],
  fr: ['Carte', 'Tableau de bord', 'Données des graphiques'],
};

describe.each(['en', 'ru', 'ko', 'fr'] as const)('in %s', (language) => {
  const book = demo('all', language);
  const tables = tabsOf(RULEBOOKS);

  test('the tabs stand in sequence, and the blank one is gone', () => {
    const [first, ...rest] = tables.map(({ name }) => name[language]);
    const [map, dashboard, chartData] = DRAWN[language];
    expect(book.titles()).toEqual([first, map, dashboard, ...rest, chartData]);
  });

  test('the terrain is a grid, framed by frozen coordinates', () => {
    const tab = book.tab(tables.find(({ grid }) => grid).name[language]);
    expect(tab.sheet.properties.gridProperties).toMatchObject({
      frozenRowCount: 1,
      frozenColumnCount: 1,
    });
    expect([tab.value('B1'), tab.value('A2')]).toEqual(['A', 1]);
  });

  test.each(tables.filter(({ id, grid }) => id !== 'history' && !grid))(
    '$id looks cared for',
    (table) => {
      const tab = book.tab(table.name[language]);
      const { gridProperties, tabColorStyle, hidden = false } = tab.sheet.properties;
      const columns = Object.values(table.columns);
      const used = tab.raw().length;
      expect(gridProperties).toMatchObject({ frozenRowCount: 1, columnCount: columns.length });
      expect(gridProperties.rowCount).toBeLessThanOrEqual(used + 30);
      // A spare row holds nothing but unticked boxes.
      const filled = tab.raw().filter((row) => row.some(Boolean)).length;
      if (table.hidden === 'when empty') expect(hidden).toBe(filled === 1);

      columns.forEach(({ header, note, kind, role, kindAt }, at) => {
        const [top, below] = [1, 2].map((row) => tab.cell(`${columnLetters(at)}${row}`));
        expect(top).toMatchObject({ value: header[language], note: note[language] });
        expect(top.format).toMatchObject({
          backgroundColorStyle: tabColorStyle,
          textFormat: { bold: true },
        });
        expect(tab.sheet.columnMetadata[at]?.pixelSize).toBeGreaterThan(
          header[language].length * 7,
        );
        expect(below.format?.backgroundColorStyle !== undefined).toBe(role === 'result');
        expect(below.validation?.strict).toBeFalsy();
        if (kindAt) return;
        if (kind.looks === 'percent') expect(below.format?.numberFormat?.type).toBe('PERCENT');
        const picked = (kind.choices ?? kind.refers) && !kind.several && role !== 'result';
        if (picked && !table.output)
          expect(below.validation?.condition?.values).not.toHaveLength(0);
      });
    },
  );
});

test('each rulebook’s tabs share a colour of their own', () => {
  const book = demo('all');
  const colour = ({ name }) => JSON.stringify(book.tab(name.en).sheet.properties.tabColorStyle);
  for (const { tables } of RULEBOOKS) expect(new Set(tables.map(colour)).size).toBe(1);
  expect(new Set(tabsOf(RULEBOOKS).map(colour)).size).toBe(partsOf(RULEBOOKS).length + 1);
});

test('a tab appears once it has something to show, and History never does', () => {
  const book = demo();
  advance(book);
  const hidden = (title) => book.tab(title).sheet.properties.hidden ?? false;
  expect(['Ledger', 'Rolls', 'History'].map(hidden)).toEqual([false, true, true]);
});
