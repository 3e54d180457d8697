import { columnLetters } from '../engine/maps/spots';
import type { Referent } from '../engine/tables/kinds';
import { kindOf, type AnyRow, type Column } from '../engine/tables/table';
import type { DraftRow } from './draft';
import { quoted } from './grid';
import type { TableEditor } from './page';
import { gridRange, type Request, type Span } from './requests';

const MOST_SUGGESTIONS = 500;

/** Where a dropdown's entries come from, if its column's kind has none of its own. */
export interface Sources {
  /** The page whose rows a column of references may name, if there is just one. */
  pageOf(referent: Referent): TableEditor | undefined;
  suggestions(column: Column): readonly string[] | undefined;
}

export type Condition = gapi.client.sheets.BooleanCondition;

/** What a column offers to the GM: a checkbox, the names on another tab, a list, or nothing. */
export function conditionOf(
  { table, language }: TableEditor,
  column: Column,
  sources: Sources,
): Condition | undefined {
  const { kind, role } = column;
  if (table.output || role === 'result' || kind.several) return undefined;
  if (kind.looks === 'checkbox') return { type: 'BOOLEAN' };
  const source = kind.refers && sources.pageOf(kind.refers);
  if (source) {
    const letters = columnLetters(source.column(source.table.key[0] ?? ''));
    const names = `=${quoted(source.draft.tab.title)}!$${letters}$${source.top + 1}:$${letters}`;
    return { type: 'ONE_OF_RANGE', values: [{ userEnteredValue: names }] };
  }
  const choices = (kind.choices?.map((each) => each[language]) ?? sources.suggestions(column) ?? [])
    // Google parses these as if they had been typed, and refuses the whole write over a blank one.
    .filter((choice) => /^[^=+]/.test(choice))
    .slice(0, MOST_SUGGESTIONS);
  const values = choices.map((userEnteredValue) => ({ userEnteredValue }));
  return values.length ? { type: 'ONE_OF_LIST', values } : undefined;
}

/** Renews a column's list, and nothing else of its looks. `places` says where each row is. */
export function relist(
  page: TableEditor,
  name: string,
  sources: Sources,
  places: ReadonlyMap<AnyRow, DraftRow>,
): Request[] {
  const { draft, table, top } = page;
  const [column, index] = [page.declared(name), page.column(name)];
  const stretches = column.kindAt
    ? [...places].map(([row, at]) => {
        const first = draft.rows.indexOf(at);
        return { kind: kindOf(table, name, row), span: [first, first + 1] as Span };
      })
    : [{ kind: column.kind, span: [top, draft.rows.length] as Span }];
  return stretches.flatMap(({ kind, span }) => {
    const condition = conditionOf(page, { ...column, kind }, sources);
    if (!condition?.values || span[0] === span[1]) return [];
    const range = gridRange(draft.tab.id, span, [index, index + 1]);
    const rule = { condition, strict: false, showCustomUi: true };
    return { setDataValidation: { range, rule, filteredRowsIncluded: true } };
  });
}
