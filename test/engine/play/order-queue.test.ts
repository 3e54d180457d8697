import { decisions } from '../../../src/engine/common/decisions';
import { silenceRepeats } from '../../../src/engine/common/house-rules';
import { orders } from '../../../src/engine/common/orders';
import { players } from '../../../src/engine/common/players';
import { patrons } from '../../../src/rulebooks/diaspora/tables';
import { city } from '../../rulebooks/diaspora/city';
import { fair, fairRules, stalls } from '../fair';

/** What each patron paid, as `Vasya 100`. */
const paid = (played) =>
  played.ledger('diaspora/invest').map(({ key, change }) => `${key} ${-change}`);
const waiting = (played) => played.rows(orders).map(({ order, status }) => [order, status]);
const echoes = (played) => played.told('campaign/order');
const audiences = (played) => played.outcome.orders.map(({ audience }) => audience);

test('a row reads as Order + Details, is echoed as understood, and leaves the tab', () => {
  const played = city()
    .with(orders, { from: ' vasya', order: 'вложить', details: '30к в гоблинов' })
    .advance();
  expect(echoes(played)).toEqual(['Order “invest Goblins 30,000”: 30,000 paid, 20,000 left.']);
  expect(audiences(played)).toEqual([{ sides: ['Vasya'] }]);
  expect(waiting(played)).toEqual([]);
});

describe('the sender', () => {
  const sent = (game, from, line = 'invest Orcs 100') => game.order(from, line).advance();

  test('may be a player with one side, or a side’s nickname', () => {
    const game = city()
      .with(players, { player: 'Ann', sides: ['Vasya'] })
      .edit(patrons, 'Petya', { nicknames: ['Pete'] });
    expect([...paid(sent(game, 'ann')), ...paid(sent(game, 'Pete'))]).toEqual([
      'Vasya 100',
      'Petya 100',
    ]);
  });

  test('may be a player with sides in two rulebooks, when the verb tells which', () => {
    const game = city(fairRules)
      .with(stalls, { stall: 'Pies', coins: 10 })
      .with(players, { player: 'Ann', sides: ['Pies', 'Vasya'] });
    const played = game.order('Ann', 'invest Orcs 100', 'juggle 3').advance();
    expect(paid(played)).toEqual(['Vasya 100']);
    expect(played.get(stalls, 'Pies').coins).toBe(7);
  });

  test('must be the side when a player has two that could obey', () => {
    const played = sent(city().with(players, { player: 'Ann', sides: ['Vasya', 'Petya'] }), 'Ann');
    expect(played.rejections()).toEqual([
      'It could be for any of Vasya, Petya. Put the side in From.',
    ]);
    expect(audiences(played)).toEqual([{ player: 'Ann' }]);
  });

  test('is the player of that name rather than a rival with that nickname', () => {
    const game = city()
      .with(players, { player: 'Ann', sides: ['Vasya'] })
      .edit(patrons, 'Petya', { nicknames: ['Ann'] });
    expect(paid(sent(game, 'Ann'))).toEqual(['Vasya 100']);
  });

  test.each(['invest Orcs 100', 'pass'])(
    'is nobody when two sides share the nickname, and only the GM sees “%s”',
    (line) => {
      const game = city()
        .edit(patrons, 'Vasya', { nicknames: ['Boss'] })
        .edit(patrons, 'Petya', { nicknames: ['Boss'] });
      const played = sent(game, 'Boss', line);
      expect(played.rejections()[0]).toContain('It could mean any of: Petya, Vasya.');
      expect(audiences(played)).toEqual(['gm']);
    },
  );

  test.each([
    ['Vasja', 'Did you mean “Vasya”?'],
    ['', 'From is empty.'],
  ])('“%s” costs one order, not the turn', (from, reason) => {
    const played = sent(city().order('Petya', 'invest Orcs 5'), from);
    expect(played.rejections()[0]).toContain(reason);
    expect(paid(played)).toEqual(['Petya 5']);
  });

  test('may not give the GM’s orders', () => {
    expect(sent(city(), 'Vasya', 'adjust Vasya money +1 why not').rejections()[0]).toMatch(
      /^This is not a known order/,
    );
  });
});

describe('a standing order', () => {
  const standing = () =>
    city().order('Vasya', 'every turn invest Orcs 100', 'every turn vote Orcs peace').advance();

  test.each([
    'every turn invest Orcs 100',
    'invest Orcs 100 each turn',
    'каждый ход 100 в орков',
    '매 턴 오크에 100 투자',
    'à chaque tour, investir 100 chez les Orques',
  ])('“%s” runs turn after turn', (line) => {
    const first = city().order('Vasya', line).advance();
    expect(waiting(first)).toEqual([[line, 'standing']]);
    expect([paid(first), paid(first.advance())]).toEqual([['Vasya 100'], ['Vasya 100']]);
  });

  test('outlasts a turn in which it cannot be paid', () => {
    const played = city().order('Vasya', 'every turn invest Orcs 60k').advance();
    expect(played.rejections()).toHaveLength(1);
    expect(waiting(played)).toEqual([['every turn invest Orcs 60k', 'standing']]);
  });

  test.each(['cancel', 'отменить всё', '모두 취소', 'tout annuler'])(
    'ends with all the others on “%s”',
    (line) => {
      const played = standing().order('Vasya', line).advance();
      expect([paid(played), waiting(played)]).toEqual([[], []]);
    },
  );

  test.each(['cancel invest', 'cancel 100 in Orcs', '오크에 100 투자 취소'])(
    'ends alone on “%s”',
    (line) => {
      const played = standing().order('Vasya', line).advance();
      expect([paid(played), waiting(played)]).toEqual([
        [],
        [['every turn vote Orcs peace', 'standing']],
      ]);
    },
  );

  test.each([
    ['Petya', 'cancel'],
    ['Vasya', 'cancel invest Orcs 200'],
  ])('is not ended by %s’s “%s”', (from, line) => {
    const played = standing().order(from, line).advance();
    expect(played.rejections()[0]).toMatch(/^No standing order matches/);
    expect(paid(played)).toEqual(['Vasya 100']);
  });

  test('is replaced by a cancel and a new one after it', () => {
    const played = standing().order('Vasya', 'cancel', 'every turn invest Elves 7').advance();
    expect([paid(played), waiting(played)]).toEqual([
      ['Vasya 7'],
      [['every turn invest Elves 7', 'standing']],
    ]);
  });
});

describe('a proposed order', () => {
  const line = 'proposed: invest Orcs 100';
  const proposed = (turn = null) =>
    city().with(orders, { from: 'Vasya', order: line, turn }).advance();
  const marked = (game, status) => game.edit(orders, ['Vasya', line, ''], { status }).advance();

  test('waits for as long as the GM says nothing', () => {
    const later = proposed().advance();
    expect([paid(later), waiting(later)]).toEqual([[], [[line, 'proposed']]]);
  });

  test.each([null, 1])('runs once when approved, with %s in its Turn cell', (turn) => {
    const played = marked(proposed(turn), 'approved');
    expect([paid(played), waiting(played)]).toEqual([['Vasya 100'], []]);
  });

  test('counts as its author’s answer only in the turn that it was sent', () => {
    const game = city().with(players, { player: 'Ann', sides: ['Vasya'], autopilot: true });
    const first = game.order('Ann', line).advance();
    const second = first.advance();
    expect([first, second].map((played) => played.get(players, 'Ann').answer)).toEqual([
      'submitted',
      'autopilot',
    ]);
    expect([paid(first).length, paid(second).length]).toEqual([0, 1]);
  });

  test('is not repeated by silence once approved', () => {
    const played = marked(proposed().houseRule(silenceRepeats, true), 'approved');
    expect([paid(played), paid(played.advance())]).toEqual([['Vasya 100'], []]);
  });

  test('is rejected when struck out', () => {
    const played = marked(proposed(), 'struck');
    expect([played.rejections(), waiting(played)]).toEqual([['The GM struck it out.'], []]);
  });
});

describe('the Turn column', () => {
  const forTurn = (game, turn) =>
    game.with(orders, { from: 'Vasya', order: 'invest Orcs 100', turn });

  test('keeps an order for a later turn unread until then', () => {
    const first = forTurn(city(), 2).advance();
    expect(echoes(first)).toEqual([]);
    expect(paid(first.advance())).toEqual(['Vasya 100']);
  });

  test('rejects an order for a past turn', () => {
    expect(forTurn(city().advance(), 1).advance().rejections()[0]).toMatch(
      /^It was for turn 1, and this is turn 2/,
    );
  });
});

describe('silence', () => {
  const ordered = (game) => game.order('Vasya', '100 в орков', 'invest Elves 90k').advance();
  const repeating = () => ordered(city().houseRule(silenceRepeats, true));

  test('is a pass', () => {
    expect(paid(ordered(city()).advance())).toEqual([]);
  });

  test('repeats the orders that were carried out, when the switch is on', () => {
    expect(echoes(repeating().advance().advance())).toEqual([
      expect.stringMatching(/^Order “invest Orcs 100” \(repeated\): 100 paid/),
    ]);
  });

  test.each(['pass', 'пас', '패스', 'je passe'])('repeats nothing after “%s”', (line) => {
    const passed = repeating().order('Vasya', line).advance();
    expect([passed.rejections(), paid(passed), paid(passed.advance())]).toEqual([[], [], []]);
  });

  test('is counted against a player, and a pass is not', () => {
    const game = city().with(
      players,
      { player: 'Ann', sides: ['Vasya'] },
      { player: 'Bob', sides: ['Petya'] },
    );
    const record = (played) =>
      played.rows(players).map(({ answer, missed }) => `${answer} ${missed}`);
    const second = game.advance().order('Ann', 'pass').advance();
    expect(record(second)).toEqual(['passed 0', 'silent 2']);
    expect(record(second.order('Bob', 'invest Orcs 1').advance())).toEqual([
      'silent 1',
      'submitted 0',
    ]);
  });
});

describe('an autopilot', () => {
  const automatic = () => fair().with(players, { player: 'Ann', sides: ['Pies'], autopilot: true });
  const coins = (played) => played.rows(stalls).map((row) => row.coins);

  test('plays its player’s silent sides, in ordinary orders', () => {
    expect(echoes(automatic().advance({ 'fair/juggle': 9 }))).toEqual([
      'Order “juggle 1” (autopilot): 9',
    ]);
  });

  test('gives way to a pass and to a standing order', () => {
    expect(coins(automatic().order('Pies', 'pass').advance())).toEqual([10, 10]);
    expect(coins(automatic().order('Pies', 'every turn juggle 3').advance().advance())).toEqual([
      4, 10,
    ]);
  });

  test('plays every silent side when the GM asks', () => {
    expect(coins(fair().order('Pies', 'juggle 5').advance({}, { autopilot: true }))).toEqual([
      5, 9,
    ]);
  });
});

test('an order that stands for others is worked out from the turn’s opening', () => {
  const played = fair().order('GM', 'adjust Pies coins +5 gift').order('Pies', 'splurge').advance();
  expect(played.get(stalls, 'Pies').coins).toBe(5);
});

describe('a rejected order', () => {
  test('takes back its payment, its rolls, its news and its questions', () => {
    const played = fair().order('Pies', 'juggle 11').advance();
    expect(played.rejections()).toEqual(['Too dear.']);
    expect(played.get(stalls, 'Pies').coins).toBe(10);
    expect([played.ledger(), played.told('fair/juggle'), played.rows(decisions)]).toEqual([
      [],
      [],
      [],
    ]);
    expect(played.outcome.rolls.map(({ label }) => label)).toEqual(['fair/crowd']);
  });

  test('leaves the next order the roll that it would have had', () => {
    const rolls = (...lines) =>
      fair()
        .order('Pies', ...lines)
        .advance().outcome.rolls;
    expect(rolls('juggle 11', 'juggle 1')).toEqual(rolls('juggle 1'));
  });

  test('neither confirms nor suggests a name that its author may not know', () => {
    const reason = (from, line) => fair().order(from, line).advance().rejections()[0];
    expect(reason('Pies', 'bake Plum tarx')).toContain('It may be: bake Plum tart.');
    expect(reason('Toys', 'bake Plum tarx')).not.toContain('Plum tart');
    expect(reason('Toys', 'bake Plum tart')).toBe(
      reason('Toys', 'bake Pear tart').replace('Pear', 'Plum'),
    );
  });
});

test('a pass says “No orders” only if none of its side’s runs', () => {
  const standing = city().order('Vasya', 'every turn invest Orcs 100').advance();
  const passes = (played) => echoes(played).filter((echo) => echo.includes('“pass”'));
  const kept = standing.order('Vasya', 'pass').advance();
  expect(paid(kept)).toEqual(['Vasya 100']);
  expect(passes(kept)).toEqual([expect.stringContaining('No further orders this turn.')]);
  for (const idle of [standing.order('Vasya', 'pass', 'cancel'), standing.order('Petya', 'pass')]) {
    expect(passes(idle.advance())).toEqual([expect.stringContaining('No orders this turn.')]);
  }
});
