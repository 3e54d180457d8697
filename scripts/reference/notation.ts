/** The notation of the GM's own rules. Every result on the page is worked out by the notation itself. */
import { joined, MOST_DICE, say, spellings, type Term } from '../../src/engine';
import { LANGUAGES } from '../../src/engine/text/language';
import * as notation from '../../src/rulebooks/own/notation';
import { CHANCES } from '../../src/rulebooks/own/notation/functions/chance';
import type { NotationFunction } from '../../src/rulebooks/own/notation/functions/declare';
import { LOGIC } from '../../src/rulebooks/own/notation/functions/logic';
import { NUMBERS } from '../../src/rulebooks/own/notation/functions/numbers';
import { ROWS } from '../../src/rulebooks/own/notation/functions/rows';
import { KEYWORDS, STATEMENTS } from '../../src/rulebooks/own/notation/keywords';
import { blocks, code, grid, nameOfLanguage, plain } from './markdown';
import { SAMPLE, SampleGame, scopeOf } from './sample-game';

const SCOPE = scopeOf(SAMPLE);
const { LIMITS } = notation;

export function notationPage(): string {
  return blocks(
    '# Reference: the notation',
    'Your own rules are written as spreadsheet formulas are, with a column’s name where a cell would be: `Gold += SUM(Regions, Tax)`. Leave out the leading `=`, or the spreadsheet will try to work it out. Letter case does not matter.',
    sampleSection(),
    valuesSection(),
    operatorsSection(),
    functionsSection(),
    statementsSection(),
    messagesSection(),
    typingSection(),
    limitsSection(),
    languagesSection(),
  );
}

function checked<T>(result: notation.Checked<T>): T {
  if ('ok' in result) return result.ok;
  throw new Error(say(joined(result.mistakes.map(({ text }) => text)), 'en'));
}

function resultOf(example: string): string {
  const expression = checked(notation.checkExpression(example, SCOPE));
  const game = new SampleGame(SAMPLE);
  return plain(notation.show(notation.evaluate(expression, game.frame()), expression.type, game));
}

function examples(heading: string, rows: readonly (readonly [about: string, example: string])[]) {
  return grid(
    [heading, 'Example', 'Gives'],
    rows.map(([about, example]) => [about, code(example), resultOf(example)]),
  );
}

function sampleSection(): string {
  const tabs = Object.entries(SAMPLE).map(([name, { columns, rows }]) => {
    const cell = (value: string | number | boolean, at: number) => {
      const type = columns[at]?.[1];
      if (typeof value === 'boolean') return value ? 'yes' : 'no';
      return type?.is === 'number' && type.percent ? `${Number(value) * 100}%` : String(value);
    };
    return blocks(
      `${name}:`,
      grid(
        columns.map(([header]) => header),
        rows.map((row) => row.map(cell)),
      ),
    );
  });
  return blocks(
    '## The game in the examples',
    'It is turn 3, and the current row is Nordmark. Mood is a ladder of Poor, Stable and Booming. Ally and Owner name a row of Factions. Here every die shows its middle face, such as 3 on a d6, and a draw gives the first row.',
    ...tabs,
  );
}

function valuesSection(): string {
  return blocks(
    '## Values and names',
    examples('Value', [
      ['A number', '0.5'],
      ['A percentage', 'Gold * 30%'],
      ['A text', '"Hold fast"'],
      ['Dice, also written `d20`, `к20` or `3д6`', '2d6+1'],
      ['A whole number in a range, also written `5..15`', '5~15'],
      ['A column of the current row', 'Gold'],
      ['A name with spaces or signs in it', '[Tax rate]'],
      ['A column of the row that another column names', 'Ally.Gold'],
      ['A word of a ladder, where later words are greater', 'Mood > "Poor"'],
      ['A row, compared with a name', 'Ally = "Sarn"'],
    ]),
    'A name is looked for first among the order’s slots and the `let`s, then among the current row’s columns, then among the rows that you added to House rules. The column that names a row, such as Faction, stands for the row itself.',
    'Dice are rolled each time they are written, so use `let` to read one roll twice. They cannot be used in a computed column or a limit.',
  );
}

function operatorsSection(): string {
  return blocks(
    '## Operators',
    'Those higher in the table are worked out first. Brackets change that.',
    examples('Operator', [
      ['`-` before a value', '-2 ^ 2'],
      ['`^`, to a whole power', '1.1 ^ 2'],
      ['`*` `/`', 'Gold / 3 * 3'],
      ['`+` `-`', 'Gold - 2 * Grain'],
      ['`&` joins texts', 'Faction & " " & TURN'],
      ['`=` `<>` `<` `<=` `>` `>=`', 'Gold >= 2 * Grain'],
      ['`not`', 'not Gold > 500'],
      ['`and`', 'Gold > 50 and Grain > 50'],
      ['`or`', 'Gold > 50 or Grain > 50'],
    ]),
    'Arithmetic is exact, and rounds only where a function says so. Yes and no are not numbers: write `IF(Mine, 1, 0)`. A division by 0 stops the turn before anything is written, and tells you the values.',
  );
}

function functionsSection(): string {
  const table = (functions: readonly NotationFunction[]) =>
    grid(
      ['Function', 'Meaning', 'Example', 'Gives'],
      functions.map(({ name, about, example }) => [
        code(name.en),
        plain(about),
        code(example),
        resultOf(example),
      ]),
    );
  return blocks(
    '## Functions',
    'Arguments are parted by `,` or `;`.',
    '### Numbers',
    table(NUMBERS),
    '### Conditions',
    table(LOGIC),
    '### Rows',
    table(ROWS),
    'Inside these functions, the columns of their tab come first. `LOOKUP` and `PICK` always look at the whole tab. The others cover the rows that name the current row, through their owner column if it can, or else through the first column that does. In a rule that has no For each, they cover every row.',
    examples('To cover', [
      ['This faction’s regions that have a mine', 'SUM(Regions, Tax, Mine)'],
      ['The regions of another row', 'SUM(Ally.Regions, Tax)'],
      ['Every faction', 'SUM(ALL(Factions), Gold)'],
      ['The factions that name this one as their Ally', 'SUM(Factions, Gold)'],
    ]),
    '### Chance',
    table(CHANCES),
  );
}

function deedsOf(example: string): string {
  const game = new SampleGame(SAMPLE);
  notation.execute(checked(notation.checkStatements(example, SCOPE)), game.frame());
  const told = game.deeds.map((deed) => {
    if (deed.does === 'ask') return `The GM is asked “${plain(deed.question)}”`;
    if (deed.does === 'add') return `${deed.tab} gains a row.`;
    if (deed.does === 'remove') return `${deed.row} is removed.`;
    const { tab, row, column } = deed;
    const type = SCOPE.tabs
      .find(({ id }) => id === tab)
      ?.columns.find(({ id }) => id === column)?.type;
    const now =
      type && notation.show(game.cell(tab, game.named(tab, row) ?? {}, column), type, game);
    return `${row}’s ${column} becomes ${plain(now ?? '')}.`;
  });
  return told.join(' ');
}

function statementsSection(): string {
  const rows = [
    ['Adds to a column.', 'Gold += 5'],
    ['Takes from a column.', 'Ally.Gold -= 5'],
    ['Climbs a ladder, and stops at its ends.', 'Mood += 1'],
    ['Sets a column.', 'Mood = "Poor"'],
    ...STATEMENTS.map(({ about, example }) => [plain(about), example] as const),
  ] as const;
  return blocks(
    '## Statements',
    'Do and Cost hold statements. They are parted by `;` or a line break, and run in sequence.',
    grid(
      ['Statement', 'Example', 'Result'],
      rows.map(([about, example]) => [about, code(example), deedsOf(example)]),
    ),
    'Changing or removing a blank row does nothing, so `Owner.Gold += Tax` passes over a region with no owner. Reading a column of one stops the turn: test it first with `ISBLANK`.',
    'An `if` governs one statement: in `if Gold > 500: Gold -= 5; Grain += 1` the grain is always added. To govern several, put them in brackets, or on indented lines:',
    '```\nif Gold > 500:\n  Gold -= 5\n  Grain += 1\nelse if Gold > 50: (Gold -= 1; Mood += 1)\n```',
    'A `let` can be changed later with `=`, `+=` or `-=`. One that is made inside an `if` ends with it. Those of Cost can be used in Do, and those of both in Say.',
  );
}

function messagesSection(): string {
  const rows = [
    ['Any expression', '{Faction} has {Gold + 5} gold.'],
    ['With its sign', '{Grain:+}'],
    ['As a percentage', '{Grain / Gold:%}'],
    ['The word that fits a number. Russian takes three', '{COUNT(Regions)|region|regions}'],
    ['A Korean particle: 이/가, 을/를, 은/는, 와/과 or 으로/로', '{"고려":이/가}'],
    ['A brace itself', '{{Gold}}'],
  ] as const;
  const said = (example: string) => {
    const template = checked(notation.checkTemplate(example, SCOPE, 'gm'));
    return plain(notation.render(template, new SampleGame(SAMPLE).frame()));
  };
  return blocks(
    '## Messages',
    'Say, Otherwise and the text of `ask` are ordinary words, with expressions in braces.',
    grid(
      ['Blank', 'Example', 'Gives'],
      rows.map(([about, example]) => [about, code(example), said(example)]),
    ),
    'A message that reads a column which its audience may not see is a mistake, even if it does so through a `let` or a condition. A column seen by its owner can be shown only where the row is sure to be that side’s: `{Gold}` can go to the player, but `{Ally.Gold}` only to the GM.',
  );
}

function typingSection(): string {
  return blocks(
    '## Other ways of typing',
    'Curly quotes, `«»`, `×`, `÷`, `−`, `≤`, `≥`, `≠`, `==`, `!=` and spaces between thousands are all understood, and so is a name of several words without its square brackets.',
    'A decimal comma is read wherever it cannot be the comma between two arguments: `Gold * 0,5` and `MAX(Gold * 0,5; 10)` both halve the gold. `FLOOR(Gold * 0,5)` and `1,000` could each be read in two ways, so you are asked to write them differently. A point always marks decimals.',
  );
}

function limitsSection(): string {
  const limits = [
    ['Characters in a cell', LIMITS.characters],
    ['Brackets, or `if`s, inside one another', LIMITS.nesting],
    ['Steps in one calculation, each using the result of the last', LIMITS.depth],
    ['Dice in one roll', MOST_DICE],
    ['The size of a power', LIMITS.exponent],
    ['Digits in an exact result on the way', LIMITS.digits],
    ['Characters in a text made with `&`', LIMITS.textLength],
  ] as const;
  return blocks(
    '## Limits',
    grid(
      ['Limit', 'Most'],
      limits.map(([what, most]) => [what, most.toLocaleString('en')]),
    ),
  );
}

function languagesSection(): string {
  const names: Term[] = [
    ...[...NUMBERS, ...LOGIC, ...ROWS, ...CHANCES].map(({ name }) => name),
    ...Object.values(KEYWORDS),
  ];
  return blocks(
    '## In other languages',
    'Any of these can be used in any game. Russian and French follow their spreadsheets where those have such a function. Korean spreadsheets use the English names, which work here too.',
    grid(
      [...LANGUAGES.map(nameOfLanguage), 'Also'],
      names.map((name) => [
        ...LANGUAGES.map((language) => name[language]),
        spellings(name).slice(LANGUAGES.length).join(', '),
      ]),
    ),
  );
}
