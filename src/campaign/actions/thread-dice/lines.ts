/** The rolls that the thread is asked for, as a post. */
import { groupBy } from '../../../engine/collections';
import { COMMON_RULES } from '../../../engine/common';
import { diceSyntax } from '../../../engine/common/house-rules';
import type { WantedRoll } from '../../../engine/dice/wanted';
import type { Rulebook } from '../../../engine/rulebook';
import { joined, say, type Words } from '../../../engine/text/language';
import type { World } from '../../../engine/world';
import { inert } from '../../markup';
import { labelsIn } from './labels';
import { specOf, SYNTAXES } from './syntax';
import * as texts from './texts';

/** Rolls of one rule come together. Results without labels are read in this sequence. */
export function asPosted(wanted: readonly WantedRoll[]): WantedRoll[] {
  return [...groupBy(wanted, ({ rule }) => rule).values()].flat();
}

export function ruleInWords(rulebooks: readonly Rulebook[], rule: string): Words | undefined {
  const books: Readonly<Record<string, Words>>[] = [
    COMMON_RULES,
    ...rulebooks.map(({ presentation }) => presentation.ruleTexts),
  ];
  return books.find((rules) => rule in rules)?.[rule];
}

export function linesFor(world: World, wanted: readonly WantedRoll[]): string[] {
  const { language, turn, rulebooks } = world;
  const { line, how } = SYNTAXES[world.rule(diceSyntax)];
  const labelOf = labelsIn(language, wanted, rulebooks);
  return [
    say(texts.heading({ turn: String(turn) }), language),
    ...(how ? [say(how, language)] : []),
    ...(wanted.some(({ spare }) => spare) ? [texts.someAreSpare[language]] : []),
    ...[...groupBy(wanted, ({ rule }) => rule)].flatMap(([rule, rolls]) => [
      '',
      ...[ruleInWords(rulebooks, rule)?.[language] ?? []].flat().map(inert),
      // A name such as `Mr.d20.` must not roll a die of its own.
      ...rolls.map((roll) => line(inert(labelOf(roll)), noteOn(world, roll), specOf(roll))),
    ]),
  ];
}

function noteOn({ language }: World, { threshold, modifier }: WantedRoll): string {
  const notes = [
    ...(threshold === undefined ? [] : [texts.atMost({ threshold })]),
    ...(modifier ? [texts.modified({ modifier })] : []),
  ];
  return notes.length ? ` (${say(joined(notes), language)})` : '';
}
