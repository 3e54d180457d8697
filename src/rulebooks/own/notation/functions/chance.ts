import {
  between,
  dice,
  exact,
  MOST_DICE,
  MOST_SIDES,
  phrase,
  term,
  words,
} from '../../../../engine';
import { wholeWithin } from '../check/arithmetic';
import { stop } from '../check/context';
import { refuse } from '../problems';
import { NUMBER, YES_NO } from '../scope';
import { numberAt, type NotationFunction } from './declare';

const overCertain = phrase('A chance of {typed} is more than certain. Did you mean {typed}%?');
const badDice = phrase(
  '“{typed}” asks for {count} dice of {sides} sides. Both must be whole: up to {dice} dice, of 1 to {most} sides.',
);
const badRange = phrase(
  '“{typed}” asks for a number from {least} to {most}. Both must be whole, the smaller first, and within {limit} of 0.',
);

export const CHANCES: readonly NotationFunction[] = [
  {
    name: term('CHANCE'),
    about: words('Yes with this chance. It rolls a d100, and succeeds at or under the percentage.'),
    example: 'CHANCE(30%)',
    takes: [1, 1],
    showsResult: true,
    rolls: true,
    bind(call, context) {
      const odds = numberAt(call, 0, context);
      const { node } = odds;
      if (node.is === 'number' && !node.percent && node.value > 1) refuse(node, overCertain(node));
      return { type: YES_NO, run: (run) => run.game.chance(odds.run(run).atLeast(0).atMost(1)) };
    },
  },
  {
    name: term('ROLL'),
    about: words('The total of so many dice, of so many sides. No dice give 0.'),
    example: 'ROLL(COUNT(Regions), 6)',
    takes: [2, 2],
    showsResult: true,
    rolls: true,
    bind(call, context) {
      const [first, second] = [numberAt(call, 0, context), numberAt(call, 1, context)];
      return {
        type: NUMBER,
        run(run) {
          const [count, sides] = [first.run(run), second.run(run)];
          const [many, faces] = [
            wholeWithin(count, 0, MOST_DICE),
            wholeWithin(sides, 1, MOST_SIDES),
          ];
          if (many === undefined || faces === undefined) {
            const { typed } = call;
            stop(run, call, badDice({ typed, count, sides, dice: MOST_DICE, most: MOST_SIDES }));
          }
          return exact(many === 0 ? 0 : run.game.roll(dice(many, faces)));
        },
      };
    },
  },
  {
    name: term('RANDBETWEEN'),
    about: words('A whole number from the first to the second, each as likely as another.'),
    example: 'RANDBETWEEN(1, Grain)',
    takes: [2, 2],
    showsResult: true,
    rolls: true,
    bind(call, context) {
      const [first, second] = [numberAt(call, 0, context), numberAt(call, 1, context)];
      const limit = MOST_SIDES / 10;
      return {
        type: NUMBER,
        run(run) {
          const [least, most] = [first.run(run), second.run(run)];
          const low = wholeWithin(least, -limit, limit);
          const high = wholeWithin(most, low ?? 0, limit);
          if (low === undefined || high === undefined) {
            stop(run, call, badRange({ typed: call.typed, least, most, limit }));
          }
          return exact(run.game.roll(between(low, high)));
        },
      };
    },
  },
];
