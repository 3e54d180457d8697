import { decisions, UNANSWERED } from '../common/decisions';
import type { Place, Problem } from '../problem';
import { Misread } from '../tables/kinds';
import type { Kind } from '../tables/kinds';
import { misreadText } from '../tables/misread';
import type { RowOf, Value } from '../tables/table';
import { say, type Text } from '../text/language';
import { phrase } from '../text/phrase';
import type { Turn } from '../turn/turn';
import type { World } from '../world';
import { COMMON_DECISIONS } from './free-action';

type DecisionRow = RowOf<typeof decisions>;

export interface Answered<T> {
  readonly answer: T;
  readonly subject: string;
  readonly side: string | null;
  /** The cell of the answer. */
  readonly place: Place;
}

/** A kind of question that a rule leaves to the GM. */
export interface Decision<T extends Value = Value> {
  readonly rule: string;
  readonly answer: Kind<T>;
  readonly unanswered: keyof typeof UNANSWERED;
  /** What is wrong with an answer that can be read, given the side that it concerns. */
  objection?(world: World, answered: Omit<Answered<T>, 'place'>): Text | undefined;
  settle(turn: Turn, answered: Answered<T>): void;
}

export function decision<T extends Value>(declaration: Decision<T>): Decision<T> {
  return declaration;
}

export interface Question<T> {
  readonly subject: string;
  readonly side?: string;
  readonly question: Text;
  readonly suggested: T;
}

const toDecide = phrase('For you to decide, in the {tab} tab: {question}');
const unknownRule = phrase('No rule “{rule}” asks for decisions. Delete the row.');

export function isAsked(world: World, { rule }: Pick<Decision, 'rule'>, subject: string): boolean {
  return world.find(decisions, rule, subject) !== undefined;
}

/** Puts a question to the GM, unless the same one is still open. */
export function ask<T extends Value>(turn: Turn, kind: Decision<T>, asked: Question<NoInfer<T>>) {
  const { rule, unanswered } = kind;
  const { subject, side = null, question } = asked;
  if (turn.find(decisions, rule, subject)) return;
  turn.insert(decisions, {
    rule,
    subject,
    side,
    unanswered,
    turn: turn.turn,
    question: say(question, turn.language),
    suggested: String(kind.answer.write(asked.suggested, turn.language) ?? ''),
  });
  turn.tell(rule, toDecide({ tab: decisions.name, question }));
}

export function decisionOf(world: World, { rule }: DecisionRow): Decision | undefined {
  const kinds = world.rulebooks.flatMap((each) => each.rules.decisions ?? []);
  return [...kinds, ...COMMON_DECISIONS].find((each) => each.rule === rule);
}

/** Why an answer cannot stand, if it cannot. */
export function faultInAnswer(world: World, row: DecisionRow, kind: Decision, value: string) {
  const answer = answerIn(world, kind, value);
  if (answer instanceof Misread) return misreadText(value, kind.answer, answer);
  return kind.objection?.(world, { answer, side: row.side, subject: row.subject });
}

function answerIn(world: World, { answer: kind }: Decision, value: string) {
  return value ? kind.read({ value }, world) : (kind.blank ?? new Misread());
}

/** The cell that settles a decision in the coming turn, and what it says. */
function ruling(world: World, row: DecisionRow, kind: Decision) {
  if (!row.answer && row.unanswered === 'wait') return undefined;
  const column = row.answer ? 'answer' : 'suggested';
  const value = row[column];
  return { answer: answerIn(world, kind, value), value, place: { table: decisions, row, column } };
}

export function checkDecisions(world: World): Problem[] {
  return world.rows(decisions).flatMap((row) => {
    const kind = decisionOf(world, row);
    if (!kind)
      return [{ place: { table: decisions, row, column: 'rule' }, text: unknownRule(row) }];
    const ruled = ruling(world, row, kind);
    const text = ruled && faultInAnswer(world, row, kind, ruled.value);
    return text ? [{ place: ruled.place, text }] : [];
  });
}

export function settleDecisions(turn: Turn, kinds: readonly Decision[]): void {
  for (const kind of kinds) {
    for (const row of turn.where(decisions, 'rule', kind.rule)) {
      const ruled = ruling(turn, row, kind);
      if (!ruled) continue;
      turn.remove(decisions, row);
      kind.settle(turn, { ...ruled, subject: row.subject, side: row.side });
    }
  }
}
