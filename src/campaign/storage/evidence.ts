/** Whether some tabs are a rulebook's, or only share its names, as a GM's own Factions does with Empire. */
import { addUp, range } from '../../engine/collections';
import type { Rulebook } from '../../engine/rulebook';
import { columnOf, sameTable, type Table } from '../../engine/tables/table';
import { spellings } from '../../engine/text/language';
import { foldHeading } from '../../engine/text/tokens';
import { isUsed, textOf, type Cell, type Grid } from '../../workbook/grid';
import { GONE, headerOfOwnTab, type Header } from '../../workbook/header';
import { isNameOf, locate } from '../../workbook/locate';
import { resemblesGrid } from '../../workbook/unfold';

/** So many tabs, or so many columns that make up a whole tab, do not match by chance. */
const BEYOND_CHANCE = 3;
const SAMPLED_ROWS = 30;

interface Match {
  readonly table: Table;
  readonly grid: Grid;
  /** None for a map. */
  readonly header: Header | undefined;
}

/**
 * They are if they have at least as many of its columns as other columns of figures. `known` are all
 * the tables that there are, and `added` the headers that Own columns lists.
 */
export function holdsRulebook(
  { tables, sides }: Rulebook,
  grids: readonly Grid[],
  known: readonly Table[],
  added: readonly string[],
): boolean {
  const matches = tables.flatMap((table): Match | [] => {
    const { grid } = locate(table, grids);
    const header = grid && headerOfOwnTab(table, grid.cells);
    return grid && (header ?? (table.grid && resemblesGrid(table, grid)))
      ? { table, grid, header }
      : [];
  });
  if (matches.length === 0) return false;
  if (matches.length >= BEYOND_CHANCE || matches.some(isWhole)) return true;
  // Without its sides, a tab such as Buildings is likelier a part of whatever else is there.
  const ofSides = matches.find(({ table }) => sameTable(table, sides));
  const weighed = ofSides ? matches.map(({ grid }) => grid) : grids;
  const listed = new Set(added.map(foldHeading));
  const strange = addUp(weighed, (grid) => strangeFigures(grid, known, listed));
  // One strange column may be the one that is lacking, as Cash is Money. The import then says so.
  const doubt = ofSides && lacksAColumn(ofSides) ? 1 : 0;
  return addUp(matches, weightOf) >= strange - doubt;
}

function lacksAColumn({ table, header }: Match): boolean {
  return Object.entries(table.columns).some(
    ([name, { kind }]) => kind.blank === undefined && !header?.columns.has(name),
  );
}

function isWhole({ table, header }: Match): boolean {
  const needed = Object.entries(table.columns).filter(([, { dispensable }]) => !dispensable);
  return (
    !header || (needed.length > BEYOND_CHANCE && needed.every(([name]) => header.columns.has(name)))
  );
}

/** A key says no more than the title does. Another word for a column, as Gold is for Funds, counts half. */
function weightOf({ table, grid, header }: Match): number {
  return addUp([...(header?.columns ?? [])], ([name, at]) => {
    if (name === GONE || name === table.key[0]) return 0;
    const typed = foldHeading(textOf(grid.cells[header?.row ?? 0]?.[at]));
    const { header: usual } = columnOf(table, name);
    return spellings({ ...usual, also: [] })
      .map(foldHeading)
      .includes(typed)
      ? 1
      : 0.5;
  });
}

const isFigure = (cell: Cell | undefined) =>
  cell?.formula !== undefined || /^(=|[-+]?[\d\s.,]*\d\s?%?$)/.test(textOf(cell));

/** How many of a tab's columns hold figures that no table of its name would read. */
function strangeFigures(
  { tab, cells }: Grid,
  known: readonly Table[],
  listed: ReadonlySet<string>,
) {
  const headers = known
    .filter((table) => isNameOf(table, tab.title))
    .flatMap((table) => headerOfOwnTab(table, cells) ?? []);
  const read = new Set(headers.flatMap(({ columns }) => [...columns.values()]));
  const top = headers[0]?.row ?? 0;
  const rows = cells.slice(top + 1, top + 1 + SAMPLED_ROWS);
  const width = Math.max(0, ...rows.map(({ length }) => length));
  return range(0, width - 1).filter((at) => {
    if (read.has(at) || listed.has(foldHeading(textOf(cells[top]?.[at])))) return false;
    const used = rows.map((row) => row[at]).filter(isUsed);
    return used.filter(isFigure).length * 2 > used.length;
  }).length;
}
