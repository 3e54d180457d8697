/** The two cases of own rules as spreadsheets. Their READMEs have the working of the first turn. */
import { join } from 'node:path';
import { readCsvFolder } from '../../../src/local/files/csv-folder';
import { newGame, type Workbook } from '../../support/workbook';

export const folderOf = (name: string) => join(__dirname, '../../cases', `own-${name}`);

/** `changes` are tabs to add or replace, or with null to leave out, by title. */
export function loaded(name: 'realms' | 'iron', changes = {}) {
  const given = readCsvFolder(folderOf(name)).tabs.map(({ title, rows }) => [title, rows]);
  const tabs = Object.entries({ ...Object.fromEntries(given), ...changes })
    .filter(([, rows]) => rows)
    .map(([title, rows]) => ({ title, rows }));
  return newGame({ start: { kind: 'import', tabs }, seed: 'own' });
}

export const realms = (changes = {}) => loaded('realms', changes);
export const advance = (book: Workbook) => book.act({ kind: 'advance' });
export const goldOf = (book: Workbook) => book.rows('Factions').map(({ Gold }) => Gold);

export function problemsOf(book: Workbook) {
  return book
    .ok({ call: 'status' })
    .problems.map(({ tab, cell, text }) => [`${tab}!${cell}`, text]);
}

export function verified(book: Workbook) {
  const { passed, findings, summary, next } = book.ok({ call: 'verify' });
  const linesOf = (kind) => findings.find((each) => each.kind === kind).lines;
  expect([passed, next, linesOf('failure'), linesOf('unchecked')]).toEqual([
    true,
    undefined,
    [],
    [],
  ]);
  return { summary, edits: linesOf('edit') };
}
