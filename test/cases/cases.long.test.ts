import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { succeeds, tabsOf } from '../local/cli/turnwright';
import { scratchFolders } from '../local/files/scratch';

const scratch = scratchFolders();

describe.each(foldersIn(__dirname))('%s', (name) => {
  const folder = join(__dirname, name);
  const expectations = new Map(
    foldersIn(folder).map((each) => [Number(/\d+$/.exec(each)?.[0] ?? 1), join(folder, each)]),
  );

  test('gives its working, and expects something', () => {
    expect(existsSync(join(folder, 'README.md'))).toBe(true);
    expect(expectations.size).toBeGreaterThan(0);
    for (const each of expectations.values()) {
      expect(each).toMatch(/expected(-after-[1-9]\d*)?$/);
      expect(readdirSync(each)).not.toEqual([]);
    }
  });

  test.each(['one', 'another'])('plays as the rules say, with %s seed', async (seed) => {
    const file = join(scratch(), 'game.json');
    await succeeds('new', file, '--from', folder, '--seed', seed);
    for (let turn = 1; turn <= Math.max(...expectations.keys()); turn++) {
      const report = await succeeds('advance', file);
      if (expectations.has(turn)) compare(expectations.get(turn), await tabsOf(file), report);
    }
  });
});

function foldersIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
}

function compare(folder, tabs, report) {
  for (const name of readdirSync(folder)) {
    const text = readFileSync(join(folder, name), 'utf8').trim();
    if (name === 'report.txt') {
      for (const words of text.split(/\r?\n/)) expect(report).toContain(words);
    } else {
      const title = name.replace(/\.csv$/, '');
      expect(Object.keys(tabs)).toContain(title);
      compareTab(title, Papa.parse(text, { delimiter: ',' }).data, tabs[title]);
    }
  }
}

/** Holds each expected row against the row most like it, so that a failure shows the wrong cell. */
function compareTab(title, [columns, ...expectedRows], [header, ...rows]) {
  const folded = (name) => String(name).trim().toLowerCase();
  expect(header.map(folded)).toEqual(expect.arrayContaining(columns.map(folded)));
  expect(expectedRows).not.toEqual([]);
  const cellOf = (row, column) => row[header.map(folded).indexOf(folded(column))];

  for (const texts of expectedRows) {
    const wanted = texts.flatMap((text, at) => (text ? [[columns[at], valueOf(text)]] : []));
    const likeness = (row) =>
      wanted.filter(([column, value]) => {
        const cell = cellOf(row, column);
        return value.asymmetricMatch?.(cell) ?? value === cell;
      }).length;
    const nearest = rows.sort((a, b) => likeness(b) - likeness(a)).shift() ?? [];
    const found = wanted.map(([column]) => [column, cellOf(nearest, column)]);
    expect({ [title]: Object.fromEntries(found) }).toEqual({ [title]: Object.fromEntries(wanted) });
  }
}

function valueOf(text) {
  const marks = { '(blank)': '', '(a number)': expect.any(Number), TRUE: true, FALSE: false };
  if (Object.hasOwn(marks, text)) return marks[text];
  return /^-?\d+(\.\d+)?%?$/.test(text) ? Number(text.replace('%', 'e-2')) : text;
}
