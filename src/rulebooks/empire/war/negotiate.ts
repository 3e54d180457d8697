/** A turn's answers come before its new offers, so nobody accepts terms that they have not read. */
import { choice, decision, holdingsOf, isPlayed, only, type Turn } from '../../../engine';
import { ANSWERS } from '../diplomacy/offer-texts';
import { turnsToAnswer, withdraw } from '../diplomacy/pending';
import { askForStory } from '../tables/systems';
import { atWar, WAR } from '../tables/wars';
import { fallThrough, makePeace } from './peace';
import { proposed, replies } from './peace-orders';
import * as texts from './peace-texts';
import { agree, faultInFunds, isFair, peaceOffers, termsInWords, type PeaceOffer } from './terms';

export const gmMakesPeace = decision({
  rule: WAR,
  answer: choice(ANSWERS),
  unanswered: 'suggestion',
  settle(turn, { answer, subject }) {
    const [offer] = turn.where(peaceOffers, 'decision', subject);
    if (offer) turn.note(replies, { offer, accepted: answer === 'yes' });
  },
});

function close(turn: Turn, offer: PeaceOffer): void {
  withdraw(turn, WAR, offer.decision);
  turn.remove(peaceOffers, offer);
}

const isLive = (turn: Turn, { faction, other }: PeaceOffer) => atWar(turn, faction, other);
const audienceOf = ({ faction, other }: PeaceOffer) => only(faction, other);

/** A faction's last answer counts, so an order overrules a decision's suggestion. */
function hearReplies(turn: Turn): void {
  const answers = new Map(turn.notes(replies).map(({ offer, accepted }) => [offer, accepted]));
  const answered = turn.rows(peaceOffers).filter((offer) => answers.has(offer));
  const accepted = answered.filter((offer) => answers.get(offer));
  for (const offer of answered) {
    close(turn, offer);
    if (!isLive(turn, offer)) continue;
    const counter = accepted.find((it) => it.faction === offer.other && it.other === offer.faction);
    if (!answers.get(offer)) turn.tell(WAR, texts.declined(offer), audienceOf(offer));
    else if (!counter || agree(offer, counter)) makePeace(turn, offer);
    else if (offer.faction < offer.other) fallThrough(turn, offer, texts.atCrossPurposes);
  }
}

function postOffers(turn: Turn): void {
  for (const terms of turn.notes(proposed)) {
    const former = turn.find(peaceOffers, terms.faction, terms.other);
    if (former) close(turn, former);
    turn.insert(peaceOffers, terms);
  }
  for (const offer of turn.rows(peaceOffers)) {
    const counter = turn.find(peaceOffers, offer.other, offer.faction);
    if (!counter || !isLive(turn, offer) || !agree(offer, counter)) continue;
    close(turn, offer);
    close(turn, counter);
    makePeace(turn, offer);
  }
}

function askGm(turn: Turn, offer: PeaceOffer): void {
  const { faction, other } = offer;
  const subject = offer.decision ?? `${faction} → ${other}`;
  const fair = isFair(holdingsOf(turn, faction), offer) && !faultInFunds(turn, offer, other);
  turn.set(peaceOffers, offer, { decision: subject, lastTurn: null });
  askForStory(turn, gmMakesPeace, {
    subject,
    side: other,
    question: texts.question({ faction, other, terms: termsInWords(offer) }),
    suggested: fair ? 'yes' : 'no',
  });
}

function askPlayer(turn: Turn, offer: PeaceOffer): void {
  const { faction, other } = offer;
  const lastTurn = offer.lastTurn ?? turn.turn + turn.rule(turnsToAnswer);
  if (lastTurn <= turn.turn) {
    close(turn, offer);
    turn.tell(WAR, texts.lapsed({ faction, other }), audienceOf(offer));
    return;
  }
  withdraw(turn, WAR, offer.decision);
  turn.set(peaceOffers, offer, { lastTurn, decision: null });
  turn.tell(WAR, texts.awaits({ faction, lastTurn, terms: termsInWords(offer) }), only(other));
}

/** Offers that cross on the same terms are agreed. */
export function negotiate(turn: Turn): void {
  hearReplies(turn);
  postOffers(turn);
}

/** After the fighting, so that the suggestion rests on the map that the GM sees. */
export function deliverPeaceOffers(turn: Turn): void {
  for (const offer of turn.rows(peaceOffers)) {
    if (!isLive(turn, offer)) close(turn, offer);
    else if (isPlayed(turn, offer.other)) askPlayer(turn, offer);
    else askGm(turn, offer);
  }
}
