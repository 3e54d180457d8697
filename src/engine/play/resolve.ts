import { GM, type ANSWERS } from '../common/players';
import { tableDice, tableResults } from '../common/table-dice';
import { isThreads } from '../common/thread-dice';
import { randomOf } from '../dice/random';
import { Roller } from '../dice/roller';
import type { DiceSource } from '../dice/seeds';
import { awaitedIn } from '../dice/wanted';
import { ageTimedEffects, applyTimedEffects } from '../effects/timed';
import { settleDecisions } from '../orders/decisions';
import { COMMON_DECISIONS } from '../orders/free-action';
import { Halt } from '../problem';
import type { Rulebook } from '../rulebook';
import { linksInForce } from '../rulebook/links';
import { indexOfStep, type Step } from '../rulebook/steps';
import type { Tables } from '../tables/store';
import { fold } from '../text/tokens';
import { ledgerOf } from '../turn/ledger';
import { turnOf, type Event, type Outcome, type Turn, type TurnState } from '../turn/turn';
import { storeOf, worldOf, type Position, type World } from '../world';
import { answers, clearOrders, recordAnswers, rememberOrders } from './bookkeeping';
import { called, carryOutOrders, echo, itemsOf } from './carry-out';
import { orderQueueOf, writtenOrders, type QueuedOrder } from './order-queue';

export interface Settlement extends Outcome {
  readonly orders: readonly QueuedOrder[];
  readonly answers: ReadonlyMap<string, keyof typeof ANSWERS>;
}

export interface TurnOutcome extends Settlement {
  /** The next turn's opening rolls: shown now, and made again when that turn is settled. */
  readonly opening: Pick<Outcome, 'events' | 'rolls'>;
}

export interface Play {
  dice(turn: number): DiceSource;
  /** Every silent side goes on autopilot. */
  readonly autopilot?: boolean;
}

/** The section of the report for what belongs to no rulebook. */
export const COMMON_SECTION = '';

/** Runs steps between turns. It changes nothing that it is given, and throws `Halt` to refuse. */
export function resolveSteps(
  position: Position,
  rulebooks: readonly Rulebook[],
  dice: DiceSource,
  steps: readonly (readonly [section: string, step: Step])[],
): Outcome {
  const state = turnStateOf(position, rulebooks, dice);
  for (const [section, step] of steps) step(turnOf(state, section));
  const links = linksInForce(position, rulebooks);
  if (links) links.prune(turnOf(state, links.id));
  return outcomeOf(state);
}

/** The openings of these rulebooks. In a turn that is opened, the orders that come first have their say. */
export function playOpening(
  position: Position,
  rulebooks: readonly Rulebook[],
  dice: DiceSource,
  openers = rulebooks,
): Outcome {
  const steps = openers.flatMap((rulebook) => {
    const { opening } = rulebook.rules;
    const run = (turn: Turn) => {
      const earliest = turn.isOpened ? writtenOrders(turn).filter(comesFirst) : [];
      for (const item of itemsOf(earliest, turn.sides(rulebook))) turn.note(called, item);
      carryOutOrders(turn);
      opening?.(turn);
    };
    return opening ? [[rulebook.id, run] as const] : [];
  });
  return resolveSteps(position, rulebooks, dice, steps);
}

const comesFirst = ({ intent }: QueuedOrder) => intent?.order.first === true;

/** A turn's opening, ahead of that turn. A rulebook's waits for the turn if the thread has a roll in it. */
export function resolveOpening(
  position: Position,
  rulebooks: readonly Rulebook[],
  dice: DiceSource,
): Outcome {
  const openers = rulebooks.filter(({ rules }) => rules.opening);
  const resolve = (some: typeof openers) => playOpening(position, rulebooks, dice, some);
  const isWhole = ({ rolls }: Outcome) => awaitedIn(rolls).length === 0;
  const all = resolve(openers);
  return isWhole(all) ? all : resolve(openers.filter((opener) => isWhole(resolve([opener]))));
}

/**
 * Settles every rulebook, applies the links between them, then makes the next turn's opening.
 * Preview, Advance turn and the tests all come here.
 */
export function resolveTurn(
  position: Position,
  rulebooks: readonly Rulebook[],
  play: Play,
): TurnOutcome {
  const settled = settleTurn(position, rulebooks, play);
  const next = { ...position, turn: position.turn + 1, tables: settled.tables };
  return {
    ...settled,
    tables: lookAhead(next, rulebooks, play.dice(next.turn)),
    opening: resolveOpening(next, rulebooks, play.dice(next.turn)),
  };
}

/** The turn alone, without what tells of the next one. It is enough to learn what orders will do. */
export function settleTurn(
  position: Position,
  rulebooks: readonly Rulebook[],
  play: Play,
): Settlement {
  const dice = play.dice(position.turn);
  const state = turnStateOf(position, rulebooks, dice);
  const common = turnOf(state, COMMON_SECTION);
  const books = rulebooks.map((rulebook) => ({ rulebook, turn: turnOf(state, rulebook.id) }));

  const opening = worldOf(position, rulebooks);
  const items = orderQueueOf(opening, {
    autopilot: play.autopilot === true,
    random: (side) => randomOf(dice, state.store.diceName(side)),
  });
  const call = (turn: Turn, sides: readonly string[], among = items) => {
    for (const item of itemsOf(among, sides)) turn.note(called, item);
  };

  const earliest = items.filter(comesFirst);
  for (const { rulebook, turn } of books) {
    call(turn, opening.sides(rulebook), earliest);
    carryOutOrders(turn);
  }
  for (const { rulebook, turn } of books) rulebook.rules.opening?.(turn);
  const toldAtOpening = state.events.length;
  for (const { rulebook, turn } of books) settleDecisions(turn, rulebook.rules.decisions ?? []);
  call(common, [GM]);
  carryOutOrders(common);
  settleDecisions(common, COMMON_DECISIONS);
  applyTimedEffects(common);
  for (const { rulebook, turn } of books) {
    call(turn, opening.sides(rulebook));
    for (const step of rulebook.rules.steps) step.run(turn);
  }
  const links = linksInForce(position, rulebooks);
  if (links) for (const step of [links.prune, ...links.steps]) step(turnOf(state, links.id));
  ageTimedEffects(common);

  const answered = answers(opening, items);
  recordAnswers(common, answered);
  rememberOrders(common, items);
  clearOrders(common, items);

  const outcome = outcomeOf(state);
  const echoes = [
    ...echoesOf(COMMON_SECTION, [
      ...itemsOf(items, [GM]),
      ...items.filter(({ sides }) => !sides.length),
    ]),
    ...rulebooks.flatMap((rulebook) =>
      echoesOf(rulebook.id, itemsOf(items, opening.sides(rulebook))),
    ),
  ];
  return {
    ...outcome,
    events: [
      ...outcome.events.slice(0, toldAtOpening),
      ...echoes,
      ...outcome.events.slice(toldAtOpening),
    ],
    orders: items,
    answers: answered,
  };
}

/** The tables, with those that tell of the coming turn rewritten. `dice` are that turn's. */
export function lookAhead(
  position: Position,
  rulebooks: readonly Rulebook[],
  dice: DiceSource,
): Tables {
  if (!rulebooks.some((each) => each.rules.lookAhead)) return position.tables;
  try {
    const ahead = foreseen(turnStateOf(position, rulebooks, dice), rulebooks);
    const state = turnStateOf(position, rulebooks, dice);
    for (const each of rulebooks) each.rules.lookAhead?.write(turnOf(state, each.id), ahead);
    // The store's copies of what was only read would hide from the caller that nothing changed.
    const outputs = rulebooks.flatMap(({ tables }) => tables).filter(({ output }) => output);
    const written = Object.entries(state.store.result()).filter(([id]) =>
      outputs.some((table) => table.id === id),
    );
    return { ...position.tables, ...Object.fromEntries(written) };
  } catch (error) {
    // It is for the coming turn to say what stops it.
    if (error instanceof Halt) return position.tables;
    throw error;
  }
}

/** Begins a turn with no orders, leaving out whatever hangs on a roll that the thread has yet to make. */
function foreseen(state: TurnState, rulebooks: readonly Rulebook[]): World {
  const foresee = (section: string, step: Step) => {
    const turn = turnOf(state, section);
    const isUnknown = () => {
      step(turn);
      return awaitedIn(state.roller.rolls).length > 0;
    };
    turn.attempt(isUnknown, (unknown) => unknown);
  };
  for (const { id, rules } of rulebooks) if (rules.opening) foresee(id, rules.opening);
  for (const { id, rules } of rulebooks) {
    for (const kind of rules.decisions ?? [])
      foresee(id, (turn) => {
        settleDecisions(turn, [kind]);
      });
  }
  foresee(COMMON_SECTION, applyTimedEffects);
  for (const { id, rules } of rulebooks) {
    if (!rules.lookAhead) continue;
    const { until, without = [] } = rules.lookAhead;
    for (const step of rules.steps.slice(0, indexOfStep(rules.steps, until))) {
      if (!without.includes(step.id)) foresee(id, step.run);
    }
  }
  return state.world;
}

/** The rule id of the sentences that echo orders. */
export const ORDER_ECHO = 'campaign/order';

function echoesOf(section: string, items: readonly QueuedOrder[]): Event[] {
  return items.map((item) => ({
    section,
    rule: ORDER_ECHO,
    text: echo(item),
    audience: item.audience,
  }));
}

function turnStateOf(
  position: Position,
  rulebooks: readonly Rulebook[],
  dice: DiceSource,
): TurnState {
  const store = storeOf(position, rulebooks);
  const world = worldOf(position, rulebooks, store);
  const announced = (position.announced ?? []).filter(({ turn }) => turn === position.turn);
  const roller = new Roller(
    dice,
    tableResults(world),
    (name, isSide) => (isSide ? store.diceName(name) : store.neutralName(name)),
    (occasion) => isThreads(world, occasion),
    new Map(announced.map((roll) => [roll.label, roll])),
  );
  return { world, store, roller, events: [], postings: [], noteLists: new Map() };
}

function outcomeOf({ world, store, roller, events, postings }: TurnState): Outcome {
  const results = tableResults(world);
  for (const { label } of roller.rolls.filter(({ fromTable }) => fromTable)) {
    const used = results.get(fold(label))?.place.row;
    if (used) store.remove(tableDice, used);
  }
  return {
    tables: store.result(),
    events,
    ledger: ledgerOf(postings),
    rolls: roller.rolls,
    spareRolls: [...roller.spare.values()],
  };
}
