import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { addonCode } from '../../scripts/build-addon';
import { builtCode, loaded } from './load';

const folder = mkdtempSync(join(tmpdir(), 'turnwright-build-'));
symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
afterAll(() => rmSync(folder, { recursive: true }));

function built(source) {
  writeFileSync(join(folder, 'entry.ts'), source);
  return addonCode(join(folder, 'entry.ts'));
}

/** fflate's tables are 16-bit arrays of 32,768 entries, and nothing else makes one. */
function watchingFflate(code) {
  const sizes = [];
  const construct = (Type, args) => (sizes.push(args[0]), new Type(...args));
  const context = createContext({ Uint16Array: new Proxy(Uint16Array, { construct }) });
  runInContext(code, context);
  return { context, hasRun: () => sizes.includes(32_768) };
}

test('stubs pass arguments in and results out', async () => {
  const addon = loaded(
    await built(`
      export const add = (a: number, b?: number) => a + (b ?? 10);
      export const menuCommands = { survey: () => 'surveyed' };
    `),
  );
  expect([addon.add(1, 2), addon.add(1), addon.survey()]).toEqual([3, 11, 'surveyed']);
});

test('special spaces and marks mean the same once escaped', async () => {
  const text = 'a\u00a0b\u200bc\u0301\u{e0001}';
  const addon = loaded(
    await built(`export const fits = (text) => /^${text}$/u.test(text) && '${text}';`),
  );
  expect(addon.fits(text)).toBe(text);
});

test('fflate runs on first use, and only the parts in use are bundled', async () => {
  const code = await built(`
    import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
    export const there = (text: string) => deflateSync(strToU8(text));
    export const back = (bytes: Uint8Array) => strFromU8(inflateSync(bytes));
  `);
  const { context, hasRun } = watchingFflate(code);
  expect(hasRun()).toBe(false);
  expect(context.back(context.there('ход 턴'))).toBe('ход 턴');
  expect(hasRun()).toBe(true);
  expect(code).not.toContain('unzipSync');
});

test('the add-on loads and answers a formula without running fflate', () => {
  const { context, hasRun } = watchingFflate(builtCode());
  expect(context.DIASPORA_INCOME('Goblins', 115_000)).toBe(57_500);
  expect(hasRun()).toBe(false);
});

test.each([
  ['a warning', 'export const big = () => 10n;', /Big integer/],
  [
    'a service call on loading',
    'SpreadsheetApp.getUi(); export const a = () => 1;',
    /SpreadsheetApp/,
  ],
  ['an export that is no function', 'export const version = 1;', /version is not a function/],
  ['a name that Google hides', 'export const secret_ = () => 1;', /cannot call "secret_"/],
  [
    'a menu command with no usable name',
    "export const menuCommands = { 'a/b'() {} };",
    /cannot call "a\/b"/,
  ],
  ['one name twice', 'export const go = () => 1, menuCommands = { GO() {} };', /named GO/],
])('the build fails on %s', async (_, source, message) => {
  await expect(built(source)).rejects.toMatchObject({ message: expect.stringMatching(message) });
});

test('a formula on single cells loads no rulebook but its own', () => {
  const wrapped = builtCode().replace('"Империя"', '(globalThis.empireLoaded = "Империя")');
  const addon = loaded(wrapped);
  addon.KIERO_YIELD(2500, 20, 1);
  expect(addon.empireLoaded).toBeUndefined();
  addon.Turnwright.main();
  expect(addon.empireLoaded).toBe('Империя');
});

test('the HTML parser runs with no DOM, and not before a page is read', async () => {
  const code = await built(`
    import { postsIn } from ${JSON.stringify(resolve('src/engine/thread'))};
    export const read = (html: string) => postsIn({ text: '', html }, { authors: [] })[0].lines[0].text;
  `);
  const tables = [];
  const construct = (Type, args) => (tables.push(args[0]), new Type(...args));
  const context = createContext({ Uint16Array: new Proxy(Uint16Array, { construct }) });
  runInContext(`${code};Turnwright.main()`, context);
  expect(tables).toEqual([]);
  expect(context.read('<p>caf&eacute;</p>')).toBe('café');
  expect(tables).not.toEqual([]);
});
