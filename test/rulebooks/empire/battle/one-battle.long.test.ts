/** Two battles that wait, played from the menu, the console's calls and the command line. */
import { join } from 'node:path';
import { createCampaignFile } from '../../../../src/local/files/campaign-file';
import { reportOf, UNDO } from '../../../campaign/actions/gm';
import { ROUND, START, twoArmies } from '../../../campaign/features/contests/armies';
import { succeeds, tabsOf, turnwright } from '../../../local/cli/turnwright';
import { scratchFolders } from '../../../local/files/scratch';

const scratch = scratchFolders();
const PHASE = { ...ROUND, errand: 'phase' };

const staged = twoArmies(['Arden', 'Brenn', 'Corve', 'Dunmar']);
staged.tab('House rules').set(['empire/battle.waits', 'Value'], true);
staged.act(START);
staged.act({ ...START, between: ['Corve 7', 'Dunmar 7'] });
const [here, there] = staged.rows('Battles').map(({ Region }) => Region);

const progress = (book) =>
  book.rows('Battles').map((row) => [+row['Rounds this turn'], Boolean(row['Phase rolled'])]);
const arenaOf = (book) => book.ok({ call: 'contests', format: 'plain' }).arenas[0];

test('empire/round-commands: the menu stops one battle after its phase, and finishes it', () => {
  const book = staged.saved();
  book.click(['Empire', 'Play one battle…'], [{ text: '3' }, { text: there }, 'YES', 'YES']);
  expect(progress(book)).toEqual([
    [0, false],
    [1, true],
  ]);
  expect(arenaOf(book).post[0]).toContain('The round waits for commands.');
  expect(arenaOf(book).open.map(({ next }) => next.map(({ id }) => id))).toEqual([
    ['phase', 'round'],
    ['round'],
  ]);

  book.tab('Orders').append({ From: 'Corve', Order: 'stance Onslaught army 7' });
  expect(arenaOf(book).open[1].sides[0].orders).toEqual([
    {
      text: 'Corve: “stance Onslaught army 7” will be carried out first.',
      tab: 'Orders',
      cell: 'D2',
    },
  ]);
  book.click(['Empire', 'Play one battle…'], [{ text: '2' }, 'YES']);
  expect(progress(book)).toEqual([
    [0, false],
    [1, false],
  ]);
  expect(reportOf(book)).toContain('Corve army 7, stance Onslaught');
  expect(book.rows('Orders')).toEqual([]);

  book.act(UNDO);
  expect(progress(book)).toEqual([
    [0, false],
    [1, true],
  ]);
  expect(book.rows('Orders')).toMatchObject([{ Order: 'stance Onslaught army 7' }]);
});

test('empire/round-commands: a Battles tab without the columns for a stopped round gains them', () => {
  const book = staged.saved();
  for (const header of ['Phase rolled', 'Environment favours', 'Feats rolled', 'Challenger']) {
    const battles = book.tab('Battles');
    battles.deleteColumns(battles.address(['Arden', header]).replace(/\d+$/, ''));
  }
  book.act(PHASE);
  expect(progress(book)).toEqual([
    [1, true],
    [1, true],
  ]);
});

test('the command line plays one battle, and its rounds verify', async () => {
  const file = join(scratch(), 'game.json');
  createCampaignFile(file, staged.saved().state);
  expect(await succeeds('run', file, 'phase', '--battle', here)).toContain('waits for commands');
  expect(await succeeds('run', file, 'round', '--battle', 'Brenn army 7')).toContain(
    'fights with power',
  );
  const [header, ...rows] = (await tabsOf(file)).Battles;
  expect(rows.map((row) => +row[header.indexOf('Rounds this turn')])).toEqual([1, 0]);
  await succeeds('verify', file);

  const wrong = await turnwright('run', file, 'round', '--battle', 'Nowhere');
  expect(wrong).toMatchObject({
    status: 2,
    errors: expect.stringContaining(`2. ${there}: Corve army 7 against`),
  });
});
