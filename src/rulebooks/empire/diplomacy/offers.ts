/** A treaty is offered and paid for; a player answers by order, and the GM by a decision. */
import { choice, decision, houseRule, inEveryLanguage, isPlayed, noteList } from '../../../engine';
import { only, order, reject, Rejection, say, slot } from '../../../engine';
import { sum, term, whole, words } from '../../../engine';
import type { Order, Text, Turn } from '../../../engine';
import { realmIn } from '../shared/realm';
import { factionSlot } from '../shared/slots';
import { askForStory } from '../tables/systems';
import { TREATIES, treatyBetween, type TreatyKind } from '../tables/treaties';
import { atWar } from '../tables/wars';
import { opinionOf } from './diplomats';
import { offers, type Offer } from './offer-table';
import * as texts from './offer-texts';
import { turnsToAnswer, withdraw } from './pending';
import { DIPLOMACY, mixSlot, payFor, pointsRule } from './relations';
import { covers, sign, treatySlot } from './treaties';

export const offer = order({
  rule: DIPLOMACY,
  verb: term('offer'),
  help: words(
    'Offers a treaty. Relation points are spent first, unless you name the diplomatic points to pay.',
  ),
  example: words('offer alliance to Anatolin'),
  slots: { treaty: treatySlot(), other: factionSlot(), mix: mixSlot() },
  inKorean: ['other', 'treaty', 'mix'],
  apply(turn, { treaty, other, mix }, { side }) {
    if (atWar(turn, side, other)) return reject(texts.enemies({ other }));
    const inForce = agreed(turn, side, other).find((each) => covers(each, treaty));
    if (inForce) {
      return reject(texts.inForce({ other, treaty: TREATIES[inForce] }));
    }
    const theirs = received(turn, side, other).find((made) => made.treaty === treaty);
    if (theirs) return reply(turn, theirs, true);
    if (turn.find(offers, side, other, treaty)) return reject(texts.repeated({ other }));
    const cause = { rule: DIPLOMACY, working: texts.offering({ other, treaty: TREATIES[treaty] }) };
    const refused = payFor(turn, { side, other, mix }, turn.rule(OFFER_COSTS[treaty]), cause);
    if (refused) return refused;
    turn.note(onTheRoad, turn.insert(offers, { faction: side, other, treaty }));
    return texts.sent;
  },
});

const named = (made: Offer) => ({ ...made, treaty: TREATIES[made.treaty] });

function close(turn: Turn, made: Offer): void {
  withdraw(turn, DIPLOMACY, made.decision);
  turn.remove(offers, made);
}

function answer(turn: Turn, made: Offer, accepted: boolean): void {
  close(turn, made);
  if (accepted && !atWar(turn, made.faction, made.other))
    sign(turn, made.faction, made.other, made.treaty);
  else turn.tell(DIPLOMACY, texts.declined(named(made)), only(made.faction, made.other));
}

/** This turn's offers are still on the road: nobody answers one, or learns of it by trying. */
const onTheRoad = noteList<Offer>();

/** They take effect after all orders, so that it does not matter whose were carried out first. */
const replies = noteList<{ made: Offer; accepted: boolean }>();

function reply(turn: Turn, made: Offer, accepted: boolean): Text {
  turn.note(replies, { made, accepted });
  return accepted ? texts.accepted : texts.turnedDown;
}

/** The treaties that a side has with another, or has just accepted from it. */
function agreed(turn: Turn, side: string, other: string): TreatyKind[] {
  const justNow = turn
    .notes(replies)
    .flatMap(({ made, accepted }) =>
      accepted && made.faction === other && made.other === side ? made : [],
    );
  return [treatyBetween(turn, side, other) ?? [], justNow].flat().map(({ treaty }) => treaty);
}

function received(turn: Turn, side: string, from: string): Offer[] {
  return turn
    .where(offers, 'other', side)
    .filter((made) => made.faction === from && !turn.notes(onTheRoad).includes(made))
    .filter((made) => !turn.notes(replies).some((each) => each.made === made));
}

function meant(turn: Turn, side: string, other: string, treaty: TreatyKind | null) {
  if (atWar(turn, side, other)) return reject(texts.enemies({ other }));
  const [made, ...more] = received(turn, side, other).filter(
    (each) => each.treaty === (treaty ?? each.treaty),
  );
  if (!made) return reject(texts.noOffer({ other }));
  return more.length ? reject(texts.whichOffer({ other })) : made;
}

function replyOrder(accepted: boolean, wording: Pick<Order, 'verb' | 'help' | 'example'>) {
  return order({
    rule: DIPLOMACY,
    ...wording,
    slots: { treaty: slot.maybe(treatySlot()), other: factionSlot() },
    inKorean: ['other', 'treaty'],
    apply(turn, { treaty, other }, { side }) {
      const made = meant(turn, side, other, treaty);
      return made instanceof Rejection ? made : reply(turn, made, accepted);
    },
  });
}

export const accept = replyOrder(true, {
  verb: term('accept', { context: 'verb' }),
  help: words('Accepts a treaty that was offered to you, free of charge.'),
  example: words('accept alliance with Anatolin'),
});

export const decline = replyOrder(false, {
  verb: term('decline', { context: 'verb', also: 'refuse' }),
  help: words('Turns down a treaty that was offered to you.'),
  example: words('decline alliance with Anatolin'),
});

export const gmAnswers = decision({
  rule: DIPLOMACY,
  answer: choice(texts.ANSWERS),
  unanswered: 'suggestion',
  settle(turn, { answer: given, subject }) {
    const [made] = turn.where(offers, 'decision', subject);
    if (made) answer(turn, made, given === 'yes');
  },
});

function askGm(turn: Turn, made: Offer): void {
  const opinion = opinionOf(realmIn(turn, made.faction), made.other);
  const needed = turn.rule(OPINION_NEEDED[made.treaty]);
  const subject =
    made.decision ?? say(sum('{faction} → {other}: {treaty}', named(made)), turn.language);
  turn.set(offers, made, { decision: subject, lastTurn: null });
  askForStory(turn, gmAnswers, {
    subject,
    side: made.other,
    question: texts.question({ ...named(made), opinion, needed }),
    suggested: opinion >= needed ? 'yes' : 'no',
  });
}

function askPlayer(turn: Turn, made: Offer): void {
  const lastTurn = made.lastTurn ?? turn.turn + turn.rule(turnsToAnswer);
  if (lastTurn <= turn.turn) {
    close(turn, made);
    turn.tell(DIPLOMACY, texts.lapsed(named(made)), only(made.faction, made.other));
    return;
  }
  // The GM may have been asked before the faction had a player.
  withdraw(turn, DIPLOMACY, made.decision);
  turn.set(offers, made, { lastTurn, decision: null });
  turn.tell(DIPLOMACY, texts.awaits({ ...named(made), lastTurn }), only(made.other));
}

export function dropOffersToEnemies(turn: Turn): void {
  for (const made of turn.rows(offers)) {
    if (atWar(turn, made.faction, made.other)) close(turn, made);
  }
}

/** Offers that cross are agreed. The others are put to whoever answers for the faction. */
export function deliverOffers(turn: Turn): void {
  for (const { made, accepted } of turn.notes(replies)) answer(turn, made, accepted);
  dropOffersToEnemies(turn);
  for (const { faction, other, treaty } of turn.rows(offers)) {
    if (turn.find(offers, other, faction, treaty)) sign(turn, faction, other, treaty);
  }
  for (const made of [...turn.rows(offers)]) {
    if (covers(treatyBetween(turn, made.faction, made.other)?.treaty, made.treaty))
      close(turn, made);
    else if (isPlayed(turn, made.other)) askPlayer(turn, made);
    else askGm(turn, made);
  }
}

export const OFFER_COSTS = {
  pact: pointsRule('pact', 50, TREATIES.pact),
  alliance: pointsRule('alliance', 100, TREATIES.alliance),
};

function opinionRule(treaty: TreatyKind, opinion: number) {
  return houseRule({
    id: `${DIPLOMACY}.${treaty}-opinion`,
    kind: whole(),
    default: opinion,
    source: 'turnwright',
    meaning: inEveryLanguage(texts.opinionNeeded({ treaty: TREATIES[treaty] })),
  });
}

export const OPINION_NEEDED = {
  pact: opinionRule('pact', 5),
  alliance: opinionRule('alliance', 35),
};
