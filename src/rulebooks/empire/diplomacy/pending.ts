/** Business that waits for an answer, from a player or from the GM. */
import { decisions, houseRule, name, optional, term, whole, words } from '../../../engine';
import type { Column, Turn } from '../../../engine';
import { DIPLOMACY } from './relations';

/** Ties a row to its decision, so that a faction can be renamed while that is open. */
export const decisionColumn = {
  kind: optional(name()),
  header: term('Decision', 'Решение', '결정', 'Décision'),
  note: words(
    'Its subject in the Decisions tab. Leave it as it is.',
    'Предмет на листе «Решения». Не меняйте.',
    '결정 탭에서의 대상. 그대로 두세요.',
    'Son objet dans l’onglet Décisions. N’y touchez pas.',
  ),
  role: 'result',
} as const satisfies Column;

export function withdraw(turn: Turn, rule: string, subject: string | null): void {
  const open = subject !== null && turn.find(decisions, rule, subject);
  if (open) turn.remove(decisions, open);
}

export const lastTurnColumn = {
  kind: optional(whole({ least: 0 })),
  header: term('Last turn', 'Последний ход', '기한 턴', 'Dernier tour'),
  note: words(
    'The last in which a player can answer. What waits for the GM does not lapse.',
    'Последний ход, когда игрок может ответить. То, что ждёт ведущего, не истекает.',
    '플레이어가 답할 수 있는 마지막 턴. GM의 답을 기다리는 동안은 만료되지 않습니다.',
    'Le dernier où un joueur peut répondre. Ce qui attend le MJ n’expire pas.',
  ),
  audience: 'owner',
  role: 'state',
} as const satisfies Column;

export const turnsToAnswer = houseRule({
  id: `${DIPLOMACY}.turns-to-answer`,
  kind: whole({ least: 1 }),
  default: 2,
  source: 'turnwright',
  meaning: words(
    'The turns that a player has to answer an offer, or to pay for a request.',
    'Сколько ходов у игрока, чтобы ответить на предложение или оплатить просьбу.',
    '플레이어가 제안에 답하거나 요청의 비용을 낼 수 있는 턴 수.',
    'Les tours dont un joueur dispose pour répondre à une offre, ou payer une requête.',
  ),
});
