/** For the rule editor: what a rule or an order would do now, and what its cells may name. */
import { Halt, joined, keyOf, ownerOf, parseOrder, Rejection, viewOf, words } from '../../engine';
import type { Intent, Language, Order, Rulebook, Text, Turn } from '../../engine';
import { checkGame, type CheckedGame } from './checked';
import { compiledFrom } from './compile';
import { namesAt, type Name } from './notation';
import { ordersOf } from './orders';
import { carryOut as carryOutOrder, runOf } from './orders/carry-out';
import type { OwnOrder } from './orders/check';
import { nameOfRow } from './play/model';
import { Writer, type Effect } from './play/writer';
import type { OwnRule } from './rules/check';
import { carryOut, rowsFor, runOn } from './rules/run';
import type { Definitions } from './tables/definitions';

/** A row of Own rules or of Own orders. */
export interface Subject {
  readonly of: 'rules' | 'orders';
  readonly index: number;
}

export interface Trial {
  /** Blank for a rule that runs once. */
  readonly row: string;
  readonly outcome: 'done' | 'skipped' | 'rejected' | 'stopped';
  /** The working of If. */
  readonly condition?: Text;
  readonly changes: readonly Effect[];
  /** What it says, why it is rejected, or what stopped it. */
  readonly said?: Text;
}

export function namesFor(
  definitions: Definitions,
  builtIn: readonly Rulebook[],
  { of, index }: Subject,
  column: string,
  offset: number,
  language: Language,
): Name[] {
  const scope = checkGame(definitions, builtIn).scopes[of][index]?.[column];
  const cells: Readonly<Record<string, string>> | undefined = definitions[of][index];
  return scope ? namesAt(cells?.[column] ?? '', offset, scope, language) : [];
}

/** `run` is a step for a turn of `rulebooks` that is thrown away. It finds nothing in a row with a mistake. */
export function trialOf(
  definitions: Definitions,
  builtIn: readonly Rulebook[],
  { of, index }: Subject,
  line?: string,
): { rulebooks: readonly Rulebook[]; run(turn: Turn): Trial[] } {
  const game = checkGame(definitions, builtIn);
  const isIt = (each: { index: number }) => each.index === index;
  return {
    rulebooks: compiledFrom(game, builtIn).rulebooks,
    run: (turn) =>
      of === 'rules'
        ? game.rules.filter(isIt).flatMap((rule) => tryRule(game, turn, rule))
        : game.orders.filter(isIt).flatMap((order) => tryOrder(game, turn, order, line)),
  };
}

type Result = Omit<Trial, 'row' | 'changes'>;

function orStopped<T>(work: () => T): T | Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    return {
      outcome: 'stopped',
      said: joined(
        error.problems.map(({ text }) => text),
        ' ',
      ),
    };
  }
}

function tryRule({ model }: CheckedGame, turn: Turn, rule: OwnRule): Trial[] {
  const seen: Effect[] = [];
  const writer = new Writer(model, turn, (effect) => seen.push(effect));
  const rows = orStopped(() => rowsFor(writer, rule));
  if ('outcome' in rows) return [{ ...rows, row: '', changes: [] }];
  return rows.map((row) => {
    const result = orStopped((): Result => {
      const run = runOn(writer, rule, row);
      const test = rule.condition && run?.explained('if', rule.condition);
      const condition = test && { condition: test.working };
      if (!run || test?.value === false) return { outcome: 'skipped', ...condition };
      const said = carryOut(turn, run, rule);
      return { outcome: 'done', ...condition, ...(said && { said }) };
    });
    const name = row && rule.tab ? nameOfRow(model.table(rule.tab.id), row) : '';
    return { ...result, row: name, changes: seen.splice(0) };
  });
}

/** Each side tries it on the sheet as it stands, whatever the others' tries did. */
function tryOrder({ model }: CheckedGame, turn: Turn, own: OwnOrder, line?: string): Trial[] {
  const orders = [...ordersOf(model, [own], []).keys()];
  const [first] = orders;
  if (!first) return [];
  const sides = model.table(own.sides.id);
  return turn.rows(sides).map((row) => {
    const side = nameOfRow(sides, row);
    const changes: Effect[] = [];
    const writer = new Writer(model, turn, (effect) => changes.push(effect));
    const attempt = (): Result => {
      const view = viewOf(turn, side);
      const intent = line?.trim()
        ? parseOrder(line, orders, { rulebooks: turn.rulebooks, names: (of) => view.names(of) })
        : sampleOf(turn, first, side);
      if (intent instanceof Rejection) return { outcome: 'rejected', said: intent.reason };
      const run = runOf(writer, own, intent, side);
      // Taken back, so that the order itself then finds the same dice.
      const explain = () =>
        run instanceof Rejection ? undefined : own.condition && run.explained('if', own.condition);
      const test = turn.attempt(explain, () => true);
      const condition = test && { condition: test.working };
      const outcome = carryOutOrder(writer, own, intent, side);
      return outcome instanceof Rejection
        ? { outcome: 'rejected', said: outcome.reason, ...condition }
        : { outcome: 'done', said: outcome, ...condition };
    };
    const result = turn.attempt(
      () => orStopped(attempt),
      () => true,
    );
    return { ...result, row: side, changes: result.outcome === 'rejected' ? [] : changes };
  });
}

/** The order with the first thing that each slot could take. */
function sampleOf(turn: Turn, order: Order, side: string): Intent | Rejection {
  const args = Object.entries(order.slots).map(([name, { field, family, greedy }]) => {
    if (field.type === 'choice') return [name, family.split(',')[0]] as const;
    if (field.type !== 'name' || field.of === 'side') return [name, greedy ? name : 2] as const;
    const table = field.of;
    const rows = turn.rows(table).filter((row) => !field.own || ownerOf(table, row) === side);
    const names = rows.map((row) => keyOf(table, row).join());
    return [name, names.find((each) => each !== side) ?? names[0]] as const;
  });
  if (args.some(([, value]) => value === undefined)) return new Rejection(nothingToName);
  return { order, args: Object.fromEntries(args) as Intent['args'] };
}

const nothingToName = words('It has no row that the order could name.');
