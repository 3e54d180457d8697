/** A plot for one piece of information. The victim never hears of one that succeeds. */
import { decision, glossary, only, phrase, prose, say, words, type Turn } from '../../../engine';
import { dossier, TOPICS } from '../diplomacy/dossier';
import type { Plot } from './plot-table';
import { drawTopic } from './spies';
import { mentioned, putToGm, takeUp } from './successes';

export const INFORMATION = 'empire/plot-information';

const topics = glossary(TOPICS);

const question = words('What do its spies learn? They are told your answer word for word.');
const learnt = phrase('Your network in {victim} reports. {answer}');

export const gmInforms = decision({
  rule: INFORMATION,
  answer: prose(),
  unanswered: 'suggestion',
  settle(turn, { answer, subject }) {
    const plot = takeUp(turn, subject);
    if (plot) turn.tell(INFORMATION, learnt({ ...plot, answer }), only(plot.faction));
  },
});

export function gatherInformation(turn: Turn, plot: Plot): void {
  const { faction, victim, target } = plot;
  const topic = mentioned(topics(), target)[0] ?? drawTopic(turn, INFORMATION, faction, victim);
  const suggested = say(dossier(turn, victim, topic), turn.language);
  putToGm(turn, gmInforms, plot, { question, suggested });
}
