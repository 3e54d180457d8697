/** A ready-made game. It is written once, in English cells, and put into the GM's language name by name. */
import { range, say, verbatim } from '../../../engine';
import type { Language, Scalar, Text, Words } from '../../../engine';
import type { OwnConstant, OwnGame } from '../tables/definitions';
import { translator } from './translate';

export interface OwnTemplate {
  readonly id: string;
  readonly name: Words;
  readonly about: Words;
  /** With no sides named it has sample ones, with orders waiting. `scale` gives it ten of them each. */
  cells(language: Language, sides?: readonly string[], scale?: number): OwnGame;
}

type ColumnLine = readonly [
  column: string,
  is: string,
  seenBy: 'everyone' | 'owner' | 'GM',
  more?: { readonly least?: string; readonly most?: string; readonly formula?: string },
];

interface Rule {
  readonly rule: Words;
  readonly when?: string;
  readonly forEach: string;
  readonly if?: string;
  /** A statement to a line. */
  readonly do: readonly string[];
  readonly say?: Text;
  readonly seenBy: 'everyone' | 'owner';
}

interface Order {
  readonly order: readonly Text[];
  readonly if?: string;
  readonly otherwise?: Text;
  readonly cost?: readonly string[];
  readonly do?: readonly string[];
  /** The question of an `ask`, which ends its Do. */
  readonly ask?: Text;
  readonly say?: Text;
  readonly perTurn?: string;
  readonly takes?: string;
}

/** A string is an English name, which is translated. */
export type Cell = Scalar | Text;

interface Written extends Omit<OwnTemplate, 'cells'> {
  /** By tab. */
  readonly columns: Readonly<Record<string, readonly ColumnLine[]>>;
  readonly constants: readonly OwnConstant[];
  readonly rules: readonly Rule[];
  readonly orders: readonly Order[];
  /** The starting rows of each tab, in the sequence of its columns. Cells at the end may be left out. */
  readonly rows: (sides: readonly Text[]) => Readonly<Record<string, readonly (readonly Cell[])[]>>;
  readonly sample: readonly { readonly side: Words; readonly orders: readonly Text[] }[];
}

const SIDES_TO_A_SCALE = 10;

export function template(written: Written): OwnTemplate {
  const { id, name, about, sample } = written;
  return {
    id,
    name,
    about,
    cells(language, named, scale) {
      const samples = sample.map(({ side }) => side);
      const count = scale ? Math.ceil(scale * SIDES_TO_A_SCALE) : samples.length;
      const sides = named?.map(verbatim) ?? range(1, count).map((nth) => nthOf(samples, nth - 1));
      const waiting = sample.slice(0, named ? 0 : count);
      return {
        definitions: definitionsOf(written, language),
        tabs: tabsOf(written, sides, language),
        orders: waiting.flatMap(({ side, orders }) =>
          orders.map((order) => [side[language], say(order, language)] as const),
        ),
      };
    },
  };
}

/** When the names run out they come round again, with a number. */
export function nthOf(names: readonly Words[], index: number): Text {
  const round = Math.floor(index / names.length) + 1;
  return (language) => {
    const name = names[index % names.length]?.[language] ?? '';
    return round > 1 ? `${name} ${round}` : name;
  };
}

function definitionsOf(written: Written, language: Language): OwnGame['definitions'] {
  const { name, notation, sentence } = translator(language);
  const lines = (statements: readonly string[] = []) => statements.map(notation).join('\n');
  const asking = (question?: Text) =>
    question ? [`${notation('ask')} "${sentence(question)}"`] : [];
  return {
    columns: Object.entries(written.columns).flatMap(([tab, columns]) =>
      columns.map(([column, is, seenBy, more]) => ({
        tab: name(tab),
        column: name(column),
        is: name(is),
        seenBy: name(seenBy),
        least: notation(more?.least),
        most: notation(more?.most),
        formula: notation(more?.formula),
      })),
    ),
    rules: written.rules.map((rule) => ({
      rule: rule.rule[language],
      when: name(rule.when ?? 'after orders'),
      forEach: notation(rule.forEach),
      if: notation(rule.if),
      do: lines(rule.do),
      say: sentence(rule.say),
      seenBy: name(rule.seenBy),
    })),
    orders: written.orders.map((order) => ({
      order: order.order.map(sentence).join('\n'),
      if: notation(order.if),
      otherwise: sentence(order.otherwise),
      cost: lines(order.cost),
      do: [...(order.do ?? []).map(notation), ...asking(order.ask)].join('\n'),
      say: sentence(order.say),
      perTurn: notation(order.perTurn),
      takes: notation(order.takes),
    })),
    constants: written.constants.map((constant) => ({ ...constant, name: name(constant.name) })),
  };
}

function tabsOf(written: Written, sides: readonly Text[], language: Language): OwnGame['tabs'] {
  const { name } = translator(language);
  const typed = (cell: Cell = ''): Scalar => {
    if (typeof cell === 'string') return name(cell);
    return typeof cell === 'number' || typeof cell === 'boolean' ? cell : say(cell, language);
  };
  const rows = written.rows(sides);
  return Object.fromEntries(
    Object.entries(written.columns).map(([tab, columns]) => [
      name(tab),
      [
        columns.map(([header]) => name(header)),
        ...(rows[tab] ?? []).map((row) => columns.map((_, at) => typed(row[at]))),
      ],
    ]),
  );
}
