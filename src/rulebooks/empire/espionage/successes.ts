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
  'Как понята цель, если понята. Исправьте до следующего хода.',
  '목표가 가리키는 대상. 틀렸으면 다음 턴 전에 고치세요.',
  'Ce que désigne la cible, s’il y a lieu. Corrigez avant le tour suivant.',
);

export const plots = table({
  id: 'empire.plots',
  name: term('Plots', 'Заговоры', '음모', 'Complots'),
  about: words(
    'Plots that have succeeded and wait in the Decisions tab. For the GM alone.',
    'Удавшиеся заговоры, которые ждут на листе «Решения». Только для ведущего.',
    '성공하여 결정 탭에서 기다리는 음모. GM만 봅니다.',
    'Les complots réussis, en attente dans l’onglet Décisions. Pour le MJ seul.',
  ),
  key: ['decision'],
  hidden: 'when empty',
  system: SYSTEMS.espionage,
  columns: {
    decision: { ...decisionColumn, kind: name() },
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whose plot it is.', 'Чей это заговор.', '음모를 꾸민 세력.', 'Qui complote.'),
    },
    victim: {
      kind: reference(factions),
      header: term('Victim', 'Жертва', '대상 세력', 'Victime'),
      note: words('Against whom.', 'Против кого.', '음모를 당한 세력.', 'Contre qui.'),
    },
    plot: {
      kind: choice(PLOTS),
      header: term('Plot', 'Заговор', '음모', 'Complot'),
      note: words('Of what kind.', 'Какого рода.', '음모의 종류.', 'De quelle sorte.'),
    },
    target: {
      kind: prose(),
      header: term('Target', 'Цель', '목표', 'Cible'),
      note: words(
        'In the player’s words.',
        'Словами игрока.',
        '플레이어가 쓴 그대로.',
        'Dans les mots du joueur.',
      ),
    },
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

const aimed = phrase(
  '{plot} (“{target}”)',
  '{plot} («{target}»)',
  '{plot}(“{target}”)',
  '{plot} (« {target} »)',
);

export function plotInWords({ plot, target }: Plot): Text {
  return target ? aimed({ plot: PLOTS[plot], target }) : PLOTS[plot];
}

const succeeded = phrase(
  'A plot of {faction} against {victim} succeeds: {plot}. {question}',
  'Заговор державы {faction} против державы {victim} удался: {plot}. {question}',
  '{victim}에 대한 {faction}의 음모가 성공했습니다: {plot}. {question}',
  'Un complot de {faction} contre {victim} réussit : {plot}. {question}',
);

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
