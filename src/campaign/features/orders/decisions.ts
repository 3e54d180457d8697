import { decisions } from '../../../engine/common/decisions';
import { decisionOf, faultInAnswer } from '../../../engine/orders/decisions';
import { revised } from '../../../engine/tables/store';
import { say } from '../../../engine/text/language';
import { tidy } from '../../../engine/text/tokens';
import { worldOf, type World } from '../../../engine/world';
import { editRows } from '../../actions/edit';
import type { BetweenTurnsCalls, OpenDecision } from '../../protocol';
import { Refusal } from '../../refusal';
import { troubleOf, type Campaign } from '../../storage/campaign';
import * as texts from './texts';

export function openDecisions(world: World): OpenDecision[] {
  const { language } = world;
  return world.rows(decisions).map((row) => {
    const { rule, subject, question, suggested, answer } = row;
    const kind = decisionOf(world, row)?.answer;
    const choices = kind?.several ? [] : (kind?.choices ?? []);
    const otherwise = row.unanswered === 'wait' ? texts.staysOpen : texts.takesSuggestion(row);
    return {
      rule,
      subject,
      question,
      suggested,
      answer,
      choices: choices.map((choice) => choice[language]),
      otherwise: say(otherwise, language),
    };
  });
}

/** `campaign` must have been read under the lock. */
export function decide(campaign: Campaign, asked: BetweenTurnsCalls['decide']['request']): void {
  const world = worldOf(campaign.position, campaign.rulebooks);
  const row = world.find(decisions, asked.rule, asked.subject);
  const kind = row && decisionOf(world, row);
  if (!row || !kind) throw new Refusal(texts.noSuchDecision(asked));

  const answer = tidy(asked.answer);
  const text = answer && faultInAnswer(world, row, kind, answer);
  if (text) {
    const place = { table: decisions, row, column: 'answer' };
    throw new Refusal(texts.answerRefused, [troubleOf(campaign, { place, text })]);
  }
  if (answer !== row.answer) editRows(campaign, decisions, { changed: [revised(row, { answer })] });
}
