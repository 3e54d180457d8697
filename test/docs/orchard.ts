import { carryOutOrders, dice, filled, formula, houseRule, intent, name } from '../../src/engine';
import { only, order, phrase, reject, seriesOf, slot, step, sum } from '../../src/engine';
import { table, term, whole, words, type Rulebook, type Turn } from '../../src/engine';

const orchards = table({
  id: 'orchard.orchards',
  name: term('Orchards'),
  about: words('The sides.'),
  key: ['orchard'],
  owner: 'orchard',
  columns: {
    orchard: {
      kind: name(),
      header: term('Orchard'),
      note: words('Its name.'),
      audience: 'public',
    },
    trees: {
      kind: whole({ least: 0 }),
      header: term('Trees'),
      note: words('They bear fruit.'),
      audience: 'public',
      role: 'stock',
    },
    coins: {
      kind: whole({ least: 0 }),
      header: term('Coins'),
      note: words('To spend.'),
      audience: 'owner',
      role: 'stock',
    },
  },
});

const price = houseRule({
  id: 'orchard/plant.price',
  kind: whole({ least: 1 }),
  default: 10,
  source: 'rulebook',
  meaning: words('A tree’s price.'),
});

const paid = phrase('Paid: {cost}.');
const tooDear = phrase('That costs {cost}, and you have {coins}.');
const earned = phrase('Crop: {crop}.');

const plant = order({
  rule: 'orchard/plant',
  verb: term('plant'),
  help: words('Buys trees.'),
  example: words('plant 2'),
  slots: { trees: slot.count(words('NUMBER')) },
  apply(turn, { trees }, { side }) {
    const row = turn.get(orchards, side);
    const each = turn.rule(price);
    const cost = trees * each;
    if (cost > row.coins) return reject(tooDear({ cost, coins: row.coins }));

    const cause = { rule: 'orchard/plant', working: sum('{trees} x {each}', { trees, each }) };
    turn.add(orchards, row, 'coins', -cost, cause);
    turn.add(orchards, row, 'trees', trees, cause);
    return paid({ cost });
  },
});

const cropOf = (trees: number, weather: number) => trees * weather;

function harvest(turn: Turn): void {
  const rule = 'orchard/harvest';
  for (const row of turn.rows(orchards)) {
    const { orchard, trees } = row;
    const { total } = turn.dice.roll(dice(1, 6), { rule, subject: [orchard], audience: 'public' });
    const crop = cropOf(trees, total);
    const working = sum('{trees} x {total}', { trees, total });
    turn.add(orchards, row, 'coins', crop, { rule, working });
    turn.tell(rule, earned({ crop }), only(orchard));
  }
}

const cropFormula = formula({
  name: 'ORCHARD_CROP',
  about: 'The coins that a harvest brings.',
  parameters: {
    trees: { kind: whole({ least: 0 }), about: 'The number of trees' },
    weather: { kind: whole({ least: 1, most: 6 }), about: 'The roll of the d6' },
  },
  example: '5; 4',
  calculate: ({ trees, weather }) => cropOf(trees, weather),
});

const OUTSET = { trees: 3, coins: 25 };

function start(sides: readonly string[]) {
  const rows = sides.map((orchard) => ({ orchard, ...OUTSET }));
  return [filled(orchards, rows)];
}

export const orchard: Rulebook = {
  id: 'orchard',
  name: term('Orchard'),
  tables: [orchards],
  sides: orchards,
  rules: {
    dice: 'public',
    houseRules: [price],
    orders: [plant],
    steps: [step('orders', carryOutOrders), step('harvest', harvest)],
    autopilot(view) {
      const trees = Math.floor((view.own(orchards)[0]?.coins ?? 0) / view.rule(price));
      return trees > 0 ? [intent(plant, { trees })] : [];
    },
  },
  setup: {
    start,
    demo: () => ({
      tables: start(['Hillside', 'Riverbank', 'Windfall']),
      orders: [['Hillside', intent(plant, { trees: 2 })]],
    }),
    join(turn, { side, cause }) {
      const row = turn.insert(orchards, { orchard: side });
      turn.add(orchards, row, 'trees', OUTSET.trees, cause);
      turn.add(orchards, row, 'coins', OUTSET.coins, cause);
    },
    leave(turn, { side, cause }) {
      turn.remove(orchards, turn.get(orchards, side), cause);
    },
  },
  presentation: {
    colour: '#3b6e22',
    ruleTexts: {
      'orchard/plant': words('A tree is paid for at once, and bears in the same turn.'),
      'orchard/harvest': words('Each orchard rolls a d6, and earns that many coins a tree.'),
    },
    formulas: [cropFormula],
    series: [seriesOf(orchards, 'trees'), seriesOf(orchards, 'coins')],
  },
};
