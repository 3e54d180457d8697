import { GM } from '../../src/engine/common/players';
import { adjust } from '../../src/engine/orders/adjust';
import { intent, lineOf } from '../../src/engine/orders/order';
import { FRAMES } from '../../src/engine/orders/reading';
import { special } from '../../src/engine/orders/special';
import { keyOf } from '../../src/engine/tables/table';
import { say } from '../../src/engine/text/language';
import { stocksOf } from '../../src/engine/turn/turn';
import { viewOf } from '../../src/engine/view';

const NUMBERS = [0, 1, 2, 3, 5, 10, 40, 250, 1000, 30_000, 999_999_999];
const JUNK = ['???', '=1+1', '__proto__', 'constructor 5', '<b>$&</b>', '-0 1e99', '😀'];

/**
 * What a lively forum might post for a turn, as [from, order]. The choices follow the rows' sorted
 * sequence and not their spelling, so one seed gives the same orders in every language.
 */
export function randomOrders(world, random) {
  return world.rulebooks.flatMap((rulebook) => [
    ...world
      .sides(rulebook)
      .flatMap((side) => ordersOf(world, rulebook, side, random).map((line) => [side, line])),
    ...[...adjustments(world, rulebook, random), ...specials(world, rulebook, random)].map(
      (line) => [GM, line],
    ),
  ]);
}

/** A line with a typo in it, which may or may not still be an order. */
export function garbled(line, random) {
  const at = random.between(0, line.length - 1);
  const words = line.split(' ');
  return random
    .pick([
      [...line].toSpliced(at, 1).join(''),
      [...line].toSpliced(at, 0, random.pick([...' ,.%-0"'])).join(''),
      words.toReversed().join(' '),
      words.slice(0, -1).join(' '),
      `${line} ${line}`,
    ])
    .trim();
}

function ordersOf(world, rulebook, side, random) {
  const { language } = world;
  const framed = (frame, line) => withVerb(FRAMES[frame], [line], language);
  const inPlay = !rulebook.rules.outOfPlay?.(world, side);
  const sensible = () =>
    (inPlay ? rulebook.rules.autopilot(viewOf(world, side), random) : []).map((each) =>
      say(lineOf(each), language),
    );
  const wild = () => rulebook.rules.orders.map((order) => wildLine(world, order, random));
  const moods = [
    () => [],
    () => [FRAMES[random.pick(['pass', 'cancel'])][language]],
    () => [...sensible(), random.pick(JUNK)],
    () => [...sensible(), ...wild()],
    () => [...wild(), ...wild()],
    () => sensible().map((line) => framed(random.pick(['standing', 'proposed']), line)),
  ];
  return random.pick(moods)();
}

/** Any name, keyword or number in each slot, whether or not the side could mean it. */
function wildLine(world, { verb, slots }, random) {
  const filling = ({ field }) => {
    if (field.type === 'choice') return random.pick(field.choices)[world.language];
    const names = field.type === 'name' ? namesOf(world, field.of) : [];
    return String(random.pick(names.length ? names : NUMBERS));
  };
  const used = Object.values(slots).filter(({ optional }) => !optional || random.chance(0.5));
  return withVerb(verb, used.map(filling), world.language);
}

function adjustments(world, { tables }, random) {
  const stocks = tables.flatMap((table) =>
    stocksOf(table).flatMap((stock) => world.rows(table).map((row) => ({ table, stock, row }))),
  );
  if (stocks.length === 0) return [];
  const { table, stock, row } = random.pick(stocks);
  const { header, kind } = table.columns[stock];
  const change = `${random.pick(['+', '-'])}${random.pick(NUMBERS.slice(1, -2))}`;
  const amount = kind.looks === 'percent' ? `${change}%` : change;
  const parts = [...keyOf(table, row), header[world.language], amount, 'zzz'];
  return [withVerb(adjust.verb, parts, world.language)];
}

function specials(world, rulebook, random) {
  const { sides } = rulebook;
  const { modifiers = {} } = rulebook.rules;
  const stocks = stocksOf(sides).map((stock) => sides.columns[stock].header);
  const targets = [...stocks, ...Object.values(modifiers)];
  if (targets.length === 0) return [];
  const order = intent(special, {
    side: random.pick(world.sides(rulebook)),
    name: `zz${world.turn}`,
    cost: null,
    chance: { value: 0.75, percent: true, signed: false },
    effect: `${random.pick(targets)[world.language]} ${random.pick(['+25%', '-150%', '+7', '-500'])}`,
    duration: random.between(1, 3),
  });
  return [say(lineOf(order), world.language)];
}

function namesOf(world, of) {
  return of === 'side'
    ? world.rulebooks.flatMap((rulebook) => world.sides(rulebook))
    : world.rows(of).map((row) => keyOf(of, row)[0]);
}

function withVerb(verb, parts, language) {
  return (language === 'ko' ? [...parts, verb.ko] : [verb[language], ...parts]).join(' ');
}
