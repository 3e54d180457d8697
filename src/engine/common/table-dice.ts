import type { TableResult } from '../dice/roller';
import { writeDice } from '../numbers/dice';
import { diceKind, name, optional, prose } from '../tables/kinds';
import { whole } from '../tables/number-kinds';
import type { Tables } from '../tables/store';
import { table, type RowOf } from '../tables/table';
import { term, words } from '../text/language';
import type { World } from '../world';
import { turnHeader } from './columns';
import { labelsMeant } from './former-names';

export const labelHeader = term('Label');

export const tableDice = table({
  id: 'table-dice',
  name: term('Table dice'),
  about: words(
    'Results rolled on the forum or by hand. Each replaces one roll, and is then cleared.',
  ),
  key: ['turn', 'label'],
  columns: {
    turn: {
      kind: optional(whole({ least: 1 })),
      header: turnHeader,
      note: words('Blank for the coming turn.'),
    },
    label: {
      kind: name(),
      header: labelHeader,
      note: words('The label of the roll, as the Rolls tab shows it.'),
    },
    result: {
      kind: whole(),
      header: term('Result'),
      note: words('What the dice came to, with the +1 of 3d6+1 but before the rule’s modifiers.'),
    },
    dice: {
      kind: optional(diceKind()),
      header: term('Dice'),
      note: words('Optional. The result is used only for a roll of these dice.'),
      dispensable: true,
    },
    purpose: {
      kind: prose(),
      header: term('Asked for'),
      note: words(
        'Filled in for thread dice. When that action is done the row is cleared, used or not.',
      ),
      dispensable: true,
    },
  },
});

type Row = RowOf<typeof tableDice>;

/** The thread's results are known to all, so one whose action is over must not decide a later roll. */
export function withoutLeftovers(tables: Tables, isOver: (row: Row) => boolean): Tables {
  const rows = (tables[tableDice.id] ?? []) as readonly Row[];
  const kept = rows.filter((row) => !row.purpose || !isOver(row));
  return kept.length === rows.length ? tables : { ...tables, [tableDice.id]: kept };
}

/** The results given for the coming turn, by folded label. */
export function tableResults(world: World): Map<string, TableResult> {
  return new Map(
    world
      .rows(tableDice)
      .filter(({ turn }) => (turn ?? world.turn) === world.turn)
      .flatMap((row) => {
        const place = { table: tableDice, row, column: 'result' };
        const given = {
          result: row.result,
          dice: row.dice ? writeDice(row.dice) : undefined,
          place,
        };
        return labelsMeant(world, row.label).map((label) => [label, given] as const);
      }),
  );
}
