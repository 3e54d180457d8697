/** What an order of the GM's does: its condition, its cost, and its deed, now or some turns later. */
import { cached, exact, lineOf, noteList, only, ownerOf, parseOrder } from '../../../engine';
import { phrase, reject, Rejection, say, words } from '../../../engine';
import type { Exact, Intent, NoteList, Order, Text, Turn } from '../../../engine';
import type { Value } from '../notation';
import type { Model } from '../play/model';
import { Run } from '../play/run';
import { isGone, Writer } from '../play/writer';
import { underWay } from '../tables/under-way';
import type { OwnOrder } from './check';

export const UNDER_WAY = 'own/under-way';

export const underWayText = words(
  'An order that takes several turns is paid at once, and done when it is due, before that turn’s orders.',
);

/** Past this a turn's number would be no use to anyone. */
const LONGEST_WAIT = 10_000;

const given = new WeakMap<OwnOrder, Map<string, NoteList<true>>>();

export function carryOut(writer: Writer, own: OwnOrder, intent: Intent, side: string) {
  const { turn } = writer;
  const run = runOf(writer, own, intent, side);
  if (run instanceof Rejection) return run;

  if (own.perTurn) {
    const bySide = cached(given, own, () => new Map<string, NoteList<true>>());
    const soFar = cached(bySide, side, () => noteList<true>());
    const most = (run.value('perTurn', own.perTurn) as Exact).atLeast(0).floor();
    if (turn.notes(soFar).length >= most) return reject(most ? tooOften({ most }) : notNow);
    turn.note(soFar, true);
  }
  if (own.condition && !run.value('if', own.condition))
    return reject(own.otherwise ? run.worded('otherwise', own.otherwise) : notNow);
  const wait = own.takes ? (run.value('takes', own.takes) as Exact).atMost(LONGEST_WAIT).ceil() : 0;
  const unpaid = run.attempt('cost', own.cost);
  if (unpaid) return reject(unpaid);
  if (wait <= 0) return finish(run, own);

  const due = turn.turn + wait;
  let number = 1;
  while (turn.find(underWay, side, due, number)) number++;
  turn.insert(underWay, { side, due, number, order: say(lineOf(intent), turn.language) });
  return begun({ due });
}

function finish(run: Run, own: OwnOrder): Text | Rejection {
  const failure = run.attempt('do', own.statements);
  if (failure) return reject(failure);
  return own.say ? run.worded('say', own.say) : done;
}

/** The order at work on its sender's row, with its slots filled. */
export function runOf(writer: Writer, own: OwnOrder, { args }: Intent, side: string) {
  const { model, turn } = writer;
  const values = new Map<string, Value>();
  for (const { name, type, own: isOwn } of own.slots) {
    const arg = args[name] as string | number;
    if (type.is === 'row') {
      const table = model.table(type.tab);
      const row = turn.find(table, arg);
      if (!row) return reject(isGone({ name: arg }));
      if (isOwn && ownerOf(table, row) !== side) return reject(notYours({ name: arg }));
      values.set(name, row);
    } else if (type.is === 'ladder')
      values.set(name, exact(Number(String(arg).slice(name.length))));
    else values.set(name, typeof arg === 'number' ? exact(arg) : arg);
  }
  const table = model.table(own.sides.id);
  return new Run(writer, own, { table, row: turn.get(table, side) }, values);
}

/** Does the orders that are due, of the sides of one tab. What was paid for one that fails stays paid. */
export function finishDue(
  model: Model,
  turn: Turn,
  sides: string,
  orders: ReadonlyMap<Order, OwnOrder>,
): void {
  const known = [...orders.keys()];
  for (const row of turn.rows(underWay)) {
    const { side, order, due } = row;
    if (due > turn.turn || turn.rulebookOf(side)?.sides.id !== sides) continue;
    turn.remove(underWay, row);
    const outcomeOf = () => {
      const intent = parseOrder(order, known, turn);
      const own = intent instanceof Rejection ? undefined : orders.get(intent.order);
      if (intent instanceof Rejection || !own) return reject(outdated);
      const run = runOf(new Writer(model, turn), own, intent, side);
      return run instanceof Rejection ? run : finish(run, own);
    };
    const outcome = turn.attempt(outcomeOf, (result) => result instanceof Rejection);
    const told =
      outcome instanceof Rejection
        ? comesToNothing({ side, order, reason: outcome.reason })
        : finished({ side, order, outcome });
    turn.tell(UNDER_WAY, told, only(side));
  }
}

const done = words('Done.');
const notNow = words('It cannot be done as things stand.');
const tooOften = phrase('It can be given {most} {most|time|times} in a turn at most.');
const notYours = phrase('“{name}” is not yours.');
const begun = phrase('Under way. It will be done in turn {due}.');
const outdated = words('What it names, or the order itself, is no longer in the game.');
const finished = phrase('{side} finishes “{order}”. {outcome}');
const comesToNothing = phrase('{side} cannot finish “{order}”. {reason}');
