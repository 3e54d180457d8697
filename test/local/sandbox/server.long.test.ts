import {
  appendFileSync,
  cpSync,
  existsSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { startSandbox } from '../../../src/local/sandbox/server/server';
import { RULEBOOKS } from '../../../src/rulebooks';
import { ROOT, succeeds, tabsOf } from '../cli/turnwright';
import { scratchFolders } from '../files/scratch';

const scratch = scratchFolders();
const running = [];
let root;

beforeAll(() => {
  root = scratch();
  cpSync(join(ROOT, 'dist'), join(root, 'dist'), { recursive: true });
  symlinkSync(join(ROOT, 'build'), join(root, 'build'), 'junction');
  appendFileSync(
    join(root, 'dist/Code.js'),
    'function evaluate(code) { return eval(code); } function secret_() {}',
  );
});
afterEach(() => Promise.all(running.splice(0).map((sandbox) => sandbox.close())));

const turnOf = async (file) => (await tabsOf(file)).Campaign.find(([name]) => name === 'Turn')[1];

async function game() {
  const file = join(scratch(), 'game.json');
  await succeeds('new', file, '--demo', 'diaspora', '--seed', 'tests');
  return file;
}

async function serve(file, demos = scratch()) {
  const sandbox = await startSandbox({ root, file, demos }, 0);
  running.push(sandbox);
  const send = (path, headers = {}, body = undefined) =>
    new Promise((resolve, reject) => {
      const options = { path, headers, method: body === undefined ? 'GET' : 'POST' };
      request(sandbox.address, options, async (reply) =>
        resolve({ status: reply.statusCode, headers: reply.headers, body: await text(reply) }),
      )
        .on('error', reject)
        .end(body);
    });
  const post = (name, body, headers = {}) =>
    send(`/api/${name}`, { 'Content-Type': 'application/json', ...headers }, body);
  const api = async (name, content = {}) => {
    const { status, body } = await post(name, JSON.stringify(content));
    if (status !== 200) throw new Error(body);
    return JSON.parse(body);
  };
  const run = (name, args = [], from = 'page') =>
    api('run', { path: sandbox.path, from, name, args });
  const answer = ({ execution }, button) => api('answer', { execution, answer: button });
  return { ...sandbox, send, post, api, run, answer, evaluate: (code) => run('evaluate', [code]) };
}

test('it answers only to its own name and origin, on loopback', async () => {
  const { address, post, send } = await serve(await game());
  const { hostname, port, origin } = new URL(address);
  const statusWith = async (headers) => (await post('load', '{}', headers)).status;
  expect(hostname).toBe('127.0.0.1');
  expect(await statusWith({ Origin: origin })).toBe(200);
  expect(await statusWith({ Host: `localhost:${port}` })).toBe(200);
  expect(await statusWith({ Host: `other.invalid:${port}` })).toBe(403);
  expect(await statusWith({ Origin: 'http://other.invalid' })).toBe(403);
  expect(await statusWith({ Origin: 'null' })).toBe(403);
  expect(await statusWith({ 'Content-Type': 'text/plain' })).toBe(415);
  expect((await send('/', { Host: 'other.invalid' })).status).toBe(403);
});

test('it serves only its own files, and refuses a wrong call', async () => {
  const { send, post } = await serve(await game());
  const { body, headers } = await send('/install/appsscript.json');
  expect(body).toBe(readFileSync(join(root, 'dist/appsscript.json'), 'utf8'));
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  for (const path of ['/dist/Code.js', '/install/../build/cli.cjs', '/api/load']) {
    expect((await send(path)).status).toBe(404);
  }
  expect((await post('constructor', '{}')).status).toBe(404);
  for (const wrong of ['{', '{}', 'null']) expect((await post('run', wrong)).status).toBe(400);
});

test('a port that is taken is refused in plain words', async () => {
  const file = await game();
  const port = Number(new URL((await serve(file)).address).port);
  await expect(startSandbox({ root, file, demos: scratch() }, port)).rejects.toThrow(
    'another program',
  );
});

test('an alert suspends its script, which loses its lock while others run', async () => {
  const { evaluate, answer } = await serve(await game());
  const first = await evaluate(`
    const lock = LockService.getDocumentLock();
    lock.tryLock(0);
    const button = SpreadsheetApp.getUi().alert('Go?', 'YES_NO');
    [button, lock.hasLock(), PropertiesService.getDocumentProperties().getProperty('meanwhile')]`);
  expect(first.pause).toMatchObject({ kind: 'asks', dialog: { text: 'Go?' } });
  const second = await evaluate(`
    PropertiesService.getDocumentProperties().setProperty('meanwhile', 'set');
    LockService.getDocumentLock().tryLock(0)`);
  expect(second.pause.value).toBe(true);
  expect((await answer(first, 'NO')).pause.value).toEqual(['NO', false, 'set']);
});

test('results arrive as they do from Google, and private functions are refused', async () => {
  const { evaluate, run } = await serve(await game());
  expect((await evaluate('[1, { at: new Date() }]')).pause.value).toBeNull();
  expect((await evaluate('[new Map([[1, 2]]), undefined]')).pause.value).toEqual([{}, null]);
  expect((await run('secret_')).pause).toMatchObject({ kind: 'failed' });
  const before = Date.now();
  expect((await evaluate('Date.now()')).pause.value).toBeGreaterThanOrEqual(before);
});

test.each([
  ['another page', async ({ run, answer }) => answer(await run('advanceTurn', [], 'menu'), 'YES')],
  ['the command line', ({ path }) => succeeds('advance', path)],
])('an edit never overwrites a turn that %s has played', async (_, advance) => {
  const sandbox = await serve(await game());
  const { version: base, file } = await sandbox.api('load');
  await advance(sandbox);
  expect(await sandbox.api('edit', { base, file })).toMatchObject({ saved: false });
  expect(await turnOf(sandbox.path)).toBe(2);
});

test('a turn confirmed after the command line has played it is not played twice', async () => {
  const { run, answer, path } = await serve(await game());
  const asked = await run('advanceTurn', [], 'menu');
  await succeeds('advance', path);
  await answer(asked, 'YES');
  expect(await turnOf(path)).toBe(2);
});

test('a damaged edit is not saved, and a damaged file is not overwritten', async () => {
  const { api, path } = await serve(await game());
  const { version: base, file } = await api('load');
  await expect(api('edit', { base, file: { ...file, sheets: 1 } })).rejects.toThrow('sheets');
  expect(await turnOf(path)).toBe(1);
  writeFileSync(path, 'mine');
  await expect(api('edit', { base, file })).rejects.toThrow('damaged');
  expect(readFileSync(path, 'utf8')).toBe('mine');
});

test('the demos are the add-on’s rulebooks, named in the chosen language', async () => {
  const { api } = await serve(await game());
  const { rulebooks } = await api('choose', { game: 'blank', language: 'ru' });
  expect(rulebooks).toEqual([
    ...RULEBOOKS.map(({ id, name }) => ({ id, name: name.ru })),
    { id: 'own', name: 'Хлеб и знамёна' },
  ]);
  await expect(api('choose', { game: 'chess', language: 'en' })).rejects.toThrow('no demo named');
  expect((await api('status')).choice).toEqual({ game: 'blank', language: 'ru' });
});

test('switching keeps the GM’s file and every played demo', async () => {
  const [file, demos] = [await game(), scratch()];
  const own = readFileSync(file, 'utf8');
  const { api, run } = await serve(file, demos);
  await expect(api('restart')).rejects.toThrow('Only a demo');
  const { path } = await api('choose', { game: 'diaspora', language: 'en' });
  await expect(run('advanceTurn')).rejects.toThrow('no longer open');
  await succeeds('advance', path);
  await api('choose', { game: 'kiero', language: 'ko' });
  await api('choose', { game: 'diaspora', language: 'en' });
  expect([(await serve(undefined, demos)).path, await turnOf(path)]).toEqual([path, 2]);

  const { keptAt } = await api('restart');
  expect([await turnOf(keptAt), await turnOf(path)]).toEqual([2, 1]);
  expect([existsSync(join(demos, 'kiero-ko.json')), readFileSync(file, 'utf8')]).toEqual([
    true,
    own,
  ]);
});
