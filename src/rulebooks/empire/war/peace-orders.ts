/** Offers and answers are only noted here. `negotiate` weighs them all together. */
import { noteList, order, reject, slot, term, words } from '../../../engine';
import type { Slot, Term, Turn } from '../../../engine';
import { accept, decline } from '../diplomacy/offers';
import { factionSlot } from '../shared/slots';
import { regions } from '../tables/regions';
import { atWar, WAR } from '../tables/wars';
import * as texts from './peace-texts';
import { faultInFunds, faultInLand, peaceOffers, termsInWords } from './terms';
import type { PeaceOffer, PeaceTerms } from './terms';

export const proposed = noteList<PeaceTerms>();
export const replies = noteList<{ readonly offer: PeaceOffer; readonly accepted: boolean }>();

const AND = ['and', 'и', 'et', '및'];

/** `Oakvale and Fenwick`. */
function regionsSlot(): Slot<readonly string[]> {
  const one = slot.named(regions, words('REGIONS'));
  const match: Slot<readonly string[]>['match'] = (tokens, at, scope) =>
    one.match(tokens, at, scope).flatMap((first) => {
      const next = first.end + Number(AND.includes(tokens[first.end]?.word ?? ''));
      const longer = match(tokens, next, scope);
      return [
        ...longer.map((rest) => ({ ...rest, value: [first.value, ...rest.value] })),
        { ...first, value: [first.value] },
      ];
    });
  return { ...one, match, write: (names) => names.join(' ') };
}

const someRegion = words('Stonehaven');
const land = (by: Term) => slot.maybe(slot.introduced(by, regionsSlot(), someRegion));
const funds = (by: Term) => slot.maybe(slot.introduced(by, slot.count(words('N')), () => '100'));

export const offerPeace = order({
  rule: WAR,
  verb: term('offer peace', { also: 'peace, make peace' }),
  help: words(
    'Offers an enemy peace, with any regions and funds that change hands. It replaces your last offer.',
  ),
  example: words('offer peace to Anatolin taking Stonehaven demanding 100'),
  slots: {
    other: factionSlot(),
    taking: land(term('taking', { also: 'take' })),
    giving: land(term('giving', { also: 'give, ceding' })),
    demanding: funds(term('demanding', { also: 'demand' })),
    paying: funds(term('paying', { also: 'pay' })),
  },
  apply(turn, { taking, giving, ...rest }, { side }) {
    const terms = { ...rest, faction: side, taking: taking ?? [], giving: giving ?? [] };
    if (!atWar(turn, side, terms.other)) return reject(texts.notAtWar(terms));
    const fault = faultInLand(turn, terms) ?? faultInFunds(turn, terms, side);
    if (fault) return reject(fault);
    turn.note(proposed, terms);
    return texts.sent({ terms: termsInWords(terms) });
  },
});

const replySlots = {
  peace: slot.keyword({ peace: term('peace') }, words('peace')),
  other: factionSlot(),
};

function reply(turn: Turn, side: string, other: string, accepted: boolean) {
  const offer = turn.find(peaceOffers, other, side);
  if (!offer || !atWar(turn, side, other)) return reject(texts.noOffer({ other }));
  const fault = accepted && (faultInLand(turn, offer) ?? faultInFunds(turn, offer, side));
  if (fault) return reject(fault);
  turn.note(replies, { offer, accepted });
  return texts.answered;
}

export const acceptPeace = order({
  rule: WAR,
  verb: accept.verb,
  help: words('Ends a war on the terms that were offered to you.'),
  example: words('accept peace with Anatolin'),
  slots: replySlots,
  inKorean: ['other', 'peace'],
  apply: (turn, { other }, { side }) => reply(turn, side, other, true),
});

export const declinePeace = order({
  rule: WAR,
  verb: decline.verb,
  help: words('Turns down a peace that was offered to you.'),
  example: words('decline peace with Anatolin'),
  slots: replySlots,
  inKorean: ['other', 'peace'],
  apply: (turn, { other }, { side }) => reply(turn, side, other, false),
});
