import { carryOutOrders, dice, filled, formula, houseRule, intent, name } from '../../src/engine';
import { only, order, phrase, reject, seriesOf, slot, sum, table } from '../../src/engine';
import { term, whole, words, type Rulebook, type Turn } from '../../src/engine';

const orchards = table({
  id: 'orchard.orchards',
  name: term('Orchards', 'Сады', '과수원', 'Vergers'),
  about: words('The sides.', 'Стороны.', '진영 목록.', 'Les camps.'),
  key: ['orchard'],
  owner: 'orchard',
  columns: {
    orchard: {
      kind: name(),
      header: term('Orchard', 'Сад', '과수원', 'Verger'),
      note: words('Its name.', 'Название.', '이름.', 'Son nom.'),
      audience: 'public',
    },
    trees: {
      kind: whole({ least: 0 }),
      header: term('Trees', 'Деревья', '나무', 'Arbres'),
      note: words('They bear fruit.', 'Дают урожай.', '열매를 맺습니다.', 'Ils donnent.'),
      audience: 'public',
      role: 'stock',
    },
    coins: {
      kind: whole({ least: 0 }),
      header: term('Coins', 'Монеты', '동전', 'Pièces'),
      note: words('To spend.', 'На расходы.', '쓸 수 있는 돈.', 'À dépenser.'),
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
  meaning: words('A tree’s price.', 'Цена дерева.', '나무 한 그루의 값.', 'Le prix d’un arbre.'),
});

const paid = phrase('Paid: {cost}.', 'Уплачено: {cost}.', '지불: {cost}.', 'Payé : {cost}.');
const tooDear = phrase(
  'That costs {cost}, and you have {coins}.',
  'Это стоит {cost}, а у вас {coins}.',
  '비용은 {cost}인데 {coins}만 있습니다.',
  'Cela coûte {cost}, et vous avez {coins}.',
);
const earned = phrase('Crop: {crop}.', 'Урожай: {crop}.', '수확: {crop}.', 'Récolte : {crop}.');

const plant = order({
  rule: 'orchard/plant',
  verb: term('plant', 'посадить', '심기', 'planter'),
  help: words('Buys trees.', 'Покупает деревья.', '나무를 삽니다.', 'Achète des arbres.'),
  example: words('plant 2', 'посадить 2', '2 심기', 'planter 2'),
  slots: { trees: slot.count(words('NUMBER', 'ЧИСЛО', '수', 'NOMBRE')) },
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
  name: term('Orchard', 'Сад', '과수원', 'Verger'),
  colour: '#3b6e22',
  rules: {
    'orchard/plant': words(
      'A tree is paid for at once, and bears in the same turn.',
      'Дерево оплачивается сразу и плодоносит в тот же ход.',
      '나무 값은 바로 내고, 그 턴부터 열매를 맺습니다.',
      'Un arbre se paie aussitôt, et donne dès ce tour.',
    ),
    'orchard/harvest': words(
      'Each orchard rolls a d6, and earns that many coins a tree.',
      'Каждый сад бросает d6 и получает столько монет с дерева.',
      '과수원마다 d6을 굴려 나무 한 그루당 그만큼의 동전을 얻습니다.',
      'Chaque verger lance un d6, et gagne autant de pièces par arbre.',
    ),
  },
  tables: [orchards],
  sides: orchards,
  houseRules: [price],
  orders: [plant],
  modifiers: {},
  formulas: [cropFormula],
  dice: 'public',
  steps: [carryOutOrders, harvest],
  series: [seriesOf(orchards, 'trees'), seriesOf(orchards, 'coins')],
  start,
  join(turn, { side, cause }) {
    const row = turn.insert(orchards, { orchard: side });
    turn.add(orchards, row, 'trees', OUTSET.trees, cause);
    turn.add(orchards, row, 'coins', OUTSET.coins, cause);
  },
  leave(turn, { side, cause }) {
    turn.remove(orchards, turn.get(orchards, side), cause);
  },
  demo: () => ({
    tables: start(['Hillside', 'Riverbank', 'Windfall']),
    orders: [['Hillside', intent(plant, { trees: 2 })]],
  }),
  autopilot(view) {
    const trees = Math.floor((view.own(orchards)[0]?.coins ?? 0) / view.rule(price));
    return trees > 0 ? [intent(plant, { trees })] : [];
  },
};
