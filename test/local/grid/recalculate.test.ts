import { recalculate } from '../../../src/local/grid/recalculate';
import { activeFile } from '../../../src/local/host/file/state';
import { script } from '../host/script';
import { fileOf } from './file';

const custom = (code) => `/**\n * @customfunction\n */\nfunction ${code}\n`;
const CODE = [
  'ECHO(...args) { return JSON.stringify(args); }',
  "TABLE() { return [[1, '007'], [true, '=1']]; }",
  'TWICE(n) { return 2 * n; }',
  "FAIL() { throw new Error('No such part'); }",
]
  .map(custom)
  .join('');

/** The results on the first tab. */
async function results(rows, others = {}) {
  const host = script(CODE);
  host.state.spreadsheets[host.state.active] = fileOf({ Main: rows, ...others });
  await recalculate(host);
  return activeFile(host.state).sheets[0].rows.map((row) => row.map((cell) => cell?.result));
}

test('a stale result is replaced, across tabs and open ranges', async () => {
  const stale = { formula: "=SUM('Мои земли'!A2:A;B1)", result: 99 };
  expect(
    await results([[stale, '=twice(TWICE(1))+1']], { 'Мои земли': [[100], [2], [3]] }),
  ).toEqual([[10, 5]]);
});

test('a custom function gets its arguments as Google gives them', async () => {
  const [[echo]] = await results([['=ECHO(A2;B2;C2;D2;;A2:B3;"5")'], [0.3, true, '007']]);
  expect(JSON.parse(echo)).toEqual([
    0.3,
    true,
    '007',
    '',
    '',
    [
      [0.3, true],
      ['', ''],
    ],
    '5',
  ]);
});

test('a spill keeps its types, and feeds other formulas', async () => {
  expect(
    await results([
      ['=B2+1', null, null, '=C2&"!"'],
      [null, '=TABLE()'],
    ]),
  ).toEqual([
    [2, undefined, undefined, '007!'],
    [undefined, 1, '007'],
    [undefined, true, '=1'],
  ]);
});

test('a spill never covers a value', async () => {
  expect(await results([['=TABLE()', 5]])).toEqual([
    [expect.objectContaining({ type: 'REF' }), undefined],
  ]);
});

test('a spill goes with its formula', async () => {
  expect(await results([[null, { result: 4 }]])).toEqual([]);
});

test('a throw shows its message, and stops nothing else', async () => {
  expect(await results([['=FAIL()', '=TWICE(4)', '=1/0']])).toEqual([
    [{ type: 'ERROR', message: 'No such part' }, 8, { type: 'DIVIDE_BY_ZERO' }],
  ]);
});

test.each(['ARRAYFORMULA', 'QUERY', 'IMPORTRANGE'])(
  '%s is an error, even inside IFERROR',
  async (name) => {
    expect(await results([[{ formula: `=IFERROR(${name}(B1);0)`, result: 7 }]])).toEqual([
      [{ type: 'NAME', message: expect.stringContaining(name) }],
    ]);
  },
);

test.each(['=1+', '=SUM(1', '=Gone!A1', '=SUM(Gone!A1:A3)', '=#REF!+1', '=', '=2 3', '=nonsense'])(
  '%s is an error',
  async (formula) => {
    const [[result, next]] = await results([[{ formula, result: 7 }, '=1+1']]);
    expect([result, next]).toEqual([expect.objectContaining({ type: expect.any(String) }), 2]);
  },
);

test('a loop is an error, but asking for one’s own row is not', async () => {
  const loop = expect.objectContaining({ type: 'REF' });
  expect(await results([['=B1+1', '=A1+1', '=ROW(C1)', '=LET(x,2,x+1)']])).toEqual([
    [loop, loop, 1, 3],
  ]);
});

test('a copy of a blank is blank, and a copy of 0 is 0', async () => {
  const [row] = await results([
    ['=A2', '=A1', '=B2'],
    [null, 0],
  ]);
  expect(row).toEqual([undefined, undefined, 0]);
});

test('operators and rounding are those of Sheets', async () => {
  expect(await results([['=2^3^2', '=-2^2', '=10%*50', '=ROUND(2.5)', '=1=1', '="1"&2']])).toEqual([
    [64, 4, 5, 3, true, '12'],
  ]);
});
