/** How each forum or bot is asked for a roll. */
import type { DiceSyntax } from '../../../engine/common/house-rules';
import type { WantedRoll } from '../../../engine/dice/wanted';
import { parseDice, writeDice, type DiceSpec } from '../../../engine/numbers/dice';
import type { Text } from '../../../engine/text/language';
import * as texts from './texts';

/** Past this many dice, a roll is written as `30d6` and not a die at a time. */
const MOST_COMMANDS = 12;

export type RollRange = readonly [least: number, most: number];

export function specOf({ dice }: Pick<WantedRoll, 'dice'>): DiceSpec {
  const spec = parseDice(dice);
  if (!spec) throw new Error(`${dice} cannot be read back`);
  return spec;
}

/** Tunaground rolls one range at a time. The +1 of 3d6+1 goes into the first, so that they just add up. */
export function spansOf({ count, sides, add }: DiceSpec): RollRange[] {
  return Array.from({ length: count }, (_, die) => (die ? [1, sides] : [1 + add, sides + add]));
}

export function asksByRange(syntax: DiceSyntax): boolean {
  return syntax === 'dots' || syntax === 'brackets';
}

interface Syntax {
  /** `note` is the threshold and the modifier, in brackets, or nothing. */
  readonly line: (label: string, note: string, spec: DiceSpec) => string;
  /** What those who roll need to be told. */
  readonly how?: Text;
  /** A post or a message holds one roll. */
  readonly oneAtATime?: true;
}

const afterLabel = (command: (spec: DiceSpec) => string): Syntax => ({
  line: (label, note, spec) => `${label}${note}: ${command(spec)}`,
});

const byRange = (command: (ends: string) => string) =>
  afterLabel((spec) =>
    spec.count > MOST_COMMANDS
      ? writeDice(spec)
      : spansOf(spec)
          .map((span) => command(span.join(' ')))
          .join(' '),
  );

/** Rollers know no ranges, so `5~15` is `1d11+4`. */
const standard = ({ count, sides, add }: DiceSpec) => writeDice({ count, sides, add });

export const SYNTAXES: Readonly<Record<DiceSyntax, Syntax>> = {
  dots: byRange((ends) => `.dice ${ends}.`),
  brackets: byRange((ends) => `[dice ${ends}]`),
  plain: afterLabel(writeDice),
  avrae: {
    line: (label, note, spec) => `!r ${standard(spec)} ${label}${note}`,
    how: texts.oneMessageEach,
    oneAtATime: true,
  },
  maiden: {
    line: (label, note, spec) => `/roll ${standard(spec)} ! ${label}${note}`,
    how: texts.oneMessageEach,
    oneAtATime: true,
  },
  // Its dice are thrown from a form, which adds nothing to them.
  xenforo: {
    ...afterLabel((spec) => standard({ ...spec, add: 0 })),
    how: texts.labelAsReason,
    oneAtATime: true,
  },
  discourse: afterLabel((spec) => `[wrap=dice]${standard(spec)}[/wrap]`),
  roller: afterLabel((spec) => `[roll ${standard(spec)}]`),
  punbb: afterLabel((spec) => `[dice]${standard(spec)}[/dice]`),
  smf: afterLabel((spec) => `[roll]${standard(spec)}[/roll]`),
};
