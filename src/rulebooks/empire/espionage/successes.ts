/** Plots that have succeeded, while the GM decides what they do. */
import { decisions, phrase, tokenise } from '../../../engine';
import type { Decision, Lexicon, Text, Turn, Value } from '../../../engine';
import { askForStory } from '../tables/systems';
import { PLOTS } from './kinds';
import { plots, type Plot, type Success } from './plot-table';

/** Everything that some words name, the longest name first. */
export function mentioned<T>(lexicon: Lexicon<T>, text: string): T[] {
  const tokens = tokenise(text);
  return tokens
    .flatMap((_, at) =>
      lexicon.matches(tokens, at).map(({ value, end }) => ({ value, length: end - at })),
    )
    .sort((a, b) => b.length - a.length)
    .map(({ value }) => value);
}

const aimed = phrase('{plot} (“{target}”)');

export function plotInWords({ plot, target }: Plot): Text {
  return target ? aimed({ plot: PLOTS[plot], target }) : PLOTS[plot];
}

const succeeded = phrase('A plot of {faction} against {victim} succeeds: {plot}. {question}');

export function putToGm<T extends Value>(
  turn: Turn,
  kind: Decision<T>,
  plot: Plot & Partial<Success>,
  { question, suggested }: { question: Text; suggested: T },
): void {
  const subjectOf = (number: number) => `${plot.faction} → ${plot.victim} ${turn.turn}-${number}`;
  let number = 1;
  while (turn.find(plots, subjectOf(number))) number++;
  const subject = subjectOf(number);
  turn.insert(plots, { ...plot, decision: subject });
  askForStory(turn, kind, {
    subject,
    side: plot.victim,
    question: succeeded({ ...plot, plot: plotInWords(plot), question }),
    suggested,
  });
}

/** The plot that a decision is about, which then leaves the tab. */
export function takeUp(turn: Turn, subject: string): Success | undefined {
  const row = turn.find(plots, subject);
  if (row) turn.remove(plots, row);
  return row;
}

/** A GM who deletes a plot's decision has struck the plot out. */
export function forgetStruckOut(turn: Turn): void {
  const open = new Set(turn.rows(decisions).map(({ subject }) => subject));
  for (const row of turn.rows(plots).filter(({ decision }) => !open.has(decision))) {
    turn.remove(plots, row);
  }
}
