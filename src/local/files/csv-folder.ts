import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { ImportedTab, ShownTab } from '../../campaign/protocol';
import { formatCsv, parseCsv } from './csv';
import { decode } from './encoding';
import { demandSize, sizeOf } from './size';
import { onDisk, UserError } from './user-error';

const EXTENSION = /\.[ct]sv$/i;
/** What some system refuses in a file's name, what would hide the file, and the escape itself. */
const UNSAFE =
  /[\\/:*?"<>|\p{Cc}]|%(?=[0-7][\dA-F])|^[.~]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)$)./giu;

/** A tab for each file. `notes` name the files whose encoding had to be inferred. */
export function readCsvFolder(
  folder: string,
  encoding?: string,
): { tabs: ImportedTab[]; notes: string[] } {
  refuseWorkbook(folder, 'Save it as .xlsx, or each tab as CSV into a folder.');
  const names = csvFilesIn(folder);
  if (names.length === 0) throw new UserError('request', `There are no .csv files in ${folder}.`);
  const bytes = names.reduce((sum, name) => sum + sizeOf(join(folder, name)), 0);
  demandSize(folder, bytes, 'csv');

  const prefix = sharedPrefix(names);

  const tabs: ImportedTab[] = [];
  const notes: string[] = [];
  const problems: string[] = [];
  for (const name of names) {
    const path = join(folder, name);
    const content = onDisk('read', path, () => readFileSync(path));
    try {
      const { text, notes: guessed } = decode(content, name, encoding);
      notes.push(...guessed);
      tabs.push({ title: titleOf(name.slice(prefix.length)), rows: parseCsv(text, name) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(error.message);
    }
  }
  if (problems.length > 0) throw new UserError('campaign', problems.join('\n'));
  return { tabs, notes };
}

/** Gives the names of the CSV files that were in the folder and belong to no tab. */
export function writeCsvFolder(folder: string, tabs: readonly ShownTab[]): string[] {
  refuseWorkbook(folder, 'Give an .xlsx file, or a folder to get a CSV file for each tab.');
  onDisk('create', folder, () => mkdirSync(folder, { recursive: true }));
  const written = tabs.map((tab) => {
    const name = fileNameOf(tab.title);
    const path = join(folder, name);
    onDisk('write', path, () => {
      writeFileAtomic.sync(path, formatCsv(tab));
    });
    return name;
  });
  return csvFilesIn(folder).filter((name) => !written.includes(name.normalize('NFC')));
}

function refuseWorkbook(path: string, advice: string): void {
  const extension = /\.(xls|xlsm|ods)$/i.exec(path)?.[0];
  if (extension) throw new UserError('request', `${extension} files are not supported. ${advice}`);
}

/** Leaves out the hidden companions that macOS and Excel put beside a file. */
function csvFilesIn(folder: string): string[] {
  return onDisk('read', folder, () => readdirSync(folder))
    .filter((name) => EXTENSION.test(name) && !/^(\.|~\$)/.test(name))
    .sort();
}

/** Google Sheets downloads a tab as "Spreadsheet - Tab.csv". In "Tab - Copy.csv" the tab comes first. */
function sharedPrefix(names: readonly string[]): string {
  const prefixes = names.map(
    (name) => /^.* - (?!(?:copy|копия|copie|복사본)(?: \(\d+\))?\.)/i.exec(name)?.[0] ?? '',
  );
  return prefixes.find((prefix) => names.every((name) => name.startsWith(prefix))) ?? '';
}

function fileNameOf(title: string): string {
  const escaped = (found: string) =>
    `%${found.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return `${title.normalize('NFC').replace(UNSAFE, escaped)}.csv`;
}

function titleOf(fileName: string): string {
  return fileName
    .replace(EXTENSION, '')
    .replace(/%[0-7][\dA-F]/g, decodeURIComponent)
    .normalize('NFC');
}
