import { diceKind, flag, Misread, number, percent, phrase, words } from '../../../engine';
import type { DiceSpec, Kind } from '../../../engine';

const MOST_DICE = 6;
const MOST_PIPS = 100;

const atMost = phrase('Use {dice} dice at most, with {faces} faces in all.');

/** Dice whose every outcome can be counted exactly, as `optimise` and KIERO_EXPECTED must. */
export function countableDice(): Kind<DiceSpec> {
  const anyDice = diceKind();
  const tooMany = atMost({ dice: MOST_DICE, faces: MOST_PIPS });
  return {
    ...anyDice,
    read: (entry, surroundings) => {
      const spec = anyDice.read(entry, surroundings);
      if (spec instanceof Misread) return spec;
      return spec.count > MOST_DICE || spec.count * spec.sides > MOST_PIPS
        ? new Misread(tooMany)
        : spec;
    },
  };
}

/** A tick for a hex with enough water, or else its share of water. */
export type Water = boolean | number;

export function water(): Kind<Water> {
  const [tick, fraction, share] = [
    flag(),
    number({ least: 0, most: 1 }),
    percent({ least: 0, most: 1 }),
  ];
  return {
    expected: words('yes, no, or a share from 0% to 100%'),
    looks: 'checkbox',
    blank: false,
    // Nobody means half a percent of water, so a bare 0.5 is a half.
    read: (entry, surroundings) =>
      (entry.format ? [] : [tick, fraction])
        .map((kind) => kind.read(entry, surroundings))
        .find((value) => !(value instanceof Misread)) ?? share.read(entry, surroundings),
    write: (value) => value,
  };
}
