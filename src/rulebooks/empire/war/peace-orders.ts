/** Offers and answers are only noted here. `negotiate` weighs them all together. */
import { noteList, order, reject, slot, term, words } from '../../../engine';
import type { Slot, Term, Turn } from '../../../engine';
import { accept, decline } from '../diplomacy/offers';
import { factionSlot } from '../shared/slots';
import { regions } from '../tables/regions';
import { atWar, WAR } from '../tables/wars';
import * as texts from './peace-texts';
import { faultInFunds, faultInLand, peaceOffers, termsInWords } from './terms';
import type { PeaceOffer, Terms } from './terms';

export const proposed = noteList<Terms>();
export const replies = noteList<{ readonly offer: PeaceOffer; readonly accepted: boolean }>();

const AND = ['and', 'и', 'et', '및'];

/** `Oakvale and Fenwick`. */
function regionsSlot(): Slot<readonly string[]> {
  const one = slot.named(regions, words('REGIONS', 'РЕГИОНЫ', '지역', 'RÉGIONS'));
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

const someRegion = words('Stonehaven', 'Камнеморск', '바위항', 'Rocheport');
const land = (by: Term) => slot.maybe(slot.introduced(by, regionsSlot(), someRegion));
const funds = (by: Term) =>
  slot.maybe(slot.introduced(by, slot.count(words('N', 'N', 'N', 'N')), () => '100'));

export const offerPeace = order({
  rule: WAR,
  verb: term(
    'offer peace',
    'предложить мир',
    '강화 제의',
    'offrir la paix',
    'peace, make peace, мир, предлагаю мир, 강화 제안, 화평, paix, offrir paix, proposer la paix',
  ),
  help: words(
    'Offers an enemy peace, with any regions and funds that change hands. It replaces your last offer.',
    'Предлагает врагу мир; можно назвать регионы и выплаты. Заменяет прежнее предложение.',
    '적국에 강화를 제안합니다. 주고받을 지역과 자금을 적을 수 있으며, 이전 제안을 대신합니다.',
    'Offre la paix à un ennemi, avec les régions et les fonds qui changent de mains. Remplace votre dernière offre.',
  ),
  example: words(
    'offer peace to Anatolin taking Stonehaven demanding 100',
    'предложить мир Анатолину забрав Камнеморск требуя 100',
    '아나톨린에 획득 바위항 배상금 100 강화 제의',
    'offrir la paix à Anatolin prenant Rocheport exigeant 100',
  ),
  slots: {
    other: factionSlot(),
    taking: land(term('taking', 'забрав', '획득', 'prenant', 'take, забрать, en prenant')),
    giving: land(term('giving', 'отдав', '양도', 'donnant', 'give, ceding, отдать, en donnant')),
    demanding: funds(term('demanding', 'требуя', '배상금', 'exigeant', 'demand, en exigeant')),
    paying: funds(term('paying', 'заплатив', '지불', 'versant', 'pay, en versant, payant')),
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
  peace: slot.keyword(
    { peace: term('peace', 'мир', '강화', 'paix', '화평, la paix') },
    words('peace', 'мир', '강화', 'paix'),
  ),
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
  help: words(
    'Ends a war on the terms that were offered to you.',
    'Заканчивает войну на предложенных вам условиях.',
    '제안받은 조건으로 전쟁을 끝냅니다.',
    'Met fin à une guerre aux conditions qui vous ont été offertes.',
  ),
  example: words(
    'accept peace with Anatolin',
    'принять мир с Анатолином',
    '아나톨린과 강화 수락',
    'accepter paix avec Anatolin',
  ),
  slots: replySlots,
  inKorean: ['other', 'peace'],
  apply: (turn, { other }, { side }) => reply(turn, side, other, true),
});

export const declinePeace = order({
  rule: WAR,
  verb: decline.verb,
  help: words(
    'Turns down a peace that was offered to you.',
    'Отклоняет предложенный вам мир.',
    '제안받은 강화를 거절합니다.',
    'Refuse une paix qui vous a été offerte.',
  ),
  example: words(
    'decline peace with Anatolin',
    'отклонить мир с Анатолином',
    '아나톨린과 강화 거절',
    'refuser paix avec Anatolin',
  ),
  slots: replySlots,
  inKorean: ['other', 'peace'],
  apply: (turn, { other }, { side }) => reply(turn, side, other, false),
});
