import type { Formula } from '../../engine/formula';
import { RULEBOOKS } from '../../rulebooks';
import { evaluate, type Result } from './evaluate';

/** A formula as a cell calls it. The build makes each one's stub from its declaration. */
export interface CellFunction {
  readonly declaration: Formula;
  evaluate(args: readonly unknown[]): Result;
}

export const formulas: Readonly<Record<string, CellFunction>> = Object.fromEntries(
  RULEBOOKS.flatMap((rulebook) =>
    rulebook.formulas.map((declaration): [string, CellFunction] => [
      declaration.name,
      { declaration, evaluate: (args) => evaluate(rulebook, declaration, args) },
    ]),
  ),
);
