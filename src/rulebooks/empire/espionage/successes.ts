/** Plots that have succeeded, while the GM decides what they do. */
import { choice, decisions, optional, phrase, prose, reference, table } from '../../../engine';
import { name, term, tokenise, whole, words } from '../../../engine';
import type { Decision, Lexicon, RowOf, Text, Turn, Value } from '../../../engine';
import { decisionColumn } from '../diplomacy/pending';
import { armyHeader } from '../tables/armies';
import { characters } from '../tables/characters';
import { factionHeader, regionHeader } from '../tables/columns';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { askForStory, SYSTEMS } from '../tables/systems';
import { PLOTS, type PlotKind } from './kinds';

export interface Plot {
  readonly faction: string;
  readonly victim: string;
  readonly plot: PlotKind;
  /** As the player wrote it. It may name nothing that exists. */
  readonly target: string;
}

const asUnderstood = words(
  'The one that the target names, if any. Correct it before the next turn.',
);

export const plots = table({
  id: 'empire.plots',
  name: term('Plots'),
  about: words('Plots that have succeeded and wait in the Decisions tab. For the GM alone.'),
  key: ['decision'],
  hidden: 'when empty',
  system: SYSTEMS.espionage,
  columns: {
    decision: { ...decisionColumn, kind: name() },
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whose plot it is.'),
    },
    victim: { kind: reference(factions), header: term('Victim'), note: words('Against whom.') },
    plot: {
      kind: choice(PLOTS),
      header: term('Plot'),
      note: words('Of what kind.', { context: 'plot' }),
    },
    target: { kind: prose(), header: term('Target'), note: words('In the player’s words.') },
    region: { kind: optional(reference(regions)), header: regionHeader, note: asUnderstood },
    character: {
      kind: optional(reference(characters)),
      header: characters.columns.character.header,
      note: asUnderstood,
    },
    army: { kind: optional(whole({ least: 1 })), header: armyHeader, note: asUnderstood },
  },
});
export type Success = RowOf<typeof plots>;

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
