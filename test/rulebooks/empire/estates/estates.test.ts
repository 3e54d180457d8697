import { decisions } from '../../../../src/engine/common/decisions';
import { estateActions } from '../../../../src/rulebooks/empire/estates/actions';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { estates } from '../../../../src/rulebooks/empire/tables/estates';
import { storyWaits, SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { CALM, changeBy, twoRealms, under } from '../realm';

const RULE = 'empire/estate-influence';
const withEstate = (cells, arden = {}) =>
  twoRealms(arden).with(estates, { faction: 'Arden', estate: 'Nobles', ...cells });
const asked = (after) => after.where(decisions, 'rule', RULE);
const rolls = (after) => after.outcome.rolls.filter(({ rule }) => rule === RULE);
const risk = (roll, action = 1) => ({
  ...CALM,
  [`${RULE} Arden Nobles`]: roll,
  [`${RULE} Arden Nobles action`]: action,
});

describe('empire/estates', () => {
  test.each([
    ['Nobles', { manpowerIncome: 150, militaryIncome: 110 }],
    ['Clergy', { fundsIncome: 125, prosperityIncome: 125, missionaryStrength: 102 }],
    ['Merchants', { fundsIncome: 125, mercantilism: 120 }],
    ['Citizens', { manpowerIncome: 125, fundsIncome: 125, control: 110 }],
    // The senate's point of stability brings a second point of coefficient.
    ['Senate', { stability: 101, coefficient: 102 }],
  ])('%s give their bonus at support 75, and not at 74', (estate, from100) => {
    const given = (support, side = 'Arden') => {
      const realm = realmNow(withEstate({ estate, support }), side);
      return Object.keys(from100).map((modifier) => realm.bonus(modifier).on(100).toNumber());
    };
    const nothing = Object.keys(from100).map(() => 100);
    expect(given(75)).toEqual(Object.values(from100));
    expect(given(74)).toEqual(nothing);
    expect(given(75, 'Brenn')).toEqual(nothing);
  });

  test('switched off, estates give nothing and risk nothing', () => {
    const start = withEstate({ support: 100, influence: 100 }).houseRule(SYSTEMS.estates, false);
    expect(realmNow(start, 'Arden').bonus('manpowerIncome').applies).toBe(false);
    expect(rolls(start.advance(risk(1)))).toEqual([]);
  });
});

describe('empire/estate-influence', () => {
  test('at 50 nothing is rolled', () => {
    expect(rolls(withEstate({ influence: 50 }).advance(risk(1)))).toEqual([]);
  });

  test.each([
    [51, 1, 1],
    [51, 2, 0],
    [80, 30, 1],
    [80, 31, 0],
  ])('at %i, a roll of %i leaves %i decisions', (influence, roll, count) => {
    expect(asked(withEstate({ influence }).advance(risk(roll)))).toHaveLength(count);
  });

  test('each administrative level counts 2 off', () => {
    const rolled = (influence) =>
      rolls(withEstate({ influence }, { administrativeTech: 3 }).advance(risk(100)));
    expect(rolled(56)).toEqual([]);
    expect(rolled(57)).toMatchObject([{ threshold: 1 }]);
  });

  test.each([
    [51, 'Dodged taxes'],
    [75, 'Bought officials'],
    [100, 'Palace conspiracy'],
  ])('at %i the suggestion may be %s', (influence, action) => {
    expect(asked(withEstate({ influence }).advance(risk(1)))[0].question).toContain(action);
  });

  test.each([
    [84, 'Withheld levies'],
    [85, 'Palace conspiracy'],
  ])('a row is open from its own influence: at %i the second is %s', (influence, action) => {
    expect(asked(withEstate({ influence }).advance(risk(1, 2)))[0].question).toContain(action);
  });

  test('a single row that fits needs no draw', () => {
    const start = withEstate({ influence: 100 }).edit(estateActions, 'Rising in arms', { to: 99 });
    expect(rolls(start.advance(risk(1)))).toHaveLength(1);
  });

  test('no bonus lifts it past 100, which is a chance of 50%', () => {
    const after = under('estate influence +20', withEstate({ influence: 100 })).advance(risk(100));
    expect(rolls(after)).toMatchObject([{ threshold: 50 }]);
  });

  test('every estate has something to suggest at any influence', () => {
    const anyones = twoRealms().where(estateActions, 'estate', null);
    for (let influence = 51; influence <= 100; influence++) {
      expect(anyones.some(({ from, to }) => from <= influence && influence <= to)).toBe(true);
    }
  });

  test('an unanswered suggestion falls on that estate alone', () => {
    const after = withEstate({ influence: 100 })
      .with(estates, { faction: 'Arden', estate: 'Clergy' })
      .advance(risk(1))
      .advance(risk(100));
    expect(changeBy(after, RULE, 'Arden', 'stability')).toBe(-1);
    expect(after.rows(estates).map(({ influence }) => influence)).toEqual([50, 90]);
  });

  test('the GM may rewrite it, and in another language than it was asked in', () => {
    const open = withEstate({ influence: 100 })
      .houseRule(storyWaits, true)
      .advance(risk(1))
      .advance(risk(100));
    const after = open
      .edit(decisions, [RULE, 'Nobles — Arden'], { answer: 'support -7', subject: '귀족 — Arden' })
      .advance(risk(100));
    expect(after.get(estates, 'Arden', 'Nobles')).toMatchObject({ support: 43, influence: 100 });
  });

  test.each([
    ['curb the Nobles', 5, 40, 35],
    ['обуздать дворян', 15, 40, 25],
    ['귀족을 견제', 15, 8, 0],
    ['brider la noblesse', 10, 40, 30],
  ])('“%s” costs 50, and a roll of %i takes %i to %i', (line, roll, influence, left) => {
    const after = withEstate({ influence }, { diplomatic: 50 })
      .order('Arden', line)
      .advance({ ...CALM, [RULE]: roll });
    expect(changeBy(after, RULE, 'Arden', 'diplomatic')).toBe(-50);
    expect(after.get(estates, 'Arden', 'Nobles').influence).toBe(left);
  });

  test.each([
    ['curb Nobles', 49, 40, 'Not enough'],
    ['curb Senate', 50, 40, 'no such estate'],
    ['curb Nobles', 50, 0, 'no influence left'],
  ])('“%s” with %i points and influence %i is rejected', (line, diplomatic, influence, reason) => {
    const after = withEstate({ influence }, { diplomatic }).order('Arden', line).advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining(reason)]);
    expect(after.ledger(RULE)).toEqual([]);
  });
});
