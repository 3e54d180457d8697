/** The small game on which the notation's examples are worked, and on which it is tested. */
import { exact, fold, verbatim, type DiceSpec, type Exact, type Text } from '../../src/engine';
import type { Frame, Game, Row, Scope, SeenBy, Tab } from '../../src/rulebooks/own/notation';
import type { Type, Value, Why } from '../../src/rulebooks/own/notation';

type Cell = string | number | boolean;

export interface SampleTab {
  /** The first names the row. */
  readonly columns: readonly (readonly [name: string, type: Type, seenBy?: SeenBy])[];
  readonly owner?: string;
  readonly rows: readonly (readonly Cell[])[];
}

const NUMBER: Type = { is: 'number' };
const TEXT: Type = { is: 'text' };
const FACTION: Type = { is: 'row', tab: 'Factions' };
const MOOD: Type = { is: 'ladder', rungs: ['Poor', 'Stable', 'Booming'].map(verbatim) };

export const SAMPLE = {
  Factions: {
    columns: [
      ['Faction', TEXT],
      ['Gold', NUMBER, 'owner'],
      ['Grain', NUMBER, 'owner'],
      ['Tax rate', { is: 'number', percent: true }],
      ['Mood', MOOD],
      ['Ally', FACTION],
    ],
    owner: 'Faction',
    rows: [
      ['Nordmark', 100, 50, 0.1, 'Stable', 'Sarn'],
      ['Sarn', 30, 4, 0.25, 'Poor', ''],
    ],
  },
  Regions: {
    columns: [
      ['Region', TEXT],
      ['Owner', FACTION],
      ['Tax', NUMBER],
      ['Farms', NUMBER],
      ['Mine', { is: 'yes/no' }],
    ],
    owner: 'Owner',
    rows: [
      ['Dune', 'Sarn', 25, 1, true],
      ['Fen', 'Nordmark', 10, 3, false],
      ['Hollow', 'Nordmark', 20, 2, true],
    ],
  },
  Bands: {
    columns: [
      ['From', TEXT],
      ['Result', TEXT],
    ],
    rows: [
      ['2', 'failure'],
      ['7', 'partial success'],
      ['10', 'success'],
    ],
  },
  Events: {
    columns: [
      ['Event', TEXT],
      ['Weight', NUMBER],
    ],
    rows: [
      ['Fair', 3],
      ['Flood', 1],
    ],
  },
} satisfies Record<string, SampleTab>;

/** The current row is the first of the first tab. */
export function scopeOf(sample: Readonly<Record<string, SampleTab>>): Scope {
  const tabs = Object.entries(sample).map(([id, { columns, owner }]): Tab => ({
    id,
    name: verbatim(id),
    columns: columns.map(([name, type, seenBy = 'everyone'], at) => ({
      id: name,
      name: verbatim(name),
      type,
      seenBy,
      writable: at > 0,
    })),
    nameColumn: columns[0]?.[0],
    owner,
    required: owner ? [owner] : [],
    growable: owner !== columns[0]?.[0],
  }));
  return { tabs, constants: [], current: tabs[0], dice: true };
}

export type Deed =
  | { does: 'change' | 'set'; tab: string; row: string; column: string; value: Value; why: Why }
  | { does: 'add'; tab: string; cells: Parameters<Game['add']>[1] }
  | { does: 'remove'; tab: string; row: string }
  | { does: 'ask'; question: Text };

/** It lists what is done to it. Each die shows its middle face, and a draw takes the first row. */
export class SampleGame implements Game {
  readonly turn = 3;
  readonly language = 'en';
  readonly deeds: Deed[] = [];
  private readonly tabs = new Map<string, Map<string, Value>[]>();

  constructor(private readonly sample: Readonly<Record<string, SampleTab>>) {
    for (const [id, { rows }] of Object.entries(sample)) {
      this.tabs.set(
        id,
        rows.map(([name = '']) => new Map([['', String(name)]])),
      );
    }
    for (const [id, { columns, rows }] of Object.entries(sample)) {
      this.rows(id).forEach((row, at) => {
        columns.forEach(([name, type], index) => row.set(name, this.read(rows[at]?.[index], type)));
      });
    }
  }

  private read(cell: Cell | undefined, type: Type): Value {
    if (type.is === 'row') return this.named(type.tab, String(cell)) ?? null;
    if (type.is === 'ladder') return exact(type.rungs.findIndex(({ en }) => en === cell));
    return typeof cell === 'number' ? exact(cell) : (cell ?? null);
  }

  frame(tab = Object.keys(this.sample)[0] ?? ''): Frame {
    return { game: this, row: this.rows(tab)[0], values: new Map() };
  }

  constant(id: string): Value {
    throw new Error(`The sample has no constant ${id}`);
  }

  cell(_tab: string, row: Row, column: string): Value {
    return (row as Map<string, Value>).get(column) ?? null;
  }

  nameOf(tab: string, row: Row): string {
    return this.cell(tab, row, '') as string;
  }

  rows(tab: string): Map<string, Value>[] {
    return this.tabs.get(tab) ?? [];
  }

  related(tab: string, column: string, to: { row: Row }): Row[] {
    return this.rows(tab).filter((row) => row.get(column) === to.row);
  }

  named(tab: string, name: string): Row | undefined {
    return this.rows(tab).find((row) => fold(this.nameOf(tab, row)) === fold(name));
  }

  roll({ count, sides, add }: DiceSpec): number {
    return count * Math.ceil(sides / 2) + add;
  }

  chance(probability: Exact): boolean {
    return !probability.below(0.5);
  }

  pick(rows: readonly Row[]): Row {
    return rows[0] ?? {};
  }

  spent = 0;

  spend(steps: number): void {
    this.spent += steps;
  }

  change(tab: string, row: Row, column: string, value: Exact, why: Why): void {
    this.deeds.push({ does: 'change', tab, row: this.nameOf(tab, row), column, value, why });
    (row as Map<string, Value>).set(column, value.plus(this.cell(tab, row, column) as Exact));
  }

  set(tab: string, row: Row, column: string, value: Value, why: Why): void {
    this.deeds.push({ does: 'set', tab, row: this.nameOf(tab, row), column, value, why });
    (row as Map<string, Value>).set(column, value);
  }

  add(tab: string, cells: Parameters<Game['add']>[1]): void {
    this.deeds.push({ does: 'add', tab, cells });
  }

  remove(tab: string, row: Row): void {
    this.deeds.push({ does: 'remove', tab, row: this.nameOf(tab, row) });
  }

  ask(question: Text): void {
    this.deeds.push({ does: 'ask', question });
  }
}
