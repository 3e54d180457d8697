import { maySee } from '../../../src/engine/audience';
import { decisions } from '../../../src/engine/common/decisions';
import { pregnancies } from '../../../src/rulebooks/empire/characters/pregnancies';
import { offers } from '../../../src/rulebooks/empire/diplomacy/offer-table';
import { agenda } from '../../../src/rulebooks/empire/events/agenda-table';
import { outcome } from '../../../src/rulebooks/empire/shared/outcome';
import { characters } from '../../../src/rulebooks/empire/tables/characters';
import { regions } from '../../../src/rulebooks/empire/tables/regions';
import { treaties } from '../../../src/rulebooks/empire/tables/treaties';
import { play, royalCourt } from './characters/court';
import { threeCourts } from './diplomacy/court';
import { CALM, changeBy, twoRealms } from './realm';

test.each([
  [46, []],
  [47, [expect.stringContaining('a good event')]],
])('empire/event: a roll of %i gains 4 from a colony of culture 4', (roll, told) => {
  const after = twoRealms()
    .with(regions, { region: 'Far Cape', faction: 'Arden', kind: 'newWorld', culture: 4 })
    .advance({ ...CALM, 'empire/event Arden': roll, 'empire/event Arden good': 1 });
  expect(after.told('empire/event').slice(0, 1)).toEqual(told);
});

test('empire/agenda: a choice that changes public development is named to its faction alone', () => {
  const option = { item: 'Harbour', option: 'Dredge', effect: outcome({ wealth: 1 }) };
  const after = twoRealms()
    .with(agenda, { faction: 'Arden', ...option })
    .order('Arden', 'choose Dredge')
    .advance(CALM);
  const seenBy = (side) =>
    after.ledger('empire/agenda').filter(({ audience }) => maySee({ sides: [side] }, audience));
  expect(seenBy('Arden')).toMatchObject([{ column: 'wealth', change: 1 }]);
  expect(seenBy('Brenn')).toEqual([]);
});

test('empire/children: a mother who came pregnant from another court cannot conceive again', () => {
  const before = royalCourt().with(pregnancies, { mother: 'Berta', faction: 'Brenn', due: 9 });
  expect(play(before, 'court').rejections()).toEqual(['Berta is already expecting a child.']);
});

describe('a decision whose subject has changed its name', () => {
  const asked = (game, rule, subject, answer, side = 'Arden') =>
    game.with(decisions, { rule, subject, answer, side });

  test('empire/unrest follows its region into another language', () => {
    const before = twoRealms().with(regions, { region: 'Камнеморск', faction: 'Arden' });
    const after = asked(before, 'empire/unrest', 'Stonehaven', 'control -20').advance(CALM);
    expect(changeBy(after, 'empire/unrest', 'Камнеморск', 'control')).toBe(-20);
  });

  const ANSWERS = [
    ['empire/unrest', 'control -20'],
    ['empire/children', 'dies'],
    ['empire/grow-tactic', 'Volley'],
  ];

  test.each(ANSWERS)('%s stops the turn rather than lose the answer', (rule, answer) => {
    expect(() => asked(royalCourt(), rule, 'Oldname', answer).advance(CALM)).toThrow(
      '“Oldname” is no longer in the',
    );
  });

  test.each(ANSWERS)('%s lapses once its faction has left play', (rule, answer) => {
    const before = royalCourt();
    const after = asked(before, rule, 'Oldname', answer, null).advance(CALM);
    expect(after.rows(decisions)).toEqual([]);
    expect(after.rows(characters)).toEqual(before.rows(characters));
  });
});

describe.each([
  ['Arden', 'Brenn'],
  ['Brenn', 'Arden'],
])('empire/diplomats: an offer of %s to %s, whichever is listed first', (faction, other) => {
  const offered = threeCourts({ diplomatic: 500 }, { diplomatic: 500 }).with(offers, {
    faction,
    other,
    treaty: 'alliance',
    lastTurn: 2,
  });

  test('cannot be repeated in the turn in which it is declined', () => {
    const after = offered
      .order(faction, `offer alliance to ${other}`)
      .order(other, `decline ${faction}`)
      .advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining('made this offer already')]);
    expect(after.rows(offers)).toEqual([]);
  });

  test('cannot be renounced in the turn in which it is accepted', () => {
    const after = offered
      .order(faction, `renounce ${other}`)
      .order(other, `accept ${faction}`)
      .advance(CALM);
    expect(after.rows(treaties)).toMatchObject([{ treaty: 'alliance' }]);
  });

  test('is not paid for by the side that has just accepted it', () => {
    const after = offered
      .order(other, `accept ${faction}`, `offer alliance to ${faction}`)
      .advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining('already have a treaty')]);
  });
});
