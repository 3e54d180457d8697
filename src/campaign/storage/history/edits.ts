import { addUp } from '../../../engine/collections';
import type { Tables } from '../../../engine/tables/store';
import {
  kindOf,
  sameValue,
  type AnyRow,
  type Table,
  type Value,
} from '../../../engine/tables/table';
import { figure } from '../../../engine/text/figures';
import { joined, words, type Text } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';
import { shortHash } from '../../../workbook/locate';
import { identityOf } from '../../../workbook/sheet';
import type { Fingerprints } from './fingerprints';

const changed = phrase('{tab}, {row}: {column} was changed from {from} to {to}.');
const added = phrase('{tab}: {row} was added.');
const removed = phrase('{tab}: {row} was removed.');
const blank = words('(blank)');
const unreadable = words('(unreadable)');

/** What the GM did by hand between one action's result and the next one's inputs. */
export function editsBetween(tables: readonly Table[], result: Tables, inputs: Tables): Text[] {
  return tables.flatMap((table) => {
    const [before, after] = [result[table.id], inputs[table.id]];
    if (!before || !after || table.outlastsUndo) return [];
    const about = (row: AnyRow) => ({
      tab: table.name,
      row: joined(
        table.key.map((name) => shown(table, row, name)),
        ' / ',
      ),
    });
    const earlier = new Map(before.map((row) => [identityOf(table, row), row]));
    const edits = after.flatMap((row) => {
      const was = earlier.get(identityOf(table, row));
      if (!was) return added(about(row));
      earlier.delete(identityOf(table, row));
      return Object.entries(table.columns)
        .filter(([name]) => name in was && !sameValue(asRead(was[name]), asRead(row[name])))
        .map(([name, { header: column }]) =>
          changed({
            ...about(row),
            column,
            from: shown(table, was, name),
            to: shown(table, row, name),
          }),
        );
    });
    return [...edits, ...[...earlier.values()].map((row) => removed(about(row)))];
  });
}

/** By table id. Where two differ, `editsBetween` has something to tell. They must be quick to make. */
export function printsOf(declared: readonly Table[], tables: Tables): Fingerprints {
  return Object.fromEntries(
    declared.flatMap(({ id, columns }) => {
      const rows = tables[id];
      if (!rows) return [];
      const names = Object.keys(columns);
      const asText = (row: AnyRow) =>
        JSON.stringify(
          names.flatMap((name) => ((asRead(row[name]) ?? null) === null ? [] : [name, row[name]])),
        );
      return [[id, addUp(rows, (row) => shortHash(asText(row))).toString(36)]];
    }),
  );
}

/** An empty list is written as a blank cell, which may read back as nothing. */
function asRead(value: Value | undefined): Value | undefined {
  return Array.isArray(value) && value.length === 0 ? null : value;
}

function shown(table: Table, row: AnyRow, name: string): Text {
  const value = row[name];
  if (value === undefined) return unreadable;
  const kind = kindOf(table, name, row);
  return (language) => {
    const written = kind.write(value, language) ?? blank[language];
    return typeof written === 'number'
      ? figure(written, language, kind.looks === 'percent' ? '%' : '', 12)
      : String(written);
  };
}
