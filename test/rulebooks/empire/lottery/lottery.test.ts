import { decisions } from '../../../../src/engine/common/decisions';
import { players } from '../../../../src/engine/common/players';
import { drawLottery } from '../../../../src/rulebooks/empire/lottery/draw';
import { lotteryPosts } from '../../../../src/rulebooks/empire/lottery/entries';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { CALM, twoRealms } from '../realm';

const thread = twoRealms().with(players, { player: 'The thread', sides: ['Arden'] });
const draw = (lines, number, start = thread) =>
  start
    .with(lotteryPosts, ...lines.map((line) => ({ line })))
    .run(drawLottery.run, { 'empire/lottery': number });
const ticketsOf = (after, side = 'Arden') => after.get(factions, side).tickets;

describe('empire/lottery', () => {
  test.each([
    [['990 Anna 51', '991 Boris 37'], 1],
    [['990 Anna 51', '991 Boris 38'], 0],
    [['990 Anna 57'], 0],
    [['990 Anna 57', '991 Boris 50'], 1],
    [['989 Anna 51', '990 Boris 37'], 0],
    [['990 Anna 51', '991 anna 37'], 0],
    [['990 Anna 51', '991 Boris 11', '992 Anna 37'], 1],
    [['990 Anna 51', '991 Boris 7'], 0],
  ])('against 57, %j wins %i tickets', (lines, tickets) => {
    expect(ticketsOf(draw(lines, 57))).toBe(tickets);
  });

  test('10 and 99 are both entries', () => {
    expect(ticketsOf(draw(['990 Anna 10', '991 Boris 99'], 19))).toBe(1);
  });

  test('an exact match is a jackpot, whose prize the GM may rewrite', () => {
    const after = draw(['995 Anna 57'], 57);
    expect(after.told('empire/lottery')).toContain('Jackpot for Arden, in post 995!');
    expect(after.rows(lotteryPosts)).toEqual([]);
    const [{ rule, subject }] = after.rows(decisions);
    expect(ticketsOf(after.advance(CALM))).toBe(2);
    const rewritten = after.edit(decisions, [rule, subject], { answer: 'gems +7' }).advance(CALM);
    expect(rewritten.get(factions, 'Arden')).toMatchObject({ tickets: 0, gems: 7 });
  });

  test('posts are read as the forum prints them, and nameless readers told apart by id', () => {
    const after = draw(
      [
        '990 이름 없음 (1234567E+5) 2019-03-02 (토) 21:10:05',
        '간다! .dice 10 99. = 51',
        '991 이름 없음 (1234567E+5) 2019-03-02 (토) 21:10:09\n.dice 10 99. = 57',
        '>1551234>992 이름 없음 (7654321E+5) 2019-03-02 (토) 21:11:00',
        '[dice 10 99] 27',
      ],
      57,
    );
    expect(after.told('empire/lottery')).toEqual([
      'The lottery number is 57. The entries: 51, 27.',
      expect.stringMatching(/do not count.*: 991\./),
      'Arden wins a reroll ticket, with 51 and 27.',
    ]);
  });

  test('with several players each enters for their own faction, and a stranger stops the draw', () => {
    const rivals = thread.with(players, { player: 'Boris', sides: ['Brenn'] });
    const after = draw(['990 Boris 51', '991 Arden 17', '992 Brenn 37'], 57, rivals);
    expect([ticketsOf(after), ticketsOf(after, 'Brenn')]).toEqual([0, 1]);
    expect(() => draw(['990 Carla 51'], 57, rivals)).toThrow('“Carla” names no one faction');
  });

  test('lines with no entry, or a roll with no post, stop the draw', () => {
    expect(() => draw(['hello'], 57)).toThrow('No entry that counts');
    expect(() => draw(['.dice 10 99. = 51'], 57)).toThrow('before any post');
  });
});

describe('empire/reroll', () => {
  const rollsOf = (after, label) =>
    after.outcome.rolls.filter((roll) => roll.label.startsWith(label)).map(({ total }) => total);
  const start = (tickets) =>
    twoRealms({ tickets }).with(players, { player: 'Anna', sides: ['Arden'] });

  test.each(['reroll', '리롤', 'перебросить empire/event Arden', 'relancer empire/event'])(
    '“%s” spends a ticket on the event, logs both results and counts the second',
    (line) => {
      const script = {
        ...CALM,
        'empire/event Arden': -90,
        'empire/event Arden again': 10,
        // The status sheet looks ahead to the next turn, which has the same script and no reroll.
        'empire/event Arden bad': 1,
      };
      const after = start(2).order('Arden', line).advance(script);
      expect(rollsOf(after, 'empire/event Arden')).toEqual([-90, 10]);
      expect(after.ledger('empire/event')).toEqual([]);
      expect(ticketsOf(after)).toBe(1);
    },
  );

  test('a later roll is named by its label', () => {
    const label = 'empire/control-decay Arden';
    const after = start(1)
      .order('Arden', `reroll ${label}`)
      .advance({ ...CALM, [label]: 1, [`${label} again`]: 99 });
    expect(rollsOf(after, label)).toEqual([1, 99]);
    expect(after.ledger('empire/control-decay')).toEqual([]);
  });

  test('another faction’s roll is not rerolled, and the ticket is kept', () => {
    const after = start(1).order('Arden', 'reroll empire/control-decay Brenn').advance(CALM);
    expect(rollsOf(after, 'empire/control-decay Brenn')).toEqual([100]);
    expect(ticketsOf(after)).toBe(1);
  });

  test('one ticket pays for one order', () => {
    const after = start(1).order('Arden', 'reroll', 'reroll').advance(CALM);
    expect(after.rejections()).toEqual(['You have no reroll ticket left.']);
  });
});
