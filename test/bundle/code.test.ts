import { readdirSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { parse } from 'acorn';
import { RULEBOOKS } from '../../src/rulebooks';
import { builtCode, loaded } from './load';

const code = builtCode();
const comments = [];
const program = parse(code, { ecmaVersion: 2019, onComment: comments });
const stubs = new Map(
  program.body
    .filter(({ type }) => type === 'FunctionDeclaration')
    .map((node) => [node.id.name, node]),
);

test('dist holds the two files for Google and nothing else', () => {
  expect(readdirSync('dist').sort()).toEqual(['Code.js', 'appsscript.json']);
});

test('the code is an ES2019 script of one variable and the stubs', () => {
  const others = program.body.filter(
    (node) => node.type !== 'FunctionDeclaration' && !node.directive,
  );
  expect(others.map(({ declarations }) => declarations[0].id.name)).toEqual(['Turnwright']);
});

test('loading touches no service', () => {
  const services = [...new Set(code.match(/\b(?:\w+App|\w+Service|Sheets|Session|Utilities)\b/g))];
  const touched = [];
  const traps = services.map((name) => [name, { get: () => void touched.push(name) }]);
  runInNewContext(
    `${code};Turnwright.main()`,
    Object.defineProperties({}, Object.fromEntries(traps)),
  );
  expect(services).toContain('SpreadsheetApp');
  expect(touched).toEqual([]);
});

test('every entry point has a stub, and nothing else has', () => {
  const { pages, menuCommands, ...functions } = loaded().Turnwright.main();
  const entries = [
    ...[functions, pages, menuCommands].flatMap((group) => Object.keys(group)),
    ...RULEBOOKS.flatMap(({ presentation }) => presentation.formulas.map(({ name }) => name)),
  ];
  expect([...stubs.keys()].sort()).toEqual(entries.sort());
  expect(entries).toEqual(expect.arrayContaining(['onOpen', 'onInstall', 'turnwrightCall']));
});

test.each(RULEBOOKS.flatMap(({ presentation }) => presentation.formulas))(
  '$name has named parameters directly under a @customfunction block',
  ({ name, about, parameters }) => {
    const stub = stubs.get(name);
    const { value } = comments.find(({ end }) => end === stub.start - 1);
    const names = [...Object.keys(parameters), 'tabs'];
    expect(stub.params.map((parameter) => parameter.name)).toEqual(names);
    expect(value.match(/(?<=@param \{\w+\} )\w+/g)).toEqual(names);
    expect(value).toMatch(/^\*\n[^]*@customfunction/);
    expect(value).toContain(about);
  },
);

test.each(['big.js', 'es-hangul', 'fflate', '@noble/hashes', 'preact'])(
  '%s keeps its licence',
  (name) => {
    const folder = `node_modules/${name}`;
    const file = readdirSync(folder).find((each) => each.startsWith('LICEN'));
    const licence = readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r', '').trim();
    expect(comments.at(-1).value).toContain(licence);
  },
);

test('the code survives a clipboard and an editor: nothing invisible, no very long line', () => {
  expect(code.match(/(?! )[\p{Z}\p{Cf}\p{M}]/gu)).toBeNull();
  expect(code.split('\n').filter(({ length }) => length > 10_000)).toEqual([]);
});

describe('the manifest', () => {
  const manifest = JSON.parse(readFileSync('dist/appsscript.json', 'utf8'));

  test('names V8 and the Sheets advanced service, and has no key that Google refuses', () => {
    expect(manifest.runtimeVersion).toBe('V8');
    expect(manifest.dependencies).toEqual({
      enabledAdvancedServices: [
        { userSymbol: 'Sheets', serviceId: 'sheets', version: 'v4' },
        { userSymbol: 'Drive', serviceId: 'drive', version: 'v3' },
      ],
    });
    expect(manifest).not.toHaveProperty('$schema');
  });

  test('asks for exactly the scopes that the code uses', () => {
    const needs = {
      spreadsheets: /\bSpreadsheetApp\b/,
      'script.container.ui': /\.show(Sidebar|ModalDialog|ModelessDialog)\(/,
      'script.scriptapp': /\.newTrigger\(/,
      'script.external_request': /\bUrlFetchApp\b/,
      'script.send_mail': /\bMailApp\b/,
      'userinfo.email': /\.get(Active|Effective)User\(/,
      drive: /\bDriveApp\b/,
      'drive.file': /\.Permissions\.create\(/,
      forms: /\bFormApp\b/,
    };
    const used = Object.keys(needs).filter((scope) => needs[scope].test(code));
    expect([...manifest.oauthScopes].sort()).toEqual(
      used.map((scope) => `https://www.googleapis.com/auth/${scope}`).sort(),
    );
  });
});
