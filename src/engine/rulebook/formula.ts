import type { Kind, Scalar } from '../tables/kinds';
import type { Value } from '../tables/table';
import type { World } from '../world';

export interface Parameter<T extends Value = Value> {
  /** A kind with a meaning for a blank makes the argument optional. */
  readonly kind: Kind<T>;
  /** For the formula helper, which Google shows in one language only. */
  readonly about: string;
}

type Parameters = Readonly<Record<string, Parameter>>;
type Arguments<P extends Parameters> = {
  readonly [Name in keyof P]: P[Name] extends Parameter<infer T> ? T : never;
};

/** A spreadsheet function, declared for one row of arguments. Ranges are handled for it. */
export interface Formula<P extends Parameters = Parameters> {
  readonly name: string;
  readonly about: string;
  /** In sequence, and named as the stub will name them. */
  readonly parameters: P;
  /** The arguments of a right call, separated by semicolons, which every locale accepts. */
  readonly example: string;
  /** What the example gives by the printed rules. Self-check tries the first formula that says. */
  readonly exampleResult?: Scalar;
  /** `world` holds the printed rules, or the tabs that the call passed. Throw `Halt` to refuse. */
  calculate(args: Arguments<P>, world: World): Scalar | readonly Scalar[];
}

export function formula<P extends Parameters>(declaration: Formula<P>): Formula {
  return declaration;
}
