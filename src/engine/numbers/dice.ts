import { NOT_A_DIGIT } from './parse';

/** `count` dice of `sides` faces, plus `add`. A range such as 5~15 is one die of 11, plus 4. */
export interface DiceSpec {
  readonly count: number;
  readonly sides: number;
  readonly add: number;
  readonly range?: true;
}

export const MOST_DICE = 1000;
export const MOST_SIDES = 1e9;

const DICE = /^(\d{0,20})[dкд](\d{0,20})(?: ?([-+]) ?(\d{1,9}))?$/;
const RANGES = [
  /^([-+]?\d{1,9}) ?(?:~|\.\.) ?([-+]?\d{1,9})$/,
  /^\.dice (-?\d{1,9}) (-?\d{1,9}) ?\.$/,
  /^\[dice (-?\d{1,9}) (-?\d{1,9}) ?\]$/,
];

export function dice(count: number, sides: number, add = 0): DiceSpec {
  return { count, sides, add };
}

export function between(least: number, most: number): DiceSpec {
  return { count: 1, sides: most - least + 1, add: least - 1, range: true };
}

/** Reads `3d6`, `3d+1` (six-sided), `к20`, `3д6`, `5~15`, `.dice 1 100.` and `[dice 1 100]`. */
export function parseDice(text: string): DiceSpec | undefined {
  const spec = specOf(text);
  const within = (value: number, most: number) => value >= 1 && value <= most;
  return spec && within(spec.count, MOST_DICE) && within(spec.sides, MOST_SIDES) ? spec : undefined;
}

/** Dice that are rightly written, but too many or too large to be rolled. */
export function isPastLimits(text: string): boolean {
  const spec = specOf(text);
  return spec !== undefined && (spec.count > MOST_DICE || spec.sides > MOST_SIDES);
}

function specOf(typed: string): DiceSpec | undefined {
  if (NOT_A_DIGIT.test(typed)) return undefined;
  const plain = typed.normalize('NFKC').toLowerCase().replace(/[−–]/g, '-');
  const text = plain.replace(/\s+/g, ' ').trim();
  const [, count, sides, sign = '+', add = '0'] = DICE.exec(text) ?? [];
  if (count || sides) return dice(count ? +count : 1, sides ? +sides : 6, Number(sign + add) + 0);
  const ends = RANGES.map((pattern) => pattern.exec(text)).find(Boolean);
  return ends ? between(Number(ends[1]), Number(ends[2])) : undefined;
}

export function lowestTotal({ count, add }: DiceSpec): number {
  return count + add;
}

export function isPercentile({ count, sides, add, range }: DiceSpec): boolean {
  return count === 1 && sides === 100 && add === 0 && !range;
}

/** The lowest that may be given for a roll. Some threads roll a percentage from 0. */
export function lowestResult(spec: DiceSpec): number {
  return isPercentile(spec) ? 0 : lowestTotal(spec);
}

export function highestTotal({ count, sides, add }: DiceSpec): number {
  return count * sides + add;
}

export function writeDice(spec: DiceSpec): string {
  if (spec.range) return `${lowestTotal(spec)}~${highestTotal(spec)}`;
  return `${spec.count}d${spec.sides}${spec.add > 0 ? '+' : ''}${spec.add || ''}`;
}
