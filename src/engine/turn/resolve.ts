import { settleDecisions } from '../desk/decisions';
import { GM, type ANSWERS } from '../desk/players';
import { tableDice, tableResults } from '../desk/table-dice';
import { Roller, type Roll } from '../dice/roller';
import type { DiceSource } from '../dice/seeds';
import { whimOf } from '../dice/whim';
import { ageTimedEffects, applyTimedEffects } from '../effects/timed';
import { called, carryOutOrders, echo, itemsOf } from '../orders/carry-out';
import { docketOf, type Item } from '../orders/docket';
import type { Rulebook, Step } from '../rulebook';
import type { Tables } from '../tables/store';
import { fold } from '../text/tokens';
import { storeOf, worldOf, type Position } from '../world';
import { ledgerOf, type LedgerLine } from './ledger';
import { answers, clearOrders, recordAnswers, rememberOrders } from './paperwork';
import { turnOf, type Event, type Turn, type Workings } from './turn';

/** What an action did. */
export interface Outcome {
  readonly tables: Tables;
  readonly events: readonly Event[];
  readonly ledger: readonly LedgerLine[];
  readonly rolls: readonly Roll[];
}

export interface TurnOutcome extends Outcome {
  readonly orders: readonly Item[];
  readonly answers: ReadonlyMap<string, keyof typeof ANSWERS>;
  /** The next turn's opening rolls: shown now, and made again when that turn is settled. */
  readonly opening: Pick<Outcome, 'events' | 'rolls'>;
}

export interface Play {
  dice(turn: number): DiceSource;
  /** Every silent side goes on autopilot. */
  readonly autopilot?: boolean;
}

/** The section of the report for what belongs to no rulebook. */
export const DESK = '';

/** Runs steps between turns. It changes nothing that it is given, and throws `Halt` to refuse. */
export function resolveSteps(
  position: Position,
  rulebooks: readonly Rulebook[],
  dice: DiceSource,
  steps: readonly (readonly [section: string, step: Step])[],
): Outcome {
  const workings = workingsOf(position, rulebooks, dice);
  for (const [section, step] of steps) step(turnOf(workings, section));
  return outcomeOf(workings);
}

/** Plays one turn of every rulebook. Preview, Advance turn and the tests all come here. */
export function resolveTurn(
  position: Position,
  rulebooks: readonly Rulebook[],
  play: Play,
): TurnOutcome {
  const dice = play.dice(position.turn);
  const workings = workingsOf(position, rulebooks, dice);
  const desk = turnOf(workings, DESK);
  const books = rulebooks.map((rulebook) => ({ rulebook, turn: turnOf(workings, rulebook.id) }));

  const opening = worldOf(position, rulebooks);
  const items = docketOf(opening, {
    autopilot: play.autopilot === true,
    whim: (side) => whimOf(dice, workings.store.neutralName(side)),
  });
  const call = (turn: Turn, sides: readonly string[], among = items) => {
    for (const item of itemsOf(among, sides)) turn.note(called, item);
  };

  const earliest = items.filter(({ intent }) => intent?.order.first);
  for (const { rulebook, turn } of books) {
    call(turn, opening.sides(rulebook), earliest);
    carryOutOrders(turn);
  }
  for (const { rulebook, turn } of books) rulebook.opening?.(turn);
  for (const { rulebook, turn } of books) settleDecisions(turn, rulebook.decisions ?? []);
  call(desk, [GM]);
  carryOutOrders(desk);
  applyTimedEffects(desk);
  for (const { rulebook, turn } of books) {
    call(turn, opening.sides(rulebook));
    for (const step of rulebook.steps) step(turn);
  }
  ageTimedEffects(desk);

  const answered = answers(opening, items);
  recordAnswers(desk, answered);
  rememberOrders(desk, items);
  clearOrders(desk, items);

  const outcome = outcomeOf(workings);
  const next = { ...position, turn: position.turn + 1, tables: outcome.tables };
  const openers = rulebooks.flatMap(({ id, opening: step }) => (step ? [[id, step] as const] : []));
  const echoes = [
    ...echoesOf(DESK, [...itemsOf(items, [GM]), ...items.filter(({ sides }) => !sides.length)]),
    ...rulebooks.flatMap((rulebook) =>
      echoesOf(rulebook.id, itemsOf(items, opening.sides(rulebook))),
    ),
  ];
  return {
    ...outcome,
    events: [...echoes, ...outcome.events],
    orders: items,
    answers: answered,
    opening: resolveSteps(next, rulebooks, play.dice(next.turn), openers),
  };
}

/** The rule id of the sentences that echo orders. */
export const ORDER_ECHO = 'campaign/order';

function echoesOf(section: string, items: readonly Item[]): Event[] {
  return items.map((item) => ({
    section,
    rule: ORDER_ECHO,
    text: echo(item),
    audience: item.audience,
  }));
}

function workingsOf(
  position: Position,
  rulebooks: readonly Rulebook[],
  dice: DiceSource,
): Workings {
  const store = storeOf(position, rulebooks);
  const world = worldOf(position, rulebooks, store);
  const roller = new Roller(dice, tableResults(world), store.neutralName);
  return { world, store, roller, events: [], postings: [], notebooks: new Map() };
}

function outcomeOf({ world, store, roller, events, postings }: Workings): Outcome {
  const results = tableResults(world);
  for (const { label } of roller.rolls.filter(({ fromTable }) => fromTable)) {
    const used = results.get(fold(label))?.place.row;
    if (used) store.remove(tableDice, used);
  }
  return { tables: store.result(), events, ledger: ledgerOf(postings), rolls: roller.rolls };
}
