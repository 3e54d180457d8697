import { decisions } from '../../../src/engine/common/decisions';
import { fair, stalls } from '../fair';

const asked = () => fair().order('Pies', 'juggle 1').advance();
const answered = (cells) => asked().edit(decisions, ['fair/fine', 'Pies'], cells);
const state = (played) => [played.get(stalls, 'Pies').coins, played.rows(decisions).length];

test('a question goes to the GM alone, with a suggestion', () => {
  const played = asked();
  expect(played.rows(decisions)).toMatchObject([
    { question: 'What fine?', suggested: '2', side: 'Pies', turn: 1 },
  ]);
  expect(played.outcome.events.find(({ rule }) => rule === 'fair/fine').audience).toBe('gm');
});

test('an unanswered one waits without blocking the turn, and is not asked twice', () => {
  expect(state(asked().order('Pies', 'juggle 1').advance())).toEqual([8, 1]);
});

test('an unanswered one takes its suggestion if it says so', () => {
  expect(state(answered({ unanswered: 'suggestion' }).advance())).toEqual([7, 0]);
});

test('an answer beats the suggestion, and is settled before orders are paid', () => {
  const played = answered({ answer: '9', unanswered: 'suggestion' })
    .order('Pies', 'juggle 1')
    .advance();
  expect([...state(played), played.rejections()]).toEqual([0, 0, ['Too dear.']]);
});

test('an answer that cannot be read, or a question of no rule, is a problem', () => {
  expect(answered({ answer: 'lots' }).problems()).toEqual([
    'Found “lots”; expected a whole number, 0 or more.',
  ]);
  expect(answered({ rule: 'fair/gone' }).problems()).toEqual([
    'No rule “fair/gone” asks for decisions. Delete the row.',
  ]);
});
