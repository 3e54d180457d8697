import { emptyState, loadAddon, parseState } from '../../../src/local/host';

const withSheet = (changes: object) => {
  const state = emptyState();
  Object.assign(state.spreadsheets['local-1'].sheets[0], changes);
  return state;
};

test('a state is read back as it was written', () => {
  const state = withSheet({ rows: [[1, null, 'a', { formula: '=A', result: { type: 'REF' } }]] });
  expect(parseState(JSON.parse(JSON.stringify(state)))).toEqual(state);
});

test.each([
  [null, 'At the top'],
  [{ ...emptyState(), version: 2 }, 'At version'],
  [{ ...emptyState(), active: 'other' }, 'no spreadsheet "other"'],
  [withSheet({ rows: [[1, { valeu: 1 }]] }), 'At spreadsheets.local-1.sheets.0.rows.0.1.valeu'],
  [withSheet({ rows: [[{ format: 0 }]] }), 'Row 1 of "Sheet1" uses a format'],
  [withSheet({ rows: [[], Array(27).fill(1)] }), 'Row 2 of "Sheet1" is outside the grid'],
  [withSheet({ rows: [[{ value: 1, formula: '=1' }]] }), 'both a value and a formula'],
])('a damaged state is refused with its place (%#)', (json, message) => {
  expect(() => parseState(json)).toThrow(message);
});

test('a missing build says how to make one', () => {
  expect(() => loadAddon(__dirname)).toThrow('Run "npm run build" first');
});
