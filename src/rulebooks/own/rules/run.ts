/** Playing the GM's rules. */
import type { AnyRow, Exact, Text, Turn } from '../../../engine';
import { isInPlay, type Model } from '../play/model';
import { Run } from '../play/run';
import { Writer } from '../play/writer';
import type { OwnRule } from './check';

export function runRules(model: Model, turn: Turn, rules: readonly OwnRule[]): void {
  const writer = new Writer(model, turn);
  for (const rule of rules) {
    for (const row of rowsFor(writer, rule)) {
      const run = runOn(writer, rule, row);
      if (run && (!rule.condition || run.value('if', rule.condition))) carryOut(turn, run, rule);
    }
  }
}

/** The rows as the rule begins, in their sequence. One that runs once has a single `undefined`. */
export function rowsFor(writer: Writer, rule: OwnRule): readonly (AnyRow | undefined)[] {
  const { tab, by } = rule;
  if (!tab) return [undefined];
  const table = writer.model.table(tab.id);
  const rows = writer.turn.rows(table);
  if (!by) return rows;
  const ranked = rows.map((row, at) => {
    return { row, at, rank: new Run(writer, rule, { table, row }).value('forEach', by) as Exact };
  });
  return ranked.sort((a, b) => a.rank.compare(b.rank) || a.at - b.at).map(({ row }) => row);
}

/** Nothing for a row that has been removed since the rule began. */
export function runOn(writer: Writer, rule: OwnRule, row: AnyRow | undefined): Run | undefined {
  if (!rule.tab || !row) return new Run(writer, rule, undefined);
  const table = writer.model.table(rule.tab.id);
  return isInPlay(writer.turn, table, row) ? new Run(writer, rule, { table, row }) : undefined;
}

/** Returns what it said. */
export function carryOut(turn: Turn, run: Run, rule: OwnRule): Text | undefined {
  if (rule.statements) run.perform(rule.statements);
  const said = rule.say && run.worded('say', rule.say);
  if (said) turn.tell(rule.rule, said, run.audience);
  return said;
}
