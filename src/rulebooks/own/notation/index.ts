/** The notation of the GM's own rules: checked once against a scope, then run on a game. */
import type { Text } from '../../../engine';
import type { Bound, Context } from './check/context';
import { bindAs } from './check/types';
import { contextFor } from './expression';
import type { Frame, Value } from './game';
import { attempt, type Checked, type Span } from './problems';
import { mostSecret, type Let, type Scope, type SeenBy, type Type } from './scope';
import { explained, finalValue, StatementChecker } from './statements';
import { parseExpression } from './syntax/expression';
import { parseStatements } from './syntax/statements';
import { checkLength, isSign, tokensIn, type Token } from './syntax/tokens';
import { bindTemplate } from './template';
import { startRun, type Run } from './values';

export { inNotation } from './check/context';
export type { Frame, Game, Row, Value, Why } from './game';
export { LIMITS } from './limits';
export { namesAt, type Name } from './offers';
export { Fault, type Checked, type Mistake, type Span } from './problems';
export type { Column, Constant, Let, Scope, SeenBy, Slot, Tab, Type } from './scope';
export { show } from './values';

export interface Uses {
  /** Those that it reads. */
  readonly columns: readonly { tab: string; column: string; span: Span }[];
  readonly dice: boolean;
}

export interface Expression {
  readonly type: Type;
  readonly seenBy: SeenBy;
  readonly uses: Uses;
  readonly bound: Bound;
}

export interface Statements {
  readonly lets: readonly Let[];
  readonly uses: Uses;
  /** The columns that `=`, `+=` and `-=` change. */
  readonly writes: readonly { tab: string; column: string }[];
  readonly run: (run: Run) => void;
}

export interface Template {
  readonly uses: Uses;
  readonly run: (run: Run) => Text;
}

export function checkExpression(text: string, scope: Scope, wanted?: Type): Checked<Expression> {
  return checking(text, scope, (context, whole) => {
    const node = parseExpression(context.source, formulaIn(text, whole), whole);
    const bound = wanted ? bindAs(node, context, wanted) : context.bind(node, context);
    return { type: bound.type, seenBy: mostSecret(context.found.reads), bound };
  });
}

export function checkStatements(text: string, scope: Scope): Checked<Statements> {
  return checking(text, scope, (context, whole) => {
    const checker = new StatementChecker(context);
    const run = checker.block(parseStatements(context.source, formulaIn(text, whole)));
    return { lets: checker.lets, writes: checker.writes, run };
  });
}

/** A blank that the audience may not see is a mistake. */
export function checkTemplate(text: string, scope: Scope, audience: SeenBy): Checked<Template> {
  return checking(text, scope, (context, whole) => ({
    run: bindTemplate(whole, context, audience),
  }));
}

function checking<T>(
  text: string,
  scope: Scope,
  check: (context: Context, whole: Span) => T,
): Checked<T & { uses: Uses }> {
  return attempt(() => {
    checkLength(text);
    const context = contextFor(text, scope);
    const checked = check(context, { from: 0, to: text.length });
    const { reads, dice } = context.found;
    const columns = reads.flatMap(({ of, span: { from, to } }) =>
      of ? [{ tab: of.tab.id, column: of.column.id, span: { from, to } }] : [],
    );
    return { ...checked, uses: { columns, dice } };
  });
}

/** A spreadsheet's habit puts `=` first. */
function formulaIn(text: string, whole: Span): Token[] {
  const tokens = tokensIn(text, whole);
  return isSign(tokens[0], '=') ? tokens.slice(1) : tokens;
}

export function evaluate({ bound }: Expression, frame: Frame): Value {
  return finalValue(bound, startRun(frame));
}

export function explain({ bound }: Expression, frame: Frame): { value: Value; working: Text } {
  return explained(bound, frame);
}

export function execute(statements: Statements, frame: Frame): void {
  statements.run(startRun(frame));
}

/** Its values are taken now, and worded when the reader's language is known. */
export function render(template: Template, frame: Frame): Text {
  return template.run(startRun(frame));
}
