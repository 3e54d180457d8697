/** Drive says 403 and 404 of files that are alive, and knows nothing of some that were shared. */
import { OWNER } from '../../../../src/local/host';
import { reshare, sharingOf } from '../../../../src/local/host/file/access';
import { ADVANCE, turnOf } from '../../actions/gm';
import { boardOf, emailOf, fileOf, game, order, ordersOf, shared, textOf } from './table';

const GOBLINS = 'invest Goblins 1000';
const DENIALS = ['domainPolicy', 'storageQuotaExceeded', 'appNotAuthorizedToFile', 'notFound'];
let original, book, ann, board;
const sharing = () => book.ok({ call: 'sharing' });
const annIsIn = () => emailOf('Ann') in sharingOf(book.state, ann.id).guests;
const linkIsOn = (file) => sharingOf(book.state, file.id).byLink === true;

beforeAll(() => {
  original = shared(game(['Ann', 'Bob']));
});
beforeEach(() => {
  book = original.saved();
  [ann, board] = [fileOf(book, 'Ann'), boardOf(book)];
});

test('a new file has none of the tabs that Drive gave it', () => {
  expect([...ann.titles(), ...board.titles()]).not.toContain('Sheet1');
});

test.each(DENIALS)('orders are collected although Drive says %s', (denial) => {
  order(ann, [GOBLINS]);
  book.inject(denial, { of: 'Drive.Files.get' });
  expect(book.ok({ call: 'collect' }).failed).toEqual([]);
  expect(ordersOf(book)).toEqual([`Ann: ${GOBLINS}`]);
});

test('a file is called deleted only if it is still missing at a second look', () => {
  book.inject('notFound', { of: 'read', at: 3 });
  expect(book.ok({ call: 'collect' }).notes[0]).toBe('Ann: Google said: File not found.');
});

test('a full Drive is named as the reason for a file that was not made', () => {
  book = game(['Ann']);
  book.inject('storageQuotaExceeded', { of: 'create' });
  expect(book.ok({ call: 'share', playerFiles: true }).notes[0]).toContain('storage quota');
});

describe('Stop sharing', () => {
  test.each(['quota', 'sharingRateLimitExceeded'])('waits out %s', (fault) => {
    book.inject(fault, { of: 'Drive.Permissions.remove' });
    expect(book.ok({ call: 'share', board: false }).failed).toEqual([]);
    expect(linkIsOn(board)).toBe(false);
  });

  test.each([...DENIALS, 'error'])('does not show the board as off after %s', (fault) => {
    book.inject(fault, { of: 'Drive.Permissions.list' });
    const { title, failed } = book.ok({ call: 'share', board: false, playerFiles: false });
    expect([title, failed]).toEqual(['Not everyone could be shut out. 1 failed.', ['Board']]);
    expect(sharing()).toMatchObject({
      on: { board: true, playerFiles: false },
      stillOpen: [{ way: 'board', name: 'Board', address: expect.stringContaining(board.id) }],
    });
    expect(book.ok({ call: 'share', board: false }).title).toBe('Access is up to date.');
    expect([linkIsOn(board), sharing().on.board]).toEqual([false, false]);
  });

  test.each(DENIALS)('shuts the players out although Drive says %s', (denial) => {
    book.inject(denial, { of: 'Drive.Permissions.list' });
    expect(book.ok({ call: 'share', playerFiles: false }).notes[0]).toMatch(/^Ann: /);
    expect(annIsIn()).toBe(false);
  });

  test('lists the file of a retired player who could not be shut out, until they are', () => {
    book.inject('error', { of: 'Spreadsheet.removeEditor' });
    const { report } = book.act({ kind: 'retirePlayer', player: 'Ann', sides: 'gm' });
    expect(report).toContain('Not everyone could be shut out.');
    expect(sharing().stillOpen).toMatchObject([{ way: 'playerFiles', name: 'Ann' }]);
    book.ok({ call: 'publish' });
    expect([annIsIn(), sharing().stillOpen]).toEqual([false, []]);
  });

  test('from another account does not pass for done', () => {
    const account = 'second@example.com';
    reshare(book.state, book.state.active, { guests: { [account]: 'editor' } });
    const request = JSON.stringify({ call: 'share', board: false, playerFiles: false });
    const { result } = JSON.parse(book.run('turnwrightCall', [request], { account }).value);
    expect(result.notes[1]).toContain(`Ann: The file belongs to ${OWNER}`);
    expect([annIsIn(), sharing().on.playerFiles]).toEqual([true, true]);
  });

  test('takes a deleted file for shut', () => {
    book.destroy(ann.id);
    expect(book.ok({ call: 'share', playerFiles: false }).failed).toEqual([]);
    expect(sharing().on.playerFiles).toBe(false);
  });

  test('with a problem in a tab does not say that nothing was changed', () => {
    book.tab('Patrons').set('B2', 'plenty');
    const { title, troubles } = book.call({ call: 'share', board: false });
    expect(title).toBe('The shared files cannot be written until 1 problem is put right.');
    expect([troubles[0].cell, linkIsOn(board)]).toEqual(['B2', false]);
  });
});

test('Make again does not forget a file that it failed to shut', () => {
  book.inject('error', { of: 'Spreadsheet.removeEditor' });
  expect(book.call({ call: 'remake', player: 'Ann' }).title).toContain('no new one was made');
  expect(sharing().players[0].id).toBe(ann.id);
  book.ok({ call: 'remake', player: 'Ann' });
  expect(annIsIn()).toBe(false);
});

describe('files that the Sheets API made, which Drive does not count as the add-on’s', () => {
  beforeEach(() => {
    for (const id of Object.keys(book.state.sharing)) delete book.state.sharing[id].madeFor;
  });

  test('are collected from and published to', () => {
    order(ann, [GOBLINS]);
    expect(book.ok({ call: 'collect' }).failed).toEqual([]);
    expect(ordersOf(book)).toEqual([`Ann: ${GOBLINS}`]);
    expect(book.act(ADVANCE).report).not.toContain('shared files');
    expect(turnOf(book)).toBe(2);
    for (const file of [ann, board]) expect(textOf(file, 'Report')).toContain('Before turn 2');
  });

  test('shut their players out, with a word about the link', () => {
    const { failed, notes } = book.ok({ call: 'share', playerFiles: false });
    expect([failed, annIsIn(), sharing().on.playerFiles]).toEqual([[], false, false]);
    expect(notes[0]).toMatch(/^Ann: .*link/);
  });

  test('leave the board’s link to the GM, and show it as open until they have closed it', () => {
    expect(book.ok({ call: 'share', board: false }).notes[0]).toContain('Restricted');
    expect(sharing()).toMatchObject({ on: { board: true }, stillOpen: [{ name: 'Board' }] });
    book.ok({ call: 'closedByHand' });
    expect(sharing()).toMatchObject({ on: { board: false }, stillOpen: [] });
    expect(book.act(ADVANCE).report).not.toContain('shared files');
  });

  test('can be made again, and the GM is told of the link that stays open', () => {
    const { failed, notes } = book.ok({ call: 'remake' });
    expect([failed, notes]).toEqual([[], [expect.stringContaining(`/${board.id}/`)]]);
    expect(boardOf(book).id).not.toBe(board.id);
  });
});
