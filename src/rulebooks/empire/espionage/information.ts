/** A plot for one piece of information. The victim never hears of one that succeeds. */
import { decision, glossary, only, phrase, prose, say, words, type Turn } from '../../../engine';
import { dossier, TOPICS } from '../diplomacy/dossier';
import { drawTopic } from './spies';
import { mentioned, putToGm, takeUp, type Plot } from './successes';

export const INFORMATION = 'empire/plot-information';

const topics = glossary(TOPICS);

const question = words(
  'What do its spies learn? They are told your answer word for word.',
  'Что узнают шпионы? Ваш ответ будет передан им дословно.',
  '첩보원이 무엇을 알아냅니까? 답은 그대로 전달됩니다.',
  'Qu’apprennent ses espions ? Votre réponse leur est transmise mot pour mot.',
);
const learnt = phrase(
  'Your network in {victim} reports. {answer}',
  'Ваша сеть в державе {victim} доносит. {answer}',
  '{victim}의 첩보망에서 온 보고. {answer}',
  'Votre réseau chez {victim} fait son rapport. {answer}',
);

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
