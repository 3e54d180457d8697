/** What joining and leaving do under the GM's rules. */
import { applyToStocks, joined, Misread, parseEffect, reject } from '../../engine';
import { stockTargetsOf, words } from '../../engine';
import type { Exact, Newcomer, Rejection, SideChange, Table, Turn } from '../../engine';
import type { CheckedGame } from './checked';
import { cutLooseEnds, recompute } from './play/tidy';
import { Writer } from './play/writer';
import { carryOut, runOn } from './rules/run';
import { underWay } from './tables/under-way';

/** A side of the GM's own starts blank. What the GM types as details, such as `gold 100`, is added. */
export function join(
  game: CheckedGame,
  sides: Table,
  turn: Turn,
  newcomer: Newcomer,
): Rejection | undefined {
  const { side, details, cause } = newcomer;
  const row = turn.insert(sides, { [sides.key[0] ?? '']: side });
  const effect = parseEffect(details, stockTargetsOf({ sides }));
  if (effect instanceof Misread) return reject(joined([badDetails, effect.hint ?? ''], ' '));
  welcome(game, sides, turn, newcomer);
  applyToStocks(turn, sides, row, [{ name: cause.working, effect }], cause.rule);
  recompute(game.model, turn);
  return undefined;
}

/** For a side of any rulebook that has just got its row: its stocks rise to their Least, and the rules for joining run. */
export function welcome(
  game: CheckedGame,
  printed: Table,
  turn: Turn,
  { side, cause }: SideChange,
): void {
  const { model, rules } = game;
  const row = turn.get(printed, side);
  const writer = new Writer(model, turn);
  const author = { rule: cause.rule, side, knownTo: 'everyone' } as const;
  for (const field of model.fields.filter(({ tab, least }) => tab.id === printed.id && least)) {
    const held = writer.cells.value(field, row) as Exact;
    if (held.below(writer.cells.limits(field, row).least ?? 0))
      writer.set(author, field, row, held, { working: cause.working, seenBy: 'everyone' });
  }
  for (const rule of rules.filter(
    ({ moment, tab }) => moment === 'joining' && tab?.id === printed.id,
  )) {
    const run = runOn(writer, rule, row);
    if (run && (!rule.condition || run.value('if', rule.condition))) carryOut(turn, run, rule);
  }
}

/** Once a side's rulebook has seen it off. What it owned in the GM's tabs stays, with no owner. */
export function seeOff({ model }: CheckedGame, turn: Turn, { side, cause }: SideChange): void {
  for (const row of turn.where(underWay, 'side', side)) turn.remove(underWay, row);
  cutLooseEnds(model, turn, cause.rule);
  recompute(model, turn);
}

const badDetails = words(
  'The details of a new side are its starting stocks, such as “gold 100; grain 20”.',
);
