/** Puts what Turnwright wrote on a tab into the page's language, and leaves the GM's words. */
import { isCross } from '../engine/tables/kinds';
import { kindOf } from '../engine/tables/table';
import { LANGUAGES, type Words } from '../engine/text/language';
import type { Tab } from './grid';
import { freeTitle, languagesOfTitle } from './locate';
import type { TableEditor } from './page';

/** `tabs` are all those of the spreadsheet. */
export function reword(page: TableEditor, tabs: readonly Tab[]): void {
  if (!page.table.gmLayout) rewordTitle(page, tabs);
  rewordHeader(page);
  rewordCells(page);
}

function rewordTitle({ table, draft, language }: TableEditor, tabs: readonly Tab[]): void {
  if (languagesOfTitle(table, draft.tab.title).length === 0) return;
  const taken = tabs.filter(({ id }) => id !== draft.tab.id).map(({ title }) => title);
  draft.setTitle(freeTitle(table, language, taken));
}

function rewordHeader(page: TableEditor): void {
  const { draft, headerRow, language } = page;
  const isStale = (found: unknown, ours: Words) =>
    found !== ours[language] && LANGUAGES.some((each) => ours[each] === found);
  for (const [name, index] of page.columns) {
    const { header, note } = page.declared(name);
    const cell = headerRow.cells[index];
    if (cell?.formula === undefined && !cell?.spilled && isStale(cell?.value, header)) {
      draft.put(headerRow, index, { value: header[language] });
    }
    if (isStale(cell?.note, note)) draft.annotate(headerRow, index, note[language]);
  }
}

function rewordCells({ table, draft, columns, lines, language }: TableEditor): void {
  for (const [{ values, sound, gone }, at] of lines) {
    for (const [name, index] of sound && !gone ? columns : []) {
      const [value, cell] = [values[name], at.cells[index]];
      if (value === undefined || typeof cell?.value !== 'string') continue;
      if (cell.formula !== undefined || cell.spilled || !(name in table.columns)) continue;
      if (table.gmLayout && !(typeof value === 'boolean' && isCross(cell.value))) continue;
      const kind = kindOf(table, name, values);
      // An X would come to mean its opposite in a Korean game, or out of one.
      const ours =
        typeof value === 'boolean' ||
        LANGUAGES.some((each) => kind.write(value, each) === cell.value);
      const written = kind.write(value, language) ?? undefined;
      if (ours && written !== cell.value) draft.put(at, index, { value: written });
    }
  }
}
