/** The rolls that the thread is asked for, as a post. */
import { groupBy } from '../../engine/collections';
import { diceSyntax } from '../../engine/desk/house-rules';
import { DESK_RULES } from '../../engine/desk/index';
import { parseDice, type DiceSpec } from '../../engine/dice/notation';
import type { WantedRoll } from '../../engine/dice/wanted';
import { joined, say, type Words } from '../../engine/text/language';
import type { World } from '../../engine/world';
import * as texts from './texts';

/** Past this many dice, a roll is written as `30d6` whatever the forum. */
const MOST_COMMANDS = 12;

export type Span = readonly [least: number, most: number];

export function specOf({ dice }: WantedRoll): DiceSpec {
  const spec = parseDice(dice);
  if (!spec) throw new Error(`${dice} cannot be read back`);
  return spec;
}

/** A forum rolls one range at a time. The +1 of 3d6+1 goes into the first, so that they just add up. */
export function spansOf({ count, sides, add }: DiceSpec): Span[] {
  return Array.from({ length: count }, (_, die) => (die ? [1, sides] : [1 + add, sides + add]));
}

/** Rolls of one rule come together. Results without labels are read in this sequence. */
export function asPosted(wanted: readonly WantedRoll[]): WantedRoll[] {
  return [...groupBy(wanted, ({ rule }) => rule).values()].flat();
}

export function linesFor(world: World, wanted: readonly WantedRoll[]): string[] {
  const { language, turn, rulebooks } = world;
  const books: Readonly<Record<string, Words>>[] = [
    DESK_RULES,
    ...rulebooks.map(({ rules }) => rules),
  ];
  return [
    say(texts.heading({ turn: String(turn) }), language),
    ...[...groupBy(wanted, ({ rule }) => rule)].flatMap(([rule, rolls]) => [
      '',
      ...books.flatMap((rules) => rules[rule]?.[language] ?? []),
      ...rolls.map((roll) => lineFor(world, roll)),
    ]),
  ];
}

function lineFor(world: World, roll: WantedRoll): string {
  const { label, threshold, modifier } = roll;
  const notes = [
    ...(threshold === undefined ? [] : [texts.atMost({ threshold })]),
    ...(modifier ? [texts.modified({ modifier })] : []),
  ];
  const note = notes.length ? ` (${say(joined(notes), world.language)})` : '';
  return `${label}${note}: ${commandFor(world, roll)}`;
}

function commandFor(world: World, roll: WantedRoll): string {
  const [syntax, spec] = [world.rule(diceSyntax), specOf(roll)];
  if (syntax === 'plain' || spec.count > MOST_COMMANDS) return roll.dice;
  return spansOf(spec)
    .map((span) => (syntax === 'dots' ? `.dice ${span.join(' ')}.` : `[dice ${span.join(' ')}]`))
    .join(' ');
}
