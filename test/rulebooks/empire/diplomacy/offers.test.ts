import { offers } from '../../../../src/rulebooks/empire/diplomacy/offer-table';
import { relations } from '../../../../src/rulebooks/empire/tables/relations';
import { storyWaits } from '../../../../src/rulebooks/empire/tables/systems';
import { treaties } from '../../../../src/rulebooks/empire/tables/treaties';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { toldTo } from '../../audiences';
import { CALM, changeBy } from '../realm';
import { answered, heardBy, openDecisions, threeCourts } from './court';

const RULE = 'empire/diplomats';
const rich = () => threeCourts({ diplomatic: 300 }, { diplomatic: 300 });
const offered = (treaty = 'pact') =>
  rich().order('Arden', `offer ${treaty} to Brenn`).advance(CALM);
const bound = (treaty) => rich().with(treaties, { faction: 'Brenn', other: 'Arden', treaty });
const inForce = (game) => game.rows(treaties).map(({ treaty }) => treaty);

describe('empire/diplomats: offers to a player', () => {
  test.each([
    ['pact', 50],
    ['alliance', 100],
  ])('offering a %s costs %i, and accepting nothing', (treaty, cost) => {
    const before = offered(treaty);
    expect(changeBy(before, RULE, 'Arden', 'diplomatic')).toBe(-cost);
    expect(heardBy(before, 'Brenn', RULE)).toEqual([expect.stringContaining('by turn 3')]);
    expect(heardBy(before, 'Cael', RULE)).toEqual([]);
    const after = before.order('Brenn', 'accept Arden').advance(CALM);
    expect(inForce(after)).toEqual([treaty]);
    expect(after.ledger(RULE)).toEqual([]);
    expect(heardBy(after, 'Cael', RULE)).toEqual([expect.stringContaining('sign a treaty')]);
  });

  test('a refusal stays between the two', () => {
    const after = offered().order('Brenn', 'decline Arden').advance(CALM);
    expect([inForce(after), after.rows(offers), heardBy(after, 'Cael', RULE)]).toEqual([
      [],
      [],
      [],
    ]);
    expect(heardBy(after, 'Arden', RULE)).toEqual([expect.stringContaining('Brenn declines')]);
    expect(toldTo(after, RULE)).toEqual(['Arden and Brenn']);
  });

  test('between enemies none is made, and one that was waiting is void', () => {
    const fighting = (game) => game.with(wars, { attacker: 'Brenn', defender: 'Arden' });
    const made = fighting(rich()).order('Arden', 'offer pact Brenn').advance(CALM);
    expect([made.rejections().length, made.ledger(RULE)]).toEqual([1, []]);
    expect(inForce(fighting(offered()).order('Brenn', 'accept Arden').advance(CALM))).toEqual([]);
    expect(fighting(offered()).advance(CALM).rows(offers)).toEqual([]);
  });

  test.each([
    ['Arden', 'Brenn'],
    ['Brenn', 'Arden'],
  ])('an offer by %s cannot be answered by %s in the same turn', (from, to) => {
    const after = rich().order(from, `offer pact ${to}`).order(to, `accept ${from}`).advance(CALM);
    expect(after.rejections()).toEqual([`No such offer has reached you from ${from}.`]);
  });

  test('offers that cross are both paid, and agreed', () => {
    const after = rich()
      .order('Arden', 'offer pact Brenn')
      .order('Brenn', 'offer pact Arden')
      .advance(CALM);
    expect([inForce(after), after.rows(offers)]).toEqual([['pact'], []]);
    expect(after.ledger(RULE).map(({ change }) => change)).toEqual([-50, -50]);
  });

  test('offering what one was offered accepts it, for nothing', () => {
    const after = offered().order('Brenn', 'offer pact Arden').advance(CALM);
    expect([inForce(after), after.ledger(RULE)]).toEqual([['pact'], []]);
  });

  test('a repeated offer, or a pact between allies, is rejected and costs nothing', () => {
    for (const before of [offered(), bound('alliance')]) {
      const after = before.order('Arden', 'offer pact Brenn').advance(CALM);
      expect(after.rejections()).toEqual([expect.stringContaining('already')]);
      expect(after.ledger(RULE)).toEqual([]);
    }
  });

  test('an offer can be answered for two turns, and then lapses', () => {
    const waiting = offered().advance(CALM);
    expect(inForce(waiting.order('Brenn', 'accept Arden').advance(CALM))).toEqual(['pact']);
    const lapsed = waiting.advance(CALM);
    expect(lapsed.rows(offers)).toEqual([]);
    expect(heardBy(lapsed, 'Arden', RULE)).toEqual([expect.stringContaining('lapses')]);
    expect(toldTo(lapsed, RULE)).toEqual(['Arden and Brenn']);
  });

  test('of two offers one must be named, and the alliance leaves no pact to answer', () => {
    const both = rich().order('Arden', 'offer pact Brenn', 'offer alliance Brenn').advance(CALM);
    const after = both.order('Brenn', 'accept Arden', 'accept alliance Arden').advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining('two treaties')]);
    expect([inForce(after), after.rows(offers)]).toEqual([['alliance'], []]);
  });
});

describe('empire/diplomats: offers to the GM', () => {
  const toCael = (opinion, treaty, game = rich()) =>
    game
      .with(relations, { faction: 'Arden', other: 'Cael', opinion })
      .order('Arden', 'diplomat Cael', `offer ${treaty} Cael`)
      .advance(CALM);

  test.each([
    [-1, 'pact', []],
    [0, 'pact', ['pact']],
    [29, 'alliance', []],
    [30, 'alliance', ['alliance']],
  ])(
    'at base opinion %i and a diplomat, a %s left to the suggestion gives %j',
    (opinion, treaty, result) => {
      expect(inForce(toCael(opinion, treaty).advance(CALM))).toEqual(result);
    },
  );

  test('the GM overrules the suggestion', () => {
    expect(inForce(answered(toCael(-50, 'pact'), RULE, 'yes').advance(CALM))).toEqual(['pact']);
  });

  test('the GM’s yes makes no treaty between those who are at war by then', () => {
    const asked = toCael(0, 'pact').with(wars, { attacker: 'Cael', defender: 'Arden' });
    expect(inForce(answered(asked, RULE, 'yes').advance(CALM))).toEqual([]);
  });

  test('an offer does not lapse while the GM is waited for', () => {
    const asked = toCael(0, 'pact', rich().houseRule(storyWaits, true));
    const after = asked.advance(CALM).advance(CALM).advance(CALM);
    expect(openDecisions(after, RULE)).toHaveLength(1);
    expect(openDecisions(after, RULE)[0].side).toBe('Cael');
    const answeredByOrder = after.order('Cael', 'decline Arden').advance(CALM);
    expect(openDecisions(answeredByOrder, RULE)).toEqual([]);
  });
});

describe('empire/diplomats: treaties', () => {
  test('an alliance replaces a pact', () => {
    const before = bound('pact').order('Arden', 'offer alliance Brenn').advance(CALM);
    expect(inForce(before.order('Brenn', 'accept Arden').advance(CALM))).toEqual(['alliance']);
  });

  test('ending one is public, and costs 25 opinion once', () => {
    const after = bound('pact')
      .order('Arden', 'renounce Brenn', 'renounce pact with Brenn')
      .advance(CALM);
    expect(inForce(after)).toEqual([]);
    expect(after.get(relations, 'Arden', 'Brenn').opinion).toBe(-25);
    expect(heardBy(after, 'Cael', RULE)).toEqual([
      'Arden ends its non-aggression pact with Brenn.',
    ]);
  });

  test('two rows for a pair, or a treaty with oneself, is a problem', () => {
    const twice = bound('pact').with(treaties, {
      faction: 'Arden',
      other: 'Brenn',
      treaty: 'alliance',
    });
    expect(twice.problems()).toEqual([expect.stringContaining('two rows')]);
    const alone = rich().with(treaties, { faction: 'Cael', other: 'Cael', treaty: 'pact' });
    expect(alone.problems()).toEqual([expect.stringContaining('with itself')]);
  });
});
