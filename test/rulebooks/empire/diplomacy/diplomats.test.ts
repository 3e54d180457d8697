import { requests } from '../../../../src/rulebooks/empire/diplomacy/request-table';
import { agents } from '../../../../src/rulebooks/empire/tables/agents';
import { relations } from '../../../../src/rulebooks/empire/tables/relations';
import { toldTo } from '../../audiences';
import { CALM, changeBy, under } from '../realm';
import { answered, heardBy, openDecisions, threeCourts } from './court';

const RULE = 'empire/diplomats';
const holding = (points, diplomatic, brenn = {}) =>
  threeCourts({ diplomatic }, brenn).with(relations, { faction: 'Arden', other: 'Brenn', points });

describe('empire/diplomats', () => {
  test('a diplomat earns 5 points a turn, and lifts opinion by 5 only while posted', () => {
    const posted = threeCourts().order('Arden', 'diplomat to Brenn').advance(CALM).advance(CALM);
    expect(posted.get(relations, 'Arden', 'Brenn')).toMatchObject({
      opinion: 0,
      withDiplomats: 5,
      points: 10,
    });
    const moved = posted.order('Arden', 'diplomat from Brenn to Cael').advance(CALM);
    expect(moved.get(relations, 'Arden', 'Brenn')).toMatchObject({ withDiplomats: 0, points: 10 });
    expect(moved.get(relations, 'Arden', 'Cael').points).toBe(5);
  });

  test('at diplomatic technology 5, two diplomats of influence 10 add up', () => {
    const after = threeCourts({ diplomaticTech: 5 })
      .order('Arden', 'diplomat Brenn', 'diplomat Brenn')
      .advance(CALM);
    expect(after.get(relations, 'Arden', 'Brenn')).toMatchObject({ withDiplomats: 20, points: 20 });
  });

  test('a penalty stops a diplomat’s points, and takes none away', () => {
    const after = under('diplomat influence -9', holding(10, 0))
      .order('Arden', 'diplomat Brenn')
      .advance(CALM);
    expect(after.get(relations, 'Arden', 'Brenn')).toMatchObject({ withDiplomats: 0, points: 10 });
  });

  test('of more relation points than the price, only the price is taken', () => {
    const after = holding(60, 0).order('Arden', 'flatter Brenn').advance(CALM);
    expect(after.get(relations, 'Arden', 'Brenn').points).toBe(60 - 50);
    expect(changeBy(after, RULE, 'Arden', 'diplomatic')).toBe(0);
  });

  test('a diplomat is not posted at home', () => {
    const after = threeCourts().order('Arden', 'diplomat Arden').advance(CALM);
    expect(after.rejections()).toEqual(['That is your own faction. Name another.']);
    expect(after.where(agents, 'faction', 'Arden')).toEqual([]);
  });

  test.each([
    [50, 50, '', 50, 0],
    [0, 50, '', 0, 50],
    [30, 20, '', 30, 20],
    [50, 50, 'diplomatic points 35', 15, 35],
  ])(
    'with %i and %i, flattery "%s" takes %i relation and %i diplomatic points',
    (points, diplomatic, mix, fromPoints, fromDiplomatic) => {
      const after = holding(points, diplomatic)
        .order('Arden', `flatter Brenn ${mix}`)
        .advance(CALM);
      expect(after.get(relations, 'Arden', 'Brenn')).toMatchObject({
        opinion: 15,
        points: points - fromPoints,
      });
      expect(changeBy(after, RULE, 'Arden', 'diplomatic') + fromDiplomatic).toBe(0);
    },
  );

  test.each([
    [30, 19, '', /It costs 50\. You have 30/],
    [30, 90, 'diplomatic points 19', /20 to 50/],
    [30, 90, 'diplomatic points 51', /20 to 50/],
  ])(
    'with %i and %i, flattery "%s" is rejected and costs nothing',
    (points, diplomatic, mix, why) => {
      const after = holding(points, diplomatic)
        .order('Arden', `flatter Brenn ${mix}`)
        .advance(CALM);
      expect(after.rejections()).toEqual([expect.stringMatching(why)]);
      expect(after.ledger(RULE)).toEqual([]);
    },
  );

  test('information costs 25, and is told to the enquirer alone', () => {
    const after = holding(25, 0, { militaryTech: 3 })
      .order('Arden', 'enquire Brenn about technology')
      .advance(CALM);
    expect(after.get(relations, 'Arden', 'Brenn').points).toBe(0);
    expect(heardBy(after, 'Arden', RULE)).toEqual([
      expect.stringContaining('Military technology 3'),
    ]);
    expect([...heardBy(after, 'Brenn', RULE), ...heardBy(after, 'Cael', RULE)]).toEqual([]);
  });
});

describe('empire/diplomatic-requests', () => {
  const REQUESTS = 'empire/diplomatic-requests';
  const asked = () =>
    holding(60, 20).order('Arden', 'request Brenn a royal marriage').advance(CALM);
  const priced = () => answered(asked(), REQUESTS, '70').advance(CALM);

  test('it waits for a price, and cannot be paid before', () => {
    const after = asked().advance(CALM).advance(CALM).order('Arden', 'confirm Brenn').advance(CALM);
    expect(after.rejections()).toEqual(['The GM has priced no request of yours to Brenn.']);
    expect(openDecisions(after, REQUESTS)).toHaveLength(1);
  });

  test('nothing is paid, and the other side hears nothing, until the player confirms', () => {
    const quoted = priced();
    expect(quoted.ledger(REQUESTS)).toEqual([]);
    expect(heardBy(quoted, 'Brenn', REQUESTS)).toEqual([]);
    const after = quoted.order('Arden', 'confirm Brenn').advance(CALM);
    expect(changeBy(after, REQUESTS, ['Arden', 'Brenn'], 'points')).toBe(-60);
    expect(changeBy(after, REQUESTS, 'Arden', 'diplomatic')).toBe(-10);
    expect(heardBy(after, 'Brenn', REQUESTS)).toEqual([expect.stringContaining('royal marriage')]);
    expect(after.rows(requests)).toEqual([]);
  });

  test('a price holds for two turns', () => {
    const first = priced().advance(CALM);
    expect(first.rows(requests)).toHaveLength(1);
    expect(first.advance(CALM).rows(requests)).toEqual([]);
  });

  test('a refusal and a lapse are told to the asker alone, and a payment to both', () => {
    const ends = [
      answered(asked(), REQUESTS, 'no'),
      priced().advance(CALM),
      priced().order('Arden', 'confirm Brenn'),
    ];
    expect(ends.map((game) => toldTo(game.advance(CALM), REQUESTS))).toEqual([
      ['Arden'],
      ['Arden'],
      ['Arden and Brenn'],
    ]);
  });

  test('each pair of factions has a question of its own, under the asker’s name', () => {
    const after = threeCourts()
      .order('Arden', 'request Brenn a loan', 'request Cael a loan')
      .order('Brenn', 'request Cael a loan')
      .advance(CALM);
    expect(openDecisions(after, REQUESTS).map(({ side }) => side)).toEqual([
      'Arden',
      'Arden',
      'Brenn',
    ]);
  });

  test('the GM may say no, and a mistyped answer is a problem', () => {
    const after = answered(asked(), REQUESTS, 'no').advance(CALM);
    expect(after.told(REQUESTS)).toEqual(['“a royal marriage” is not to be had of Brenn.']);
    expect(answered(asked(), REQUESTS, 'lots').problems()).toEqual([
      expect.stringContaining('whole number'),
    ]);
  });

  test('a new request replaces the last, and its question', () => {
    const after = asked().order('Arden', 'request Brenn safe passage').advance(CALM);
    expect(openDecisions(after, REQUESTS).map(({ question }) => question)).toEqual([
      expect.stringContaining('safe passage'),
    ]);
  });
});
