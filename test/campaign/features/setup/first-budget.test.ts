import { workbook } from '../../../support/workbook';
import { demo } from '../../actions/gm';

test('civilization/budget: a new game shows the first one, 0.1 for each of 100 people', () => {
  const book = workbook();
  const start = { kind: 'game', rulebooks: ['civilization'], players: ['Ann', 'Bob'] };
  book.ok({ call: 'newGame', start, seed: 'tests' });
  expect(book.tab('Nations').value(['Ann', 'Next budget'])).toBe(10);
});

test('civilization/budget: so does the demo', () => {
  const [header, ...rows] = demo('civilization').tab('Nations').raw();
  const budgets = rows.filter(([name]) => name).map((row) => row[header.indexOf('Next budget')]);
  expect(new Set(budgets.map((budget) => budget > 0))).toEqual(new Set([true]));
});
