import { workbook } from '../../../support/workbook';

export const HOUR = 3_600_000;

/** Ann and Bob's game, on Friday 1 January 2027 at about 12:00 in Paris, due that day at 14:30. */
export function weekly(schedule = {}, rulebook = 'diaspora') {
  const book = workbook(undefined, { now: Date.parse('2027-01-01T10:58Z') });
  const start = { kind: 'game', rulebooks: [rulebook], players: ['Ann', 'Bob'] };
  book.ok({ call: 'newGame', start, seed: 'tests' });
  const usual = { deadline: '2027-01-01 14:30', turnLength: '7 days', timeZone: 'Europe/Paris' };
  book.ok({ call: 'reschedule', schedule: { ...usual, ...schedule } });
  return Object.assign(book, {
    setting: (name) => book.tab('Campaign').value([name, 'Value']),
    order: (From, Order) => book.tab('Orders').append({ From, Order }),
    /** Fails if a trigger does. */
    wait(hours) {
      const failure = book.sleep(hours * HOUR).find((run) => 'ending' in run);
      if (failure) throw failure;
    },
  });
}
