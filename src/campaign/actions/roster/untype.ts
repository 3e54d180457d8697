/** The tabs as they were before the GM typed over some names, however far they had got with it. */
import { orders } from '../../../engine/common/orders';
import { players } from '../../../engine/common/players';
import { columnOfLetters } from '../../../engine/maps/spots';
import type { Tables } from '../../../engine/tables/store';
import {
  hasTable,
  sameValue,
  type AnyRow,
  type Table,
  type Value,
} from '../../../engine/tables/table';
import { fold } from '../../../engine/text/tokens';
import { textOf, type Grid } from '../../../workbook/grid';
import { addressAt, cellAt, linesInPlay, type Sheet } from '../../../workbook/sheet';
import { inputsOf, type Campaign } from '../../storage/campaign';
import { renamesOf, type NameChanges } from '../../storage/history/names';
import { seatsIn } from '../../storage/history/typed-over';
import { namesRowOf } from './references';

const MOST_GUESSES = 12;

/**
 * A new name that nobody had before was typed since. One that has passed from side to side may mean
 * either, which shows by what its row held before. In a new row it is taken as Players has it, and the
 * cell is among the `guessed`.
 */
export function withOldNames(campaign: Campaign, changes: NameChanges, before: Tables) {
  const { rulebooks, sheets } = campaign;
  const renames = renamesOf(changes, 'side');
  const back = new Map([...renames].map(([from, to]) => [fold(to), { from, to }]));
  const involved = new Set<Value | undefined>([...renames].flat());
  const homes = rulebooks.map(({ sides }) => sides);
  const namingSides = homes.map((home) => namesRowOf(rulebooks, home));
  const [then, now] = [seatsIn(before), seatsIn(inputsOf(campaign))];
  const playersFollowed = !sameValue(
    then.map(({ sides }) => sides),
    now.slice(0, then.length).map(({ sides }) => sides),
  );
  const renamedPlayers = [...renamesOf(changes, 'player').values()];
  const guessed: string[] = [];

  const untyped = (sheet: Sheet) =>
    linesInPlay(sheet).flatMap((line, place) => {
      const { table } = sheet;
      return Object.keys(table.columns).flatMap((column) => {
        const [text, address] = [
          textOf(cellAt(sheet, line, column)),
          addressAt(sheet, line, column),
        ];
        const isSender = table.id === orders.id && column === 'from';
        const isPlayer = table.id === players.id && column === 'player';
        const former = (typed: string) => {
          const { from, to } = back.get(fold(typed)) ?? {};
          if (from === undefined || to === undefined) return typed;
          if (isPlayer) return renamedPlayers.includes(to) ? from : typed;
          if (!isSender && !namingSides.some((names) => names(table, line.values, column)))
            return typed;
          if (isSender && !renamedPlayers.includes(to) && then.some(({ player }) => player === to))
            return typed;
          if (!renames.has(to) || (hasTable(homes, table) && table.key.includes(column)))
            return from;

          const held = twinsOf(table, line.values, place, before, involved).flatMap(
            (row) => row[column],
          );
          if (held.includes(from) !== held.includes(to)) return held.includes(from) ? from : typed;
          if (!held.includes(from)) guessed.push(`${sheet.tab.title}!${address ?? ''}`);
          return playersFollowed ? from : typed;
        };
        const parts = back.has(fold(text)) ? [text] : text.split(/\s*[,;]\s*/);
        const old = parts.map(former);
        return address && !sameValue(old, parts) ? [{ address, value: old.join(', ') }] : [];
      });
    });

  const grids = [...campaign.grids].map(([table, grid]) => {
    const sheet = sheets.get(table);
    return sheet ? withValues(grid, untyped(sheet)) : grid;
  });
  return { grids, guessed: guessed.slice(0, MOST_GUESSES) };
}

/** The rows that one may have been: alike but for the names, or else in their key. Its own place decides. */
function twinsOf(
  table: Table,
  row: AnyRow,
  place: number,
  before: Tables,
  involved: ReadonlySet<Value | undefined>,
): readonly AnyRow[] {
  const rows = before[table.id] ?? [];
  const holdsAName = (value: Value | undefined) =>
    [value].flat().some((each) => involved.has(each));
  const alikeIn = (columns: readonly string[]) =>
    rows.filter((was) =>
      columns.every((name) => holdsAName(was[name]) || sameValue(was[name], row[name])),
    );
  const whole = alikeIn(Object.keys(table.columns));
  const twins = whole.length > 0 ? whole : alikeIn(table.key);
  const inPlace = twins.filter((was) => was === rows[place]);
  return inPlace.length > 0 ? inPlace : twins;
}

function withValues(grid: Grid, values: readonly { address: string; value: string }[]): Grid {
  const cells = grid.cells.map((row) => [...row]);
  for (const { address, value } of values) {
    const row = cells[Number(address.replace(/\D/g, '')) - 1] ?? [];
    const column = columnOfLetters(address.replace(/\d/g, ''));
    row[column] = { ...row[column], value };
  }
  return { ...grid, cells };
}
