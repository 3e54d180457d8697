import { only } from '../audience';
import { effects } from '../common/effects';
import { parseEffect, targetsOf, writeEffect, type Targets } from '../effects/notation';
import { changeBy } from '../effects/stocks';
import { Misread } from '../tables/kinds';
import { columnOf } from '../tables/table';
import { joined, say, term, words, type Text } from '../text/language';
import { glossary } from '../text/lexicon';
import { phrase } from '../text/phrase';
import { fold, type Token } from '../text/tokens';
import { stocksOf, type Turn } from '../turn/turn';
import type { World } from '../world';
import { order, reject, Rejection, type Args } from './order';
import { anyFigure, count, freeText, introduced, maybe, named } from './slots';
import type { SpecialEffects } from './special-effects';

const RULE = 'gm/special';

const parts = {
  cost: term('cost'),
  chance: term('chance'),
  effect: term('effect'),
  duration: term('duration', { also: 'lasting' }),
};
const partNames = glossary(parts);
const nextPart = (tokens: readonly Token[], at: number) =>
  partNames()
    .matches(tokens, at)
    .some(({ ending }) => !/[а-я]/.test(ending));

const cannotPay = phrase('It costs {cost} {item}, and {side} has {held}.');
const belowLeast = phrase('It costs {cost} {item}, and {side} must keep {least}.');
const brokenCost = phrase('A cost in {item} must be a whole number.');
const badChance = words('Write the chance with a percent sign, such as 60%.');
const badDuration = words('The duration is one turn at least.');
const alreadyRuns = phrase('“{name}” is already in effect. Give this one another name.');
const fails = phrase('“{name}” fails.');
const succeeds = phrase('“{name}” takes effect for {turns} {turns|turn|turns}: {effect}.');
const brings = phrase('“{name}” brings {changes}.');
const isDone = phrase('“{name}” succeeds.');

export const TERMS = {
  cost: maybe(introduced(parts.cost, freeText(words('…'), nextPart), words('money 500'))),
  chance: maybe(introduced(parts.chance, anyFigure(words('N%')), () => '60%')),
  effect: introduced(parts.effect, freeText(words('…'), nextPart), words('income +25%')),
  duration: maybe(
    introduced(
      parts.duration,
      count(words('N'), { units: ['turn', 'ход', '턴', 'tour'] }),
      () => '3',
    ),
  ),
};

export const special = order({
  rule: RULE,
  verb: term('special'),
  help: words('Whatever a player invents: a cost, a chance, an effect and a duration in turns.'),
  example: words(
    'special SIDE Festival, cost money 500, chance 60%, effect income +25%, duration 3',
  ),
  slots: {
    side: named('side', words('SIDE')),
    name: freeText(words('NAME'), nextPart),
    ...TERMS,
  },
  apply: enact,
});

/** A special action, priced. One with no effect only costs, and is left to the story. */
export interface SpecialAction extends Omit<Args<typeof TERMS>, 'effect'> {
  readonly side: string;
  readonly name: string;
  readonly effect: string | null;
}

/** Its cost and its effect as changes, or what is wrong in its terms. */
export function changesOf(world: World, action: SpecialAction) {
  const { side, chance, duration } = action;
  const rulebook = world.rulebookOf(side);
  if (!rulebook) throw new Error(`No side ${side}`);
  const { sides } = rulebook;
  const targets = targetsOf(rulebook);
  const stocks = Object.fromEntries(
    Object.entries(targets).filter(([id]) => stocksOf(sides).includes(id)),
  );
  const read = (world.rulesVersion < 2 ? undefined : rulebook.rules.special) ?? allTimed(targets);
  const cost = parseEffect(action.cost ?? '', stocks);
  const effect = read(world, { ...action, effect: action.effect ?? '' });
  if (cost instanceof Misread || effect instanceof Rejection) {
    const hints = [
      ...(cost instanceof Misread && cost.hint ? [cost.hint] : []),
      ...(effect instanceof Rejection ? [effect.reason] : []),
    ];
    return reject(joined(hints, ' '));
  }
  if (chance && !chance.percent) return reject(badChance);
  if (duration === 0) return reject(badDuration);
  const { timed, once } = effect;
  return { sides, cost, once, effect: timed.length ? writeEffect(timed, targets) : undefined };
}

function allTimed(targets: Targets): SpecialEffects {
  return (_, { effect }) => {
    const timed = parseEffect(effect, targets);
    return timed instanceof Misread ? reject(timed.hint ?? joined([])) : { timed };
  };
}

export function enact(turn: Turn, action: SpecialAction): Text | Rejection {
  const { side, name, chance, duration } = action;
  const changes = changesOf(turn, action);
  if (changes instanceof Rejection) return changes;
  const { sides, cost, once, effect } = changes;
  const running = turn.where(effects, 'side', side).map((row) => fold(row.name));
  if (effect && running.includes(fold(name))) return reject(alreadyRuns({ name }));

  const row = turn.get(sides, side);
  for (const { target, ...price } of cost) {
    const held =
      turn.rulebookOf(side)?.rules.spendable?.(turn, side, target) ?? Number(row[target]);
    const due = changeBy(sides, { [target]: held }, target, {
      ...price,
      value: Math.abs(price.value),
    });
    const { header: item, kind, limits } = columnOf(sides, target);
    if (kind.looks === 'whole' && !due.equals(due.floor())) return reject(brokenCost({ item }));
    if (due.above(held)) return reject(cannotPay({ cost: due, item, side, held }));
    const least = limits?.(turn, row).least;
    if (least && due.above(0) && least.plus(due).above(held))
      return reject(belowLeast({ cost: due, item, side, least }));
    turn.add(sides, row, target, due.negated(), { rule: RULE, working: () => name });
  }

  const occasion = { rule: RULE, subject: [side, name], audience: only(side) };
  const turns = duration ?? 1;
  const works = !chance || turn.dice.chance(chance.value, occasion);
  if (works && effect)
    turn.insert(effects, { side, name, effect: say(effect, turn.language), turns });
  const results = [
    ...(works && once ? [brings({ name, changes: once(turn) })] : []),
    ...(effect ? [succeeds({ name, turns, effect })] : []),
  ];
  const success = results.length ? joined(results, ' ') : isDone({ name });
  const outcome = works ? success : fails({ name });
  turn.tell(RULE, outcome, only(side));
  return outcome;
}
