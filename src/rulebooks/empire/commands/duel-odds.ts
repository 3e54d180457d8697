/**
 * A round of a duel hurts at most one of the two, so their wounds can be summed apart: how likely
 * each is to be standing after so many hits, times the ways to deal those hits among the rounds.
 */
import { formula, whole, type Rules } from '../../../engine';
import { DUEL_RULES } from './duel';

/** The chance that the striker's attack is higher by exactly `damage`. */
function chanceOfLead(damage: number, edge: number, faces: number): number {
  return Math.max(0, faces - Math.abs(damage - edge)) / faces ** 2;
}

interface Endurance {
  /** By n: the chance that n given rounds are all hits, and leave the target standing. */
  readonly stands: number[];
  /** By n: the chance that they do, and that the next round fells the target. */
  readonly falls: number[];
}

function endurance(martial: number, edge: number, faces: number, rounds: number): Endurance {
  const [stands, falls]: [number[], number[]] = [[], []];
  let byHitPoints = new Map([[martial, 1]]);
  for (let hits = 0; hits <= rounds; hits++) {
    const after = new Map<number, number>();
    let [standing, falling] = [0, 0];
    for (const [left, likelihood] of byHitPoints) {
      standing += likelihood;
      for (let damage = 1; damage < faces + edge; damage++) {
        const chance = likelihood * chanceOfLead(damage, edge, faces);
        if (damage >= left) falling += chance;
        else after.set(left - damage, (after.get(left - damage) ?? 0) + chance);
      }
    }
    stands.push(standing);
    falls.push(falling);
    byHitPoints = after;
  }
  return { stands, falls };
}

function factorial(n: number): number {
  return n > 1 ? n * factorial(n - 1) : 1;
}

function duelOdds(rules: Rules, a: number, b: number): [a: number, draw: number, b: number] {
  const [rounds, faces] = [rules.rule(DUEL_RULES.rounds), rules.rule(DUEL_RULES.die) + 1];
  const [ofA, ofB] = [endurance(a, b - a, faces, rounds), endurance(b, a - b, faces, rounds)];
  const tie = chanceOfLead(0, a - b, faces);

  /** Over every way to spend `played` rounds on hits to a, hits to b, and ties. */
  const after = (played: number, toA: number[], toB: number[]) => {
    let chance = 0;
    for (const [i, first] of toA.slice(0, played + 1).entries()) {
      for (const [j, second] of toB.slice(0, played - i + 1).entries()) {
        const ties = played - i - j;
        const ways = factorial(played) / (factorial(i) * factorial(j) * factorial(ties));
        chance += ways * first * second * tie ** ties;
      }
    }
    return chance;
  };
  let [aWins, bWins] = [0, 0];
  for (let played = 0; played < rounds; played++) {
    aWins += after(played, ofA.stands, ofB.falls);
    bWins += after(played, ofA.falls, ofB.stands);
  }
  return [Math.min(1, aWins), after(rounds, ofA.stands, ofB.stands), Math.min(1, bWins)];
}

const martial = () => whole({ least: 1, most: 100 });

export const duelFormula = formula({
  name: 'EMPIRE_DUEL_ODDS',
  about: 'The exact chances that a wins a duel, that it is a draw, and that b wins.',
  parameters: {
    martial_a: { kind: martial(), about: 'One duellist’s martial, from 1 to 100' },
    martial_b: { kind: martial(), about: 'The other’s martial' },
  },
  example: '60; 75',
  calculate: (args, world) => duelOdds(world, args.martial_a, args.martial_b),
});
