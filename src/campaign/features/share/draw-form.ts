/** Making each turn's order form, and putting away the older ones. */
import { range } from '../../../engine/collections';
import { sideHeader } from '../../../engine/common/columns';
import { orders } from '../../../engine/common/orders';
import { randomOf } from '../../../engine/dice/random';
import { seededDice, seedsFor } from '../../../engine/dice/seeds';
import { FRAMES } from '../../../engine/orders/reading';
import { say } from '../../../engine/text/language';
import { isSwitchedOn } from '../../../engine/world';
import type { Tab } from '../../../workbook/grid';
import {
  colourOf,
  entered,
  gridRange,
  type GridRange,
  type Request,
} from '../../../workbook/requests';
import { COMMON_COLOUR } from '../../storage/tables';
import { exampleOrders } from '../posts/examples';
import { turnTitle } from '../posts/texts';
import {
  BODY,
  DONE_ROW,
  EXAMPLES,
  FIRST_ID,
  HEADER_ROW,
  isIntact,
  ORDER,
  REPLY,
  SIDE,
  turnOf,
  WIDTHS,
  type FormContents,
} from './order-form';
import { callForOrders } from './parts';
import { addition, deletion, protection } from './rewrite-tabs';
import type { ReaderStory } from './scene';
import { line, sized, written, type TabLine } from './shared-tab';
import * as texts from './texts';

const STYLE = { colour: COMMON_COLOUR, columnCount: WIDTHS.length };

/**
 * The last turn's order form stays for lines that came too late, and a later one outlasts an undo.
 */
export function isKept(tab: Tab, turn: number): boolean {
  const of = turnOf(tab) ?? -Infinity;
  return of === turn || (of >= turn - 1 && isIntact(tab));
}

/** Puts this turn's order form first, making it if need be, and marks the others as not for now. */
export function drawForms(
  scene: ReaderStory,
  forms: readonly Tab[],
  { titleOf, editor }: { titleOf: (title: string) => string; editor: string },
  filling?: FormContents,
): Request[] {
  const { world, language } = scene;
  const sheetId = FIRST_ID + world.turn;
  const renamed = (properties: gapi.client.sheets.SheetProperties, fields: string): Request => ({
    updateSheetProperties: { properties, fields },
  });
  const others = forms
    .filter(({ id }) => id !== sheetId)
    .flatMap((tab) => {
      if (!isKept(tab, world.turn)) return deletion(tab.id);
      const turn = turnOf(tab) ?? 0;
      const title = titleOf(say(texts.otherForm({ turn }), language));
      const notice = (turn < world.turn ? texts.turnIsOver : texts.turnIsAhead)[language];
      return [
        renamed({ sheetId: tab.id, title }, 'title'),
        ...written(tab.id, 0, topOf([titleLine(scene, turn), line(notice)]), STYLE),
      ];
    });
  const place = { sheetId, index: 0, title: titleOf(orders.name[language]) };
  const isThere = forms.some(({ id }) => id === sheetId);
  return [
    ...others,
    ...(isThere ? [renamed(place, 'title,index')] : blankForm(place, editor)),
    ...(filling ? filledIn(sheetId, filling) : []),
    ...guidance(scene, sheetId),
  ];
}

const titleLine = ({ language }: ReaderStory, turn: number) =>
  line(say(turnTitle({ turn }), language), 'title');

const topOf = (lines: readonly TabLine[]) =>
  range(0, DONE_ROW - 1).map((at) => lines[at] ?? line(''));

function blankForm(place: Parameters<typeof addition>[1], editor: string): Request[] {
  const { sheetId } = place;
  const box = gridRange(sheetId, [DONE_ROW, DONE_ROW + 1], [0, 1]);
  const inputs = gridRange(sheetId, BODY, [ORDER, REPLY]);
  const base = { wrapStrategy: 'WRAP', verticalAlignment: 'TOP' } as const;
  const formatted = (cells: GridRange, format: gapi.client.sheets.CellFormat): Request => ({
    repeatCell: { range: cells, cell: { userEnteredFormat: format }, fields: 'userEnteredFormat' },
  });
  const paper = { backgroundColorStyle: colourOf('#fff8e1') };
  const grid = { rowCount: BODY[1], columnCount: WIDTHS.length };
  return [
    addition({ colour: '#f9ab00', grid }, place),
    ...WIDTHS.map((pixelSize, column) => sized(sheetId, column, { pixelSize })),
    // As text, or else Sheets takes 3-4 for a date and +3 grain for a formula.
    formatted(inputs, { ...base, ...paper, numberFormat: { type: 'TEXT' } }),
    formatted(gridRange(sheetId, BODY, [REPLY, REPLY + 1]), base),
    formatted(box, { ...paper, horizontalAlignment: 'CENTER' }),
    { setDataValidation: { range: box, rule: { condition: { type: 'BOOLEAN' } } } },
    protection(sheetId, [editor], [box, inputs]),
  ];
}

function filledIn(sheetId: number, { lines, done }: FormContents): Request[] {
  const put = (rowIndex: number, values: readonly (string | boolean | undefined)[]): Request => ({
    updateCells: {
      start: { sheetId, rowIndex, columnIndex: ORDER },
      rows: [{ values: values.map((value) => entered({ value })) }],
      fields: 'userEnteredValue',
    },
  });
  return [
    ...(done ? [put(DONE_ROW, [true])] : []),
    ...lines.map(({ text, side }, at) => put(BODY[0] + at, [text, undefined, side || undefined])),
  ];
}

/** All that is on an order form to help the player. None of it is a value in a cell of theirs. */
function guidance(scene: ReaderStory, sheetId: number): Request[] {
  const { world, reader, sight, language } = scene;
  const { sides } = sight.viewer;
  const top = topOf([
    titleLine(scene, world.turn),
    line(callForOrders(scene)),
    line(texts.forExample[language], 'note'),
    ...examplesFor(scene).map((text) => line(text, 'note')),
  ]);
  const header = [orders.columns.order.header, orders.columns.details.header, sideHeader];
  const cells = [...header, texts.asUnderstood].map((each) => each[language]);
  const verbs = sides
    .flatMap((side) => reader.ordersOf(side))
    .filter((order) => isSwitchedOn(world, order))
    .map(({ verb }) => verb[language]);
  const start = { sheetId, rowIndex: DONE_ROW, columnIndex: 1 };
  const rows = [{ values: [entered({ value: texts.tickWhenDone[language] })] }];
  return [
    ...written(sheetId, 0, top, STYLE),
    { updateCells: { start, rows, fields: 'userEnteredValue' } },
    ...written(sheetId, HEADER_ROW, [{ cells, look: 'header' }], STYLE),
    dropdown(sheetId, ORDER, [...new Set(verbs), FRAMES.pass[language]]),
    dropdown(sheetId, SIDE, sides),
    sized(sheetId, SIDE, { hiddenByUser: sides.length < 2 }),
  ];
}

function dropdown(sheetId: number, column: number, choices: readonly string[]): Request {
  // Google parses these as if they had been typed.
  const values = choices
    .filter((choice) => !/^[=+]/.test(choice))
    .map((userEnteredValue) => ({ userEnteredValue }));
  const rule = { condition: { type: 'ONE_OF_LIST' as const, values }, showCustomUi: true };
  const cells = gridRange(sheetId, BODY, [column, column + 1]);
  return { setDataValidation: { range: cells, ...(values.length > 0 && { rule }) } };
}

/** On dice of their own, so that they stay the same all through a turn. */
function examplesFor({ world, reader, sight, language }: ReaderStory): string[] {
  const luck = seededDice(seedsFor('examples', world.turn, 0));
  const sides = sight.viewer.sides
    .filter((side) => !world.rulebookOf(side)?.rules.outOfPlay?.(world, side))
    .slice(0, EXAMPLES);
  return sides.flatMap((side) =>
    exampleOrders(reader, side, randomOf(luck, side), language).slice(0, EXAMPLES / sides.length),
  );
}
