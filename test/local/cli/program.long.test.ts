import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openCampaignFile } from '../../../src/local/files/campaign-file';
import { scratchFolders } from '../files/scratch';
import { BIN, ROOT, succeeds, tabsOf, turnwright } from './turnwright';

const scratch = scratchFolders();

const fresh = () => join(scratch(), 'game.json');
const turnOf = async (file) =>
  (await tabsOf(file)).Campaign.find(([setting]) => setting === 'Turn')[1];
const inCases = (name) => join(ROOT, 'test/cases', name);

async function game(...start) {
  const file = fresh();
  await succeeds(
    'new',
    file,
    ...(start.length ? start : ['--demo', 'diaspora']),
    '--seed',
    'tests',
  );
  return file;
}

describe('new', () => {
  test('starts a game with its players, in its language', async () => {
    const file = await game('--rulebooks', 'diaspora', '--players', 'Вася, Пётр I', '--lang', 'ru');
    const [[title, rows]] = Object.entries(
      JSON.parse(await succeeds('show', file, 'patrons', '--json')),
    );
    expect(title).toMatch(/^[А-я]+$/);
    expect(rows.slice(1).map((row) => row.slice(0, 2))).toEqual([
      ['Вася', 50000],
      ['Пётр I', 50000],
    ]);
  });

  test('--scale 2 is twice the usual 8 patrons', async () => {
    expect((await tabsOf(await game('--demo', 'diaspora', '--scale', '2'))).Patrons).toHaveLength(
      1 + 16,
    );
  });

  test('never overwrites', async () => {
    const file = join(scratch({ 'game.json': 'mine' }), 'game.json');
    const result = await turnwright('new', file, '--demo', 'diaspora');
    expect(result).toMatchObject({ status: 2, out: '', errors: expect.stringMatching(/exists/) });
    expect(readFileSync(file, 'utf8')).toBe('mine');
  });

  test.each([
    [[], '--demo NAME'],
    [['--demo', 'chess'], 'chess'],
    [['--demo', 'diaspora', '--from', 'x'], 'cannot be used with'],
    [['--demo', 'diaspora', '--scale', '0'], 'a whole number from 1'],
    [['--demo', 'diaspora', '--scale', '0.5'], 'a whole number from 1'],
    [['--demo', 'diaspora', '--lang', 'de'], 'en, ru, ko, fr'],
    [['--rulebooks', 'diaspora'], '--players'],
    [['--from', 'game.ods'], '.ods files are not supported'],
    [['--from', 'missing.xlsx'], 'no such file or folder'],
    [['--from', join(__dirname, 'missing')], 'no such file or folder'],
    [['--from', __dirname], 'no .csv files'],
  ])('%j is a wrong call, and leaves no file', async (args, cause) => {
    const file = fresh();
    const { status, errors } = await turnwright('new', file, ...args);
    expect([status, errors, existsSync(file)]).toEqual([2, expect.stringContaining(cause), false]);
  });
});

describe('play', () => {
  test('--turns stays within quota, and --stats ends with the last turn’s calls', async () => {
    const file = await game();
    const out = await succeeds('advance', file, '--turns', '20', '--autopilot', '--stats');
    const some = expect.any(Number);
    expect(JSON.parse(out.trim().split('\n').at(-1))).toEqual({
      reads: 4,
      writes: 1,
      bytesRead: some,
      bytesWritten: some,
      ms: some,
    });
    expect(await turnOf(file)).toBe(21);
  });

  test('undo takes back one turn, or several', async () => {
    const file = await game();
    const { Patrons, Diasporas } = await tabsOf(file);
    await succeeds('advance', file, '--turns', '3');
    await succeeds('undo', file);
    expect(await turnOf(file)).toBe(3);
    await succeeds('undo', file, '--turns', '2');
    expect(await tabsOf(file)).toMatchObject({ Patrons, Diasporas });
    expect((await turnwright('undo', file)).status).toBe(1);
  });

  test('a turn played again has the same dice, unless undo asked for new ones', async () => {
    const file = await game('--demo', 'kiero');
    const harvestAfter = async (...undo) => {
      await succeeds('advance', file);
      const { Harvest } = await tabsOf(file);
      await succeeds('undo', file, ...undo);
      return Harvest;
    };
    const first = await harvestAfter();
    expect(await harvestAfter('--new-dice')).toEqual(first);
    expect(await harvestAfter()).not.toEqual(first);
  });

  test('survey fills potentials without a turn, and --last-action takes it back', async () => {
    const file = await game('--from', inCases('kiero-harvest'));
    const potential = async () => {
      const [header, ...rows] = (await tabsOf(file)).Hexes;
      return rows.find(([hex]) => hex === 'A2')[header.indexOf('Food potential')];
    };
    await succeeds('survey', file);
    expect([await potential(), await turnOf(file)]).toEqual([expect.any(Number), 1]);
    await succeeds('undo', file, '--last-action');
    expect(await potential()).toBe('');
  });

  test('run lists the menu commands, does the one named, and never guesses', async () => {
    const file = await game('--rulebooks', 'empire,civilization,islands', '--players', 'Ann,Bob');
    const list = await succeeds('run', file);
    expect(list).toMatch(/^civilization\/draw-map +Draw a new map$/m);
    expect(list).not.toContain('survey');
    expect(await succeeds('run', file, 'draw-map')).toContain('A new map of 25 x 25 cells');
    expect(await turnOf(file)).toBe(1);
    expect(await turnwright('run', file, 'round')).toMatchObject({
      status: 2,
      errors: expect.stringMatching(/empire\/round[^]*islands\/round/),
    });
    expect((await turnwright('run', file, 'survey')).status).toBe(2);
  });

  test('check names a rejected order, which is no failure', async () => {
    expect(await succeeds('check', await game('--from', inCases('diaspora-war')))).toMatch(
      /50,?001/,
    );
  });

  test('looking leaves the file untouched', async () => {
    const file = await game();
    const identity = () => [statSync(file).ino, statSync(file).mtimeMs];
    const before = identity();
    for (const command of ['check', 'preview', 'show']) await succeeds(command, file);
    await succeeds('export', file, scratch());
    expect(identity()).toEqual(before);
  });

  test('repair keeps the game as it was', async () => {
    const file = await game();
    const { Campaign, Patrons, Orders } = await tabsOf(file);
    await succeeds('repair', file);
    expect(await tabsOf(file)).toMatchObject({ Campaign, Patrons, Orders });
  });

  test('a file that changed in the meantime is not overwritten', async () => {
    const file = await game();
    const [slow, other] = [openCampaignFile(file), openCampaignFile(await game('--demo', 'kiero'))];
    await succeeds('advance', file);
    expect(() => slow.save(other.state)).toThrow('changed by something else');
    expect(await turnOf(file)).toBe(2);
  });
});

test('a formula in an input cell is calculated before it is read, and saved with its result', async () => {
  const file = await game();
  const campaign = openCampaignFile(file);
  const rowsIn = ({ spreadsheets, active }) =>
    spreadsheets[active].sheets.find(({ properties }) => properties.title === 'Diasporas').rows;
  const column = (await tabsOf(file)).Diasporas[0].indexOf('Population');
  rowsIn(campaign.state)[1][column] = { formula: '=400*300', result: 1 };
  campaign.save(campaign.state);
  expect((await tabsOf(file)).Diasporas[1][column]).toBe(120_000);
  await succeeds('repair', file);
  expect(rowsIn(openCampaignFile(file).state)[1][column]).toMatchObject({ result: 120_000 });
});

test('check and advance never use a formula’s stale result', async () => {
  const file = await game('--demo', 'diaspora');
  const [header, ...rows] = (await tabsOf(file)).Diasporas;
  const [row, column] = [
    rows.findIndex(([name]) => name === 'Hobbits') + 1,
    header.indexOf('Population'),
  ];
  const campaign = openCampaignFile(file);
  const { sheets } = campaign.state.spreadsheets[campaign.state.active];
  const tab = sheets.find(({ properties }) => properties.title === 'Diasporas');
  tab.rows[row][column] = { formula: '=400*500', result: 'lots' };
  campaign.save(campaign.state);
  await succeeds('check', file);
  await succeeds('advance', file);
  // Hobbits grow by 10%.
  expect((await tabsOf(file)).Diasporas[row][column]).toBe(220_000);
});

describe('export', () => {
  test.each(['en', 'ru', 'ko', 'fr'])(
    'then new --from gives the same game, in %s',
    async (language) => {
      const [file, folder] = [await game('--demo', 'all', '--lang', language), scratch()];
      await succeeds('advance', file, '--turns', '2', '--autopilot');
      await succeeds('export', file, folder);
      const copy = await game('--from', folder);
      const shown = async (each, tab) => JSON.parse(await succeeds('show', each, tab, '--json'));
      for (const each of [file, copy]) await succeeds('advance', each, '--autopilot');
      for (const tab of ['Campaign', 'Patrons', 'Influence', 'Domains', 'Hexes', 'Ledger']) {
        expect(await shown(copy, tab)).toEqual(await shown(file, tab));
      }
    },
  );

  test('a patron named =1+1 stays text, there and back', async () => {
    const folder = scratch();
    await succeeds('export', await game('--rulebooks', 'diaspora', '--players', '=1+1,Bo'), folder);
    expect(readFileSync(join(folder, 'Patrons.csv'), 'utf8')).toContain("\n'=1+1,50000");
    expect((await tabsOf(await game('--from', folder))).Patrons[1][0]).toBe('=1+1');
  });
});

test('bundle writes the two files for Google', async () => {
  const folder = join(scratch(), 'new/folder');
  await succeeds('bundle', folder);
  expect(readdirSync(folder)).toEqual(['Code.js', 'appsscript.json']);
  const [copy, built] = [folder, join(ROOT, 'dist')].map((at) => readFileSync(join(at, 'Code.js')));
  expect(copy.equals(built)).toBe(true);
});

describe('mistakes', () => {
  test.each([
    ['empty', () => ''],
    ['cut short', (text) => text.slice(0, 500)],
    ['another program’s', () => '{"name":"x"}'],
    ['a CSV', () => 'a,b\n1,2'],
  ])('a file that is %s is refused, and kept', async (_, spoil) => {
    const file = await game();
    const text = spoil(readFileSync(file, 'utf8'));
    writeFileSync(file, text);
    const { status, errors } = await turnwright('advance', file);
    expect([status, errors]).toEqual([1, expect.stringContaining('is damaged, or is not')]);
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  test('wrong calls and paths give 2', async () => {
    const file = await game();
    for (const args of [
      [],
      ['conquer', file],
      ['open', fresh(), '--no-browser'],
      ['open', file, '--port', '70000'],
      ['advance'],
      ['advance', fresh()],
      ['advance', scratch()],
      ['advance', file, '--turns', '1.5'],
      ['show', file, 'No such tab'],
      ['export', file, file],
      ['export', file, join(scratch(), 'game.xls')],
      ['bundle', join(file, 'inside')],
      ['new', join(scratch(), 'missing/game.json'), '--demo', 'diaspora'],
    ]) {
      expect({ args, ...(await turnwright(...args)) }).toEqual({
        args,
        status: 2,
        out: '',
        errors: expect.stringMatching(/\w/),
      });
    }
  });

  test('the real command exits with that code, and no stack trace', () => {
    const file = fresh();
    expect(spawnSync(process.execPath, [BIN, 'check', file], { encoding: 'utf8' })).toMatchObject({
      status: 2,
      stderr: `Cannot read ${file}: there is no such file or folder.\n`,
    });
  });

  test('a closed pipe is quiet, and the turns are still played', async () => {
    const file = await game();
    const child = spawn(process.execPath, [BIN, 'advance', file, '--turns', '2']);
    let errors = '';
    child.stderr.on('data', (text) => (errors += text));
    child.stdout.destroy();
    const [status] = await once(child, 'close');
    expect([status, await turnOf(file)]).toEqual([0, 3]);
    expect(errors).not.toMatch(/EPIPE|Cannot write/);
  });
});
