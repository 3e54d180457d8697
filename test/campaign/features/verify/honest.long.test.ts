import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseState } from '../../../../src/local/host';
import { workbook } from '../../../support/workbook';
import { ADVANCE, demo, entryOf, NEW_DICE, SURVEY, UNDO } from '../../actions/gm';
import { twoArmies } from '../contests/armies';
import { forged, verified } from './auditor';

const CLEAN = { passed: true, failure: [], unchecked: [], edit: [] };

test('counts what it checked, and changes nothing', () => {
  const book = demo('kiero', SURVEY, ADVANCE, ADVANCE);
  const rolls = [2, 3, 4].flatMap((revision) => entryOf(book, revision).log.rolls).length;
  const before = JSON.stringify(book.state);
  expect(verified(book)).toMatchObject({
    ...CLEAN,
    verdict: 'Verification passed.',
    summary: `Found in order: 3 published hashes, ${rolls} rolls and 3 replayed actions.`,
  });
  expect(JSON.stringify(book.state)).toBe(before);
});

test('lists undos, new dice and reruns', () => {
  const found = verified(demo('kiero', ADVANCE, UNDO, ADVANCE, NEW_DICE, ADVANCE));
  expect(found).toMatchObject(CLEAN);
  expect(found.rerun).toEqual([
    expect.stringMatching(/^Entry 3 .* keeping the dice/),
    expect.stringMatching(/^Entry 4 .* played 1 time before/),
    expect.stringMatching(/^Entry 5 .* with new dice/),
    expect.stringMatching(/^Entry 6 .* played 2 times before/),
  ]);
});

test('lists edits and table dice, before a turn and since the last', () => {
  const book = demo('kiero');
  book.tab('Domains').set(['Ashford', 'Food'], 999);
  book.tab('Table dice').fill('B2', [['kiero/stewardship Ashford', 11]]);
  book.act(ADVANCE);
  book.tab('Campaign').set(['Turn', 'Value'], 7);
  expect(verified(book)).toMatchObject({
    passed: true,
    edit: [
      expect.stringMatching(/^Entry 2 .* Ashford: Food was changed from 150 to 999/),
      expect.stringMatching(/^Now .* Turn: Value was changed from 2 to 7/),
    ],
    tableDice: [expect.stringMatching(/^Entry 2 .* kiero\/stewardship Ashford: 3d6 = 11$/)],
  });
});

test.each([
  ['kiero', 'Ashford'],
  ['empire', undefined],
])('%s passes after a join, a rename, another language and new dice', (id, named) => {
  const book = demo(id, ADVANCE);
  const name = named ?? book.rows('Factions')[0].Faction;
  book.act({ kind: 'addPlayer', player: 'Mina', side: 'Newland' });
  book.act({ kind: 'rename', of: 'side', name, to: 'Elmford' });
  book.act({ kind: 'language', language: 'ko' });
  for (const action of [ADVANCE, NEW_DICE, ADVANCE]) book.act(action);
  book.ok({ call: 'repair' });
  expect(verified(book)).toMatchObject({ ...CLEAN, verdict: '검증을 통과했습니다.' });
});

test('passes though an output tab has been scribbled in', () => {
  const book = demo('kiero', ADVANCE);
  const [, first, second] = book.tab('Harvest').raw();
  book.tab('Harvest').fill('A2', [[...first.slice(0, 3), 'oops'], ['Nowhere'], second, second]);
  book.act(ADVANCE);
  expect(verified(book)).toMatchObject(CLEAN);
});

test('passes with thread dice, and lists them', () => {
  const book = demo('kiero');
  book.tab('House rules').set(['campaign/dice.thread', 'Value'], 'kiero/quality');
  const { label } = entryOf(demo('kiero', ADVANCE), 2).log.rolls.find(
    ({ rule }) => rule === 'kiero/quality',
  );
  book.ok({ call: 'fileDice', action: ADVANCE, text: `${label}: 12` });
  book.act({ kind: 'advance', rollRest: true });
  expect(verified(book)).toMatchObject({
    passed: true,
    unchecked: [],
    tableDice: [expect.stringContaining(`${label}: 3d6 = 12`)],
  });
});

test('replays the start of a battle, and its rounds', () => {
  const book = twoArmies();
  const [{ free, round }] = book.ok({ call: 'contests', format: 'plain' }).arenas;
  book.act({ kind: 'contest', rulebook: 'empire', between: [free[0].id, free[1].id] });
  book.act({ kind: 'errand', rulebook: 'empire', errand: round.id });
  const found = verified(book);
  expect(found).toMatchObject({ passed: true, unchecked: [] });
  expect(found.summary).toContain('2 replayed actions');
});

test.each(['kiero', 'empire'])('a copy of %s is checked by the seeds that its turns kept', (id) => {
  const copy = demo(id, ...(id === 'kiero' ? [SURVEY] : []), ADVANCE, ADVANCE).copy();
  const before = JSON.stringify(copy.state);
  const found = verified(copy);
  expect(JSON.stringify(copy.state)).toBe(before);
  expect(found).toMatchObject({ passed: true, verdict: expect.stringContaining('could not') });
  expect(found.summary).toContain(`${id === 'kiero' ? 3 : 2} replayed actions`);
  expect(found.unchecked[0]).toMatch(/The hash for turn 3: its seed was never used/);

  copy.act(ADVANCE);
  expect(verified(copy)).toMatchObject({
    passed: true,
    rerun: [expect.stringContaining('a new secret')],
  });
});

test('says which turns are of other rules, and still checks their dice', () => {
  const book = forged(demo('kiero', ADVANCE), 2, (entry) => (entry.rules = 0));
  expect(verified(book)).toMatchObject({
    passed: true,
    summary: `Found in order: 2 published hashes, ${entryOf(book, 2).log.rolls.length} rolls and 0 replayed actions.`,
    unchecked: [expect.stringMatching(/^Entry 2 .* other rules \(version 0/)],
  });
});

describe('a long campaign', () => {
  let long;
  beforeAll(() => (long = demo('diaspora', ...Array(27).fill(ADVANCE))), 120_000);

  test('is verified in slices, each within its share of the read quota', () => {
    const book = long.saved();
    book.resetStats();
    const found = verified(book);
    expect(found).toMatchObject({ ...CLEAN, slices: 2 });
    expect(found.summary).toContain('27 replayed actions');
    const { reads, writes } = book.stats;
    const { paceMs } = book.ok({ call: 'verify' });
    expect(writes).toBe(0);
    expect((reads / found.slices) * (60_000 / paceMs)).toBeLessThan(60);
  });

  test('carries an early failure to the end, and sees across the edge of a slice', () => {
    const book = forged(long.saved(), 25, ({ result }) => result['diaspora.patrons'][0].money++);
    expect(verified(book)).toMatchObject({
      passed: false,
      failure: [expect.stringMatching(/^Entry 25 /)],
      edit: [expect.stringMatching(/^Entry 26 /)],
    });
  });

  test('stops a slice early when Google is slow', () => {
    const book = long.saved();
    book.before({ of: 'read', at: 4 }, () => book.sleep(30_000));
    expect(book.ok({ call: 'verify' })).toMatchObject({ done: 1, total: 28 });
  });
});

const SAVES = join(__dirname, '../../../saves');

test.each(readdirSync(SAVES).filter((name) => name.endsWith('.json.gz')))('%s passes', (name) => {
  const json = gunzipSync(readFileSync(join(SAVES, name))).toString();
  expect(verified(workbook(parseState(JSON.parse(json))))).toMatchObject({
    passed: true,
    failure: [],
    edit: [],
  });
});
