import { Purse } from '../../../../src/engine';
import { randomOf } from '../../../../src/engine/dice/random';
import { lineOf } from '../../../../src/engine/orders/order';
import { OrderReader } from '../../../../src/engine/orders/reading';
import { LANGUAGES, say } from '../../../../src/engine/text/language';
import { characters as chapter } from '../../../../src/rulebooks/empire/characters';
import { startingCourt } from '../../../../src/rulebooks/empire/characters/court';
import { fillThrones } from '../../../../src/rulebooks/empire/characters/succession';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { scriptedDice } from '../../../support/game';
import { CALM, changeBy } from '../realm';
import { play, royalCourt } from './court';

const rule = 'empire/characters';
const serving = (before, ...rows) =>
  before.with(characters, ...rows.map((row) => ({ faction: 'Arden', ...row })));
const rulers = (game) => game.where(characters, 'role', 'ruler').map(({ character }) => character);

describe('empire/characters', () => {
  test.each([
    [{ role: 'ruler' }, /already has a ruler/],
    [{ tactics: ['Volley', 'Wedge', 'Ambush', 'Envelopment', 'Shield wall'] }, /at most 4/],
    [{ tactics: ['Volley', 'Volley'] }, /each of them once/],
    [{ partner: 'Berta' }, /their own spouse/],
  ])('%j is reported', (cells, problem) => {
    expect(royalCourt({}, cells).problems()).toEqual([expect.stringMatching(problem)]);
  });

  test('a portrait keeps its spaces and lines', () => {
    const value = '　 ∧＿∧\n  （ ´∀｀） \n';
    expect(characters.columns.portrait.kind.read({ value }, royalCourt())).toBe(value);
  });

  test('the heir succeeds before an abler courtier, and gives up any office', () => {
    const heir = { character: 'Wido', role: 'heir', office: 'Marshal' };
    const after = serving(royalCourt({ role: 'dead' }, { military: 6 }), heir).run(fillThrones);
    expect(rulers(after)).toEqual(['Wido']);
    expect(after.get(characters, 'Wido').office).toBeNull();
  });

  test('with no heir, the ablest of the court succeeds', () => {
    const before = serving(royalCourt({ role: 'dead' }), { character: 'Wido', diplomatic: 2 });
    expect(rulers(before.advance(CALM))).toEqual(['Wido']);
  });

  test('a court that never had a ruler is left without one', () => {
    expect(rulers(royalCourt({ role: 'commander' }).run(fillThrones))).toEqual([]);
  });

  test('120 starting courts share no name, and their rulers are equally able', () => {
    const founding = { language: 'ru', random: randomOf(scriptedDice(), 'courts') } as const;
    const courts = Array.from({ length: 120 }, (_, n) => startingCourt(`F${n}`, founding));
    expect(new Set(courts.flat().map(({ character }) => character)).size).toBe(360);
    for (const [ruler, consort] of courts) {
      expect(ruler.military + ruler.administrative + ruler.diplomatic).toBe(9);
      expect(consort.partner).toBe(ruler.character);
      expect(consort.sex).not.toBe(ruler.sex);
    }
  });
});

describe('empire/characters: advisers', () => {
  const fundsBonus = (game) => realmNow(game, 'Arden').bonus('fundsIncome').percent.toNumber();
  const fullCouncil = serving(
    royalCourt({}, { office: 'Marshal' }),
    { character: 'Wido', office: 'Steward' },
    { character: 'Ansa', office: 'Chancellor' },
  );

  test('an appointment is paid for, and its bonus ends with its holder', () => {
    const after = play(royalCourt(), 'appoint Berta as Treasurer');
    expect(changeBy(after, rule, 'Arden', 'funds')).toBe(-200);
    expect(fundsBonus(after)).toBe(0.15);
    expect(fundsBonus(after.edit(characters, 'Berta', { role: 'dead' }))).toBe(0);
  });

  test('with no name, a newcomer takes the office', () => {
    const after = play(royalCourt(), 'appoint Treasurer');
    expect(after.where(characters, 'faction', 'Arden')).toHaveLength(3);
    expect(fundsBonus(after)).toBe(0.15);
  });

  test('a full council can still move one of its members', () => {
    expect(fundsBonus(play(fullCouncil, 'appoint Berta Treasurer'))).toBe(0.15);
  });

  test.each([
    ['appoint Treasurer', fullCouncil, /no more advisers than 3/],
    ['appoint Wido Marshal', fullCouncil, /Berta is already your Marshal/],
    ['appoint Otto Treasurer', royalCourt(), /cannot hold an office/],
    ['appoint Treasurer', royalCourt({}, {}, { funds: 199 }), /Not enough/],
  ])('“%s” is rejected where it cannot be, and costs nothing', (line, before, reason) => {
    const after = play(before, line);
    expect(after.rejections()).toEqual([expect.stringMatching(reason)]);
    expect(after.ledger(rule)).toEqual([]);
  });
});

describe('the orders of the court', () => {
  test.each(LANGUAGES)('every example reads in %s, and is written back the same', (language) => {
    const reader = new OrderReader(serving(royalCourt(), { character: 'Aldric' }));
    for (const order of chapter.orders ?? []) {
      const read = reader.parse('Arden', order.example[language]);
      expect(read).toMatchObject({ order });
      if ('order' in read) expect(reader.parse('Arden', say(lineOf(read), language))).toEqual(read);
    }
  });

  test('the autopilot gives each of them, and none is rejected', () => {
    const commander = { character: 'Wido', role: 'commander', military: 3, magic: 60 };
    const given = new Set();
    let game = serving(royalCourt({}, {}, { funds: 5000, prosperity: 9000 }), commander);
    for (let turn = 1; turn <= 40; turn++) {
      const realm = realmNow(game, 'Arden');
      const random = randomOf(scriptedDice({}, turn), 'Arden');
      const plan = chapter.plan?.(realm, new Purse(realm.faction), random) ?? [];
      for (const { order } of plan) given.add(order);
      game = game.order('Arden', ...plan.map((each) => say(lineOf(each), 'en'))).advance(CALM);
      expect(game.rejections()).toEqual([]);
    }
    expect(given.size).toBe(6);
  });
});

test.each(['military', 'administrative', 'diplomatic'])(
  'empire/characters: among equal heirs, %s counts towards the best total',
  (stat) => {
    const after = royalCourt({ role: 'dead' })
      .with(characters, { character: 'Abel', faction: 'Arden', role: 'heir' })
      .with(characters, { character: 'Zeno', faction: 'Arden', role: 'heir', [stat]: 6 })
      .advance(CALM);
    expect(after.get(characters, 'Zeno').role).toBe('ruler');
  },
);
