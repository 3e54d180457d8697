import { workbook } from '../../../support/workbook';
import { weekly } from './game';

const timing = (book) => book.ok({ call: 'status' }).timing;

test('a turn sets the next deadline in its one write, and an undo brings back the last', () => {
  const book = weekly();
  book.wait(3);
  book.resetStats();
  book.act({ kind: 'advance' });
  expect(book.stats).toMatchObject({ reads: 4, writes: 1 });
  expect(book.ok({ call: 'status' }).deadline).toBe('Friday 8 January 2027, 14:30 (Europe/Paris)');
  book.act({ kind: 'undo' });
  expect(book.setting('Deadline')).toBe('2027-01-01 14:30');
});

test('without a turn length, the deadline is the GM’s own business', () => {
  const book = weekly({ deadline: 'Friday night', turnLength: '' });
  book.act({ kind: 'advance' });
  expect(book.setting('Deadline')).toBe('Friday night');
});

test.each([
  ['Europe/Paris', '2 hours left.'],
  ['UTC-5', '8 hours left.'],
  ['UTC+3', '28 minutes left.'],
  ['Asia/Seoul', 'The deadline has passed.'],
])('at 11:02 UTC, 14:30 in %s is told as %j', (timeZone, left) => {
  const book = weekly({ timeZone });
  book.sleep(Date.parse('2027-01-01T11:01Z') - book.now);
  expect(timing(book).left).toBe(left);
});

test('a pause stops the time left, and resuming gives it back', () => {
  const book = weekly();
  book.click('Pause or resume');
  book.wait(47.5);
  expect(timing(book)).toMatchObject({ paused: true, left: 'Paused, with 2 hours left.' });
  book.ok({ call: 'pause', paused: true });
  book.click('Pause or resume');
  expect(book.setting('Deadline')).toBe('2027-01-03 14:30');
  expect(timing(book).paused).toBe(false);
});

test('an extension is added to the deadline, or to the present if that has passed', () => {
  const book = weekly();
  const dialogs = book.click('Extend…', [{ text: 'a bit' }, { text: '2 days' }]);
  expect(dialogs[1].text).toContain('such as 7 days or 36 hours');
  expect(dialogs[2].text).toContain('Sunday 3 January 2027, 14:30');
  book.wait(72);
  book.ok({ call: 'extend', by: '5 hours' });
  expect(book.setting('Deadline')).toBe('2027-01-04 18:00');
});

test.each([
  [{ timeZone: 'Europe/Pariss' }, '"Europe/Pariss" is not known'],
  [{ turnLength: 'soon' }, 'such as 7 days'],
  [{ automatic: 'deadline', turnLength: '' }, 'needs a turn length'],
  [{ automatic: 'deadline', deadline: 'Friday' }, 'a deadline that is a date'],
  [{ deadline: '30 February 2030' }, 'that month has 28 days'],
  [{ deadline: '01/02/2030' }, 'Friday 1 February 2030 / Wednesday 2 January 2030'],
  [{ automatic: 'done', deadline: '2026-12-31' }, 'has passed'],
])('%j is refused, and changes nothing', (schedule, cause) => {
  const book = weekly();
  const before = JSON.stringify(book.state);
  expect(book.call({ call: 'reschedule', schedule }).title).toContain(cause);
  expect(JSON.stringify(book.state)).toBe(before);
});

test('a date typed on the page is told as understood, and saved in a form that leaves no doubt', () => {
  const book = weekly();
  const { title } = book.ok({ call: 'reschedule', schedule: { deadline: '31.01.2030 8pm' } });
  expect(title).toContain('Thursday 31 January 2030, 20:00 (Europe/Paris)');
  expect(book.setting('Deadline')).toBe('2030-01-31 20:00');
});

test('a date typed in the cell is counted down to, and its turn is played', () => {
  const book = weekly({ automatic: 'deadline' });
  book.tab('Campaign').set(['Deadline', 'Value'], '1 janvier 16h30');
  expect(book.ok({ call: 'status' })).toMatchObject({
    deadline: 'Friday 1 January 2027, 16:30 (Europe/Paris)',
    timing: { left: '4 hours left.', notices: [] },
  });
  book.wait(6);
  expect([book.setting('Turn'), book.setting('Deadline')]).toEqual([2, '2027-01-08 16:30']);
});

test('words are saved, with a notice', () => {
  const book = weekly();
  const { report } = book.ok({ call: 'reschedule', schedule: { deadline: 'after the raid' } });
  expect(report).toContain('not counted down');
  expect([book.setting('Deadline'), timing(book).notices]).toEqual(['after the raid', [report]]);
});

test('30 February in the cell is named wherever it matters, and stops nothing else', () => {
  const book = weekly({ automatic: 'deadline' });
  const cause = expect.stringContaining('that month has 28 days');
  book.tab('Campaign').set(['Deadline', 'Value'], '30.02.2027');
  expect(timing(book).notices).toEqual([cause]);
  book.wait(1);
  expect([book.setting('Held back'), timing(book).notices]).toEqual([cause, [cause]]);
  book.ok({ call: 'reschedule', schedule: { automatic: 'never' } });
  expect(book.act({ kind: 'advance' }).notes).toContainEqual(cause);
});

test('Islands starts with turns of seven days', () => {
  const book = workbook(undefined, { now: Date.parse('2027-01-01T12:00Z') });
  book.ok({ call: 'newGame', start: { kind: 'game', rulebooks: ['islands'], players: ['Ann'] } });
  book.act({ kind: 'advance' });
  expect(book.ok({ call: 'status' }).deadline).toBe('Friday 8 January 2027');
});

test('the board follows an extension', () => {
  const book = weekly();
  book.ok({ call: 'share', board: true });
  book.ok({ call: 'extend', by: '1' });
  const board = book.openAs(undefined, book.ok({ call: 'sharing' }).board.id);
  expect(JSON.stringify(board.file)).toContain('Saturday 2 January 2027, 14:30');
});
