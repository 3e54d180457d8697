/** The GM's rules and orders, put into a rulebook's sequence of play. */
import { flag, houseRule, inEveryLanguage, ORDERS_STEP, phrase, step } from '../../engine';
import type { HouseRule, NamedStep, Order, Rulebook, RulesOfPlay, Turn } from '../../engine';
import type { CheckedGame } from './checked';
import { idiomOf, ordersOf } from './orders';
import { finishDue } from './orders/carry-out';
import { withVerbs } from './orders/verbs';
import { runRules } from './rules/run';
import { beside, type Moment } from './rules/when';

/** A step that runs the rules of one moment, if it has any. */
export function stepsAt({ model, rules }: CheckedGame, moment: Moment, id: string): NamedStep[] {
  const due = rules.filter((rule) => rule.moment === moment);
  const run = (turn: Turn) => {
    runRules(model, turn, due);
  };
  return due.length ? [step(id, run)] : [];
}

/** By the id of its step. Orders are always carried out. */
export function switchesOf({ id, name, rules }: Pick<Rulebook, 'id' | 'name' | 'rules'>) {
  const optional = rules.steps.filter((each) => each.id !== ORDERS_STEP);
  const switches = optional.map((each): [string, HouseRule<boolean>] => [
    each.id,
    houseRule({
      id: `${id}/step.${each.id}`,
      kind: flag(),
      default: true,
      source: 'turnwright',
      meaning: inEveryLanguage(isPlayed({ step: each.id, rulebook: name })),
    }),
  ]);
  return new Map(switches);
}

/** A rulebook's rules with the GM's around its steps, and with the GM's orders for its sides. */
export function spliced(
  game: CheckedGame,
  rulebook: Pick<Rulebook, 'id' | 'name' | 'rules' | 'sides'>,
) {
  const { id, rules, sides } = rulebook;
  const theirs = game.orders.filter((order) => order.sides.id === sides.id);
  const added = ordersOf(game.model, theirs, rules.orders);
  const finish = (turn: Turn) => {
    finishDue(game.model, turn, sides.id, added);
  };
  const switches = switchesOf(rulebook);
  const steps = rules.steps.flatMap((each) => [
    ...stepsAt(game, beside('before', id, each.id), `own-before-${each.id}`),
    ...(each.id === ORDERS_STEP ? [step('own-under-way', finish)] : []),
    switched(each, switches.get(each.id)),
    ...stepsAt(game, beside('after', id, each.id), `own-after-${each.id}`),
  ]);
  return {
    ...withOrders(rules, [...added.keys()]),
    steps,
    lookAhead: lookingAhead(game, rulebook),
  };
}

function switched(printed: NamedStep, isOn: HouseRule<boolean> | undefined): NamedStep {
  if (!isOn) return printed;
  return step(printed.id, (turn) => {
    if (turn.rule(isOn)) printed.run(turn);
  });
}

function withOrders(rules: RulesOfPlay, orders: readonly Order[]): RulesOfPlay {
  if (orders.length === 0) return rules;
  const { reading } = rules;
  return {
    ...rules,
    orders: [...rules.orders, ...orders],
    reading: {
      ...reading,
      idioms: [...(reading?.idioms ?? []), ...orders.map(idiomOf)],
      vocabulary: withVerbs(reading?.vocabulary ?? {}, orders, rules.orders),
    },
  };
}

/** What the GM's rules roll must not show a turn before it happens. */
function lookingAhead(game: CheckedGame, { id, rules }: Pick<Rulebook, 'id' | 'rules'>) {
  const { lookAhead, steps } = rules;
  const rolling = steps.flatMap((each) =>
    (['before', 'after'] as const)
      .filter((side) =>
        game.rules.some(({ moment, rolls }) => rolls && moment === beside(side, id, each.id)),
      )
      .map((side) => `own-${side}-${each.id}`),
  );
  const due = game.orders.some(({ rolls }) => rolls) ? ['own-under-way'] : [];
  return lookAhead && { ...lookAhead, without: [...(lookAhead.without ?? []), ...rolling, ...due] };
}

const isPlayed = phrase(
  'Whether the step “{step}” of {rulebook} is played. Switch it off to replace it with rules of your own.',
);
