/** A result is kept only if every face and the total agree with the dice that were asked for. */
import { addUp } from '../../../engine/collections';
import { highestTotal, isPercentile, lowestResult, parseDice } from '../../../engine/numbers/dice';
import type { DiceSpec } from '../../../engine/numbers/dice';
import type { Text } from '../../../engine/text/language';
import type { Cast } from './casts';
import { spansOf, specOf, type RollRange } from './syntax';
import * as texts from './texts';

export interface RequestedRoll {
  /** As the GM knows it. */
  readonly label: string;
  readonly dice: string;
  /** The thread was asked for one range at a time, with what is added inside the first. */
  readonly byRange: boolean;
}

/** The roll's result, or why these casts do not give one. `stated` is a total written after them. */
export function resultOf(
  asked: RequestedRoll,
  casts: readonly Cast[],
  stated?: number,
): number | Text {
  const spec = specOf(asked);
  const [only, second] = casts;
  if (only && !second) return totalOf(asked, spec, only);
  if (casts.length !== spec.count) return texts.otherDice(asked);

  const spans = spansOf(spec);
  let sum = 0;
  for (const [at, cast] of casts.entries()) {
    const [least, most] = spans[at] ?? [0, 0];
    const face = totalOf(asked, { count: 1, sides: most - least + 1, add: least - 1 }, cast);
    if (typeof face !== 'number') return face;
    sum += face;
  }
  return agreed(asked, sum, stated);
}

function totalOf(asked: RequestedRoll, spec: DiceSpec, cast: Cast): number | Text {
  const { count, sides, add } = spec;
  const endsInAdded = add !== 0 && cast.numbers.length === count + 1 && cast.numbers[count] === add;
  const numbers = endsInAdded ? cast.numbers.slice(0, -1) : cast.numbers;
  const added = endsInAdded ? add : cast.added;
  const unprinted = cast.unmodified ? add : 0;
  const printed = cast.dice === undefined ? undefined : parseDice(cast.dice);
  const rolled = printed && { ...printed, add: printed.add || (added ?? unprinted) };
  if ((cast.dice && !areAlike(rolled, spec)) || (added ?? add) !== add) {
    return texts.otherDice(asked);
  }

  const [first = 0] = numbers;
  const isFace = (cast.areFaces === true && printed?.range === undefined) || added !== undefined;
  if (numbers.length === 1 && cast.total === undefined && !isFace) {
    return (
      outside(asked, first + unprinted, [lowestResult(spec), highestTotal(spec)]) ??
      first + unprinted
    );
  }
  if (numbers.length !== count) return texts.wrongFaces({ ...asked, n: numbers.length });

  // Copied from tunaground, the dice are bare numbers.
  const holdsAdded = asked.byRange && !printed && added === undefined;
  const spans = spansOf(holdsAdded ? spec : { count, sides, add: 0 });
  const fault = numbers.map((face, at) => outside(asked, face, spans[at] ?? [0, 0])).find(Boolean);
  const sum = addUp(numbers, (face) => face) + (holdsAdded ? 0 : add);
  return fault ?? agreed(asked, sum, cast.total === undefined ? undefined : cast.total + unprinted);
}

function outside(
  { label }: RequestedRoll,
  result: number,
  [least, most]: RollRange,
): Text | undefined {
  const fits = result >= least && result <= most;
  return fits ? undefined : texts.outOfRange({ label, result, least, most });
}

function agreed({ label }: RequestedRoll, sum: number, total: number | undefined): number | Text {
  return total === undefined || total === sum ? sum : texts.wrongTotal({ label, sum, total });
}

/** Some threads roll a percentage from 0. */
function areAlike(printed: DiceSpec | undefined, asked: DiceSpec): boolean {
  if (printed?.count !== asked.count) return false;
  const fromZero = isPercentile(asked) && printed.add === -1 && printed.sides === 101;
  return fromZero || (printed.sides === asked.sides && printed.add === asked.add);
}
