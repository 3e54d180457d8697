import { maySee } from '../../src/engine/audience';
import { say } from '../../src/engine/text/language';
import { RULEBOOKS } from '../../src/rulebooks';
import { readPost, verdicts } from '../engine/reading/post';
import { gameAt } from '../support/game';
import { demoPosition } from './campaigns';

const STOCKS = {
  diaspora: 'money',
  kiero: 'food',
  empire: 'funds',
  civilization: 'resource',
  islands: 'ore',
};

function testGifts(id) {
  const rulebook = RULEBOOKS.find((each) => each.id === id);
  const [rule, stock] = [`${rulebook.id}/give`, STOCKS[rulebook.id]];
  const position = demoPosition([rulebook], 'en', 'gifts');
  const demo = gameAt([rulebook], { ...position, tables: { ...position.tables, orders: [] } });
  const [giver, receiver, third] = demo.sides(rulebook);
  const off = demo.edit(rulebook.sides, giver, { [stock]: 500 });
  const on = off.houseRule({ id: `${rule}.allowed` }, true);
  const moved = (after) => after.ledger(rule).map(({ key, change }) => [key[0], change]);

  test('is rejected until the house rule allows it', () => {
    const after = off.order(giver, `give 7 ${stock} to ${receiver}`).advance();
    expect(after.rejections()).toEqual([expect.stringContaining('switched off')]);
    expect(moved(after)).toEqual([]);
  });

  test('moves the stock through the ledger, and tells only the two sides', () => {
    const after = on.order(giver, `give 7 ${stock} to ${receiver}`).advance();
    expect(Object.fromEntries(moved(after))).toEqual({ [giver]: -7, [receiver]: 7 });
    const hears = (side) =>
      after.outcome.events.some(
        ({ text, audience }) =>
          maySee({ sides: [side] }, audience) && /sent to|receives 7/.test(say(text, 'en')),
      );
    expect([giver, receiver, third].map(hears)).toEqual([true, true, false]);
  });

  test('is rejected whole if it is too much, or to oneself', () => {
    const after = on
      .order(giver, `give 90000 ${stock} to ${receiver}`, `give 1 ${stock} to ${giver}`)
      .advance();
    expect(after.rejections()).toEqual([
      expect.stringContaining('You cannot give 90,000'),
      'Name another side to give it to.',
    ]);
    expect(moved(after)).toEqual([]);
  });

  test('cannot be passed on in the turn that it arrives', () => {
    const after = on
      .edit(rulebook.sides, receiver, { [stock]: 0 })
      .order(giver, `give 400 ${stock} to ${receiver}`)
      .order(receiver, `give 400 ${stock} to ${third}`)
      .advance();
    expect(Object.fromEntries(moved(after))).toEqual({ [giver]: -400, [receiver]: 400 });
  });

  test('is read as a player writes it', () => {
    const [read] = verdicts(readPost(on, giver, `We send 7 ${stock} to ${receiver}.`));
    expect(read.toLowerCase()).toBe(`give 7 ${stock} ${receiver}`.toLowerCase());
  });
}

describe('diaspora/give', () => testGifts('diaspora'));
describe('kiero/give', () => testGifts('kiero'));
describe('empire/give', () => testGifts('empire'));
describe('civilization/give', () => testGifts('civilization'));
describe('islands/give', () => testGifts('islands'));
