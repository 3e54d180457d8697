import { weekly } from './game';

// It is just past noon on 1 January, and whole hours are told.
test.each(['2027-01-02 00:00', 'Jan 2 2027 12am', '2027. 1. 2. 오전 12시', '2 janvier 2027 à 0h'])(
  '%j is the start of that day, and is told with its time',
  (deadline) => {
    const book = weekly({ deadline });
    const status = book.ok({ call: 'status' });
    expect(status.deadline).toBe('Saturday 2 January 2027, 00:00 (Europe/Paris)');
    expect(status.timing.left).toBe('11 hours left.');
  },
);

test.each(['2027-01-02', 'Jan 2 2027 midnight', '2027-01-02 24:00'])(
  '%j is the end of that day',
  (deadline) => {
    const book = weekly({ deadline });
    expect(book.setting('Deadline')).toBe('2027-01-02');
    expect(book.ok({ call: 'status' }).timing.left).toBe('1 day 11 hours left.');
  },
);

test('a turn due at 00:00 is played that night, and the next is due at 00:00 too', () => {
  const book = weekly({ deadline: '2027-01-02 00:00', automatic: 'deadline' });
  book.wait(14);
  expect([book.setting('Turn'), book.setting('Deadline')]).toEqual([2, '2027-01-09 00:00']);
});
