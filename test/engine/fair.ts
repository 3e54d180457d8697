import {
  ask,
  carryOutOrders,
  decision,
  dice,
  intent,
  name,
  nicknamesColumn,
  only,
  order,
  reference,
  reject,
  slot,
  step,
  table,
  term,
  whole,
  words,
} from '../../src/engine';
import { game } from '../support/game';

/** A small rulebook with what Diaspora lacks: dice, opening rolls, secret names and questions. */

export const plain = (text) => words(text);
const word = (text) => term(text);
const column = (header, kind, rest = {}) => ({
  kind,
  header: word(header),
  note: plain(''),
  ...rest,
});

export const stalls = table({
  id: 'fair.stalls',
  name: word('Stalls'),
  about: plain(''),
  key: ['stall'],
  owner: 'stall',
  nicknames: 'nicknames',
  columns: {
    stall: column('Stall', name(), { audience: 'public' }),
    coins: column('Coins', whole({ least: 0 }), { audience: 'owner', role: 'stock' }),
    luck: column('Luck', { ...whole(), blank: 0 }),
    nicknames: nicknamesColumn,
  },
});

export const recipes = table({
  id: 'fair.recipes',
  name: word('Recipes'),
  about: plain(''),
  key: ['recipe'],
  owner: 'stall',
  columns: {
    recipe: column('Recipe', name(), { audience: 'owner' }),
    stall: column('Stall', reference(stalls), { audience: 'owner' }),
  },
});

const pay = (turn, side, coins, rule) =>
  turn.add(stalls, turn.get(stalls, side), 'coins', coins, { rule, working: plain('') });

const fine = decision({
  rule: 'fair/fine',
  answer: whole({ least: 0 }),
  unanswered: 'wait',
  settle: (turn, { answer, subject }) => pay(turn, subject, -answer, 'fair/fine'),
});

/** Does a little of everything, and only then finds out whether it can be paid for. */
const juggle = order({
  rule: 'fair/juggle',
  verb: word('juggle'),
  help: plain(''),
  example: plain('juggle 3'),
  slots: { balls: slot.count(plain('BALLS')) },
  apply(turn, { balls }, { side }) {
    const { total } = turn.dice.roll(dice(1, 100), { rule: 'fair/juggle', subject: [side] });
    pay(turn, side, -balls, 'fair/juggle');
    turn.tell('fair/juggle', plain(`${side} juggles.`), 'public');
    ask(turn, fine, { subject: side, side, question: plain('What fine?'), suggested: 2 });
    return turn.get(stalls, side).coins < 0 ? reject(plain('Too dear.')) : plain(`${total}`);
  },
});

const bake = order({
  rule: 'fair/bake',
  verb: word('bake'),
  help: plain(''),
  example: plain('bake Pie'),
  slots: { recipe: slot.named(recipes, plain('RECIPE')) },
  apply: () => plain('Baked.'),
});

const splurge = order({
  rule: 'fair/splurge',
  verb: word('splurge'),
  help: plain(''),
  example: plain('splurge'),
  slots: {},
  expand: (view) => [intent(juggle, { balls: view.own(stalls)[0].coins })],
});

export const fairRules = {
  id: 'fair',
  name: word('Fair'),
  tables: [stalls, recipes],
  sides: stalls,
  rules: {
    dice: 'public',
    houseRules: [],
    orders: [juggle, bake, splurge],
    decisions: [fine],
    opening(turn) {
      const { total } = turn.dice.roll(dice(3, 6), {
        rule: 'fair/crowd',
        subject: [],
        audience: 'public',
      });
      for (const { stall } of turn.rows(stalls))
        turn.tell('fair/crowd', plain(`${total} come.`), only(stall));
    },
    steps: [step('orders', carryOutOrders)],
    autopilot: () => [intent(juggle, { balls: 1 })],
  },
  setup: {
    start: () => [],
    demo: () => ({ tables: [], orders: [] }),
  },
  presentation: {
    colour: '#000000',
    ruleTexts: {},
    formulas: [],
  },
};

export function fair() {
  return game(fairRules)
    .with(stalls, { stall: 'Pies', coins: 10 }, { stall: 'Toys', coins: 10 })
    .with(recipes, { recipe: 'Plum tart', stall: 'Pies' });
}
