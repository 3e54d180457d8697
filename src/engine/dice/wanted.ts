/** Which rolls to ask of the thread next. Rules are plain code, so this is found by trying them. */
import type { DiceSpec } from '../numbers/dice';
import { Halt } from '../problem';
import { fold } from '../text/tokens';
import type { Roll } from './roller';
import { seededDice, seedsFor, type DiceSource } from './seeds';

/** A threshold or a modifier is given only if no die still unseen can change it. */
export interface WantedRoll extends Pick<
  Roll,
  'label' | 'rule' | 'subject' | 'dice' | 'threshold' | 'spare'
> {
  readonly modifier?: number | undefined;
}

/** Plays an action on these dice, and gives its rolls. */
export type Trial = (dice: DiceSource) => readonly Roll[];

/** What a trial gives: the rolls that were made, then those that were only foreseen. */
export function withSpare({
  rolls,
  spareRolls,
}: Record<'rolls' | 'spareRolls', readonly Roll[]>): Roll[] {
  const made = new Set(rolls.map(({ label }) => label));
  return [...rolls, ...spareRolls.filter(({ label }) => !made.has(label))];
}

const isNeeded = ({ spare }: Pick<Roll, 'spare'>) => !spare;

const SEEDED_TRIALS = 4;

/**
 * The rolls that come up, with the same dice, however the unknown dice fall. A rare branch may escape
 * the trials, so a result can turn out to be unused: it is then cleared, and never put to other dice.
 * Spare rolls go along with those that are needed, and are never asked for alone.
 *
 * The real dice shape the list only once nothing else is left to ask. Even then all that shows of
 * them is that a roll is needed, which the report is about to say.
 */
export function wantedRolls(trial: Trial, real: DiceSource): WantedRoll[] {
  const actual = awaitedIn(trial(real));
  const needed = actual.filter(isNeeded);
  if (needed.length === 0) return [];
  const certain = commonTo(standIns().flatMap((dice) => attempted(trial, dice)));
  if (certain.some(isNeeded)) return certain;

  const mixed = standIns().map((standIn): DiceSource => {
    return (label, spec, isPublic, awaited) => (awaited ? standIn : real)(label, spec, isPublic);
  });
  const due = commonTo([actual, ...mixed.flatMap((dice) => attempted(trial, dice))]);
  return (due.some(isNeeded) ? due : needed.slice(0, 1)).map(({ label, rule, subject, dice }) => ({
    label,
    rule,
    subject,
    dice,
  }));
}

export function awaitedIn(rolls: readonly Roll[]): Roll[] {
  return rolls.filter(({ awaited }) => awaited);
}

/** Fixed, so that the list that the GM posted is the list that the paste is read against. */
function standIns(): DiceSource[] {
  const showing = (face: (spec: DiceSpec) => number): DiceSource => {
    return (_, spec) => Array.from({ length: spec.count }, () => face(spec));
  };
  return [
    ...Array.from({ length: SEEDED_TRIALS }, (_, n) => seededDice(seedsFor('trial', n, 0))),
    showing(() => 1),
    showing(({ sides }) => sides),
  ];
}

/** A trial that halts says nothing: if the real dice halt too, the GM hears of it then. */
function attempted(trial: Trial, dice: DiceSource): Roll[][] {
  try {
    return [awaitedIn(trial(dice))];
  } catch (error) {
    if (error instanceof Halt) return [];
    throw error;
  }
}

function commonTo([first = [], ...rest]: readonly (readonly Roll[])[]): WantedRoll[] {
  const others = rest.map((rolls) => new Map(rolls.map((roll) => [fold(roll.label), roll])));
  return first.flatMap((roll) => {
    const { label, rule, subject, dice } = roll;
    const twins = others.map((rolls) => rolls.get(fold(label)));
    const agreed = <Key extends keyof Roll>(key: Key) =>
      twins.every((twin) => twin?.[key] === roll[key]) ? roll[key] : undefined;
    if (!agreed('dice')) return [];
    return {
      label,
      rule,
      subject,
      dice,
      threshold: agreed('threshold'),
      modifier: agreed('modifier'),
      ...([roll, ...twins].some((each) => each?.spare) && { spare: true as const }),
    };
  });
}
