import { isStale, openingOf } from '../../../src/campaign/actions/opening';
import { blankHead } from '../../../src/campaign/storage/history/head';
import { logOnShow } from '../../../src/campaign/storage/history/on-show';
import { seedsFor } from '../../../src/engine/dice/seeds';
import { dice } from '../../../src/engine/numbers/dice';
import { diaspora } from '../../../src/rulebooks/diaspora';
import { demoPosition } from '../../conformance/campaigns';

const omens = {
  ...diaspora,
  rules: {
    ...diaspora.rules,
    opening: (turn) => turn.dice.roll(dice(1, 1000), { rule: 'omen', subject: [] }),
  },
};
const { tables } = demoPosition([omens], 'en', 'opening');
const opening = (attempt) =>
  openingOf({ rulebooks: [omens], language: 'en' }, tables, seedsFor('secret', 2, attempt), 2);

test('opening rolls on new dice take the place of the old', () => {
  const [old, fresh] = [opening(0), opening(1)];
  expect(fresh.rolls).toMatchObject([{ label: 'omen', turn: 2, opening: true }]);
  expect(fresh.rolls).not.toEqual(old.rolls);
  expect(logOnShow([{ log: old }, { log: fresh, reopens: true }]).rolls).toEqual(fresh.rolls);
});

test('they are stale after new dice for their turn, or a new secret', () => {
  const head = { ...blankHead(), secret: 'a' };
  const stale = (fingerprint, newDice) =>
    isStale([{ log: opening(0), head }], { fingerprint }, { ...head, newDice }, 2);
  expect([stale('a', []), stale('a', [3]), stale('a', [2]), stale('b', [])]).toEqual([
    false,
    false,
    true,
    true,
  ]);
});
