import { diceKind, flag, Misread, number, percent, phrase, words } from '../../../engine';
import type { DiceSpec, Kind } from '../../../engine';

const MOST_DICE = 6;
const MOST_PIPS = 100;

const atMost = phrase(
  'Use {dice} dice at most, with {faces} faces in all.',
  'Возьмите не больше {dice} кубиков и {faces} граней в сумме.',
  '주사위는 {dice}개까지, 면은 모두 합쳐 {faces}개까지 쓸 수 있습니다.',
  'Prenez au plus {dice} dés, et {faces} faces en tout.',
);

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
    expected: words(
      'yes, no, or a share from 0% to 100%',
      'да, нет или доля от 0% до 100%',
      '예, 아니요 또는 0%~100%의 비율',
      'oui, non, ou une part de 0 % à 100 %',
    ),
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
