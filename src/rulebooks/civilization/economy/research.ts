import { exact, joined, noteList, only, order, phrase, reject, slot } from '../../../engine';
import { sum, term, words, type Amount, type Exact, type Turn } from '../../../engine';
import { noCounterpart } from '../diplomacy/diplomacy';
import { openingOf, receipt, spend } from '../shared/budget';
import { bonusesOf, knownBy, realmOf } from '../shared/realm';
import { nationSlot } from '../shared/slots';
import { giftStanding, pointsPerResource } from '../tables/house-rules';
import { nations } from '../tables/nations';
import { relationBetween } from '../tables/relations';
import { knowledge, technologies } from '../tables/technologies';
import { needsFirst } from './build';

const [RESEARCH, GIFT] = ['civilization/research', 'civilization/gift'];

const alreadyKnown = phrase(
  'You already know {technology}.',
  'Технология «{technology}» у вас уже есть.',
  '이미 {technology:을/를} 알고 있습니다.',
  'Vous connaissez déjà : {technology}.',
);
const notKnown = phrase(
  'You do not know {technology}.',
  'У вас нет технологии «{technology}».',
  '{technology:을/를} 알지 못합니다.',
  'Vous ne connaissez pas : {technology}.',
);
const nothingToSpend = words(
  'That buys no research points.',
  'Это не даёт ни одного очка исследования.',
  '얻을 수 있는 연구 점수가 없습니다.',
  'Cela n’achète aucun point de recherche.',
);
const learnt = words(
  'Researched.',
  'Технология изучена.',
  '연구를 마쳤습니다.',
  'Découverte faite.',
);
const underWay = phrase(
  'Points so far: {spent} of {cost}.',
  'Набрано очков: {spent} из {cost}.',
  '지금까지 {cost}점 중 {spent}점.',
  'Points acquis : {spent} sur {cost}.',
);
const notAPartner = phrase(
  'A gift needs trade with {other} that is running, and has stood for {turns} {turns|turn|turns}.',
  'Для подарка нужна действующая торговля со страной «{other}» сроком не меньше {turns} {turns|хода|ходов|ходов}.',
  '선물하려면 {other:와/과}의 무역이 {turns}턴 이상 이어지고 있어야 합니다.',
  'Un don demande un commerce actif avec {other}, depuis {turns} {turns|tour|tours} au moins.',
);
const alreadyGiven = words(
  'You have just given that.',
  'Вы только что это подарили.',
  '방금 선물한 기술입니다.',
  'Vous venez de la donner.',
);
const gives = phrase(
  '{side} gives {technology} to {other}.',
  'Страна «{side}» дарит стране «{other}» технологию «{technology}».',
  '{side:이/가} {other}에 {technology:을/를} 선물합니다.',
  '{side} donne à {other} la technologie {technology}.',
);

const technologySlot = slot.named(
  technologies,
  words('TECHNOLOGY', 'ТЕХНОЛОГИЯ', '기술', 'TECHNOLOGIE'),
);

export const research = order({
  rule: RESEARCH,
  verb: term('research', 'изучить', '연구', 'rechercher', 'изучаю, исследовать, исследую, étudier'),
  help: words(
    'Spends points in hand, then resource, on a technology: at most the amount, or else all that it takes.',
    'Тратит на технологию запас очков, затем ресурс: не больше указанного, а без числа — сколько нужно.',
    '보유 점수, 이어서 자원을 기술에 씁니다. 양을 적으면 그만큼까지, 아니면 필요한 만큼 씁니다.',
    'Consacre à une technologie les points en réserve, puis de la ressource : au plus le montant, sinon tout ce qu’il faut.',
  ),
  example: words(
    'research Writing 10',
    'изучить письменность 10',
    '문자 10 연구',
    'rechercher Écriture 10',
  ),
  slots: {
    technology: technologySlot,
    amount: slot.maybe(
      slot.amount(words('RESOURCE', 'РЕСУРС', '자원', 'RESSOURCE'), {
        units: ['resource', 'ресурс', 'р', '자원', 'ressource'],
      }),
    ),
  },
  apply(turn, { technology, amount }, { side }) {
    const [realm, nation] = [realmOf(turn, side), turn.get(nations, side)];
    const { cost, needs } = turn.get(technologies, technology);
    const known = knownBy(realm);
    if (known.has(technology)) return reject(alreadyKnown({ technology }));
    const lacking = needs.filter((each) => !known.has(each));
    if (lacking.length) return reject(needsFirst({ technology: joined(lacking) }));

    const row =
      turn.find(knowledge, side, technology) ??
      turn.insert(knowledge, { nation: side, technology, progress: 'begun' });
    const missing = exact(cost).minus(row.spent).atLeast(0);
    const banked = missing.atMost(nation.points);
    const science = bonusesOf(realm)('science');
    const rate = science.on(turn.rule(pointsPerResource));
    const outlay = rate.above(0)
      ? missing
          .minus(banked)
          .over(rate)
          .atMost(typeof amount === 'number' ? amount : nation.resource)
      : exact(0);
    const points = banked.plus(outlay.times(rate));
    if (points.equals(0) && missing.above(0)) return reject(nothingToSpend);

    const cause = { rule: RESEARCH, working: () => technology };
    const refusal = spend(turn, side, outlay, cause);
    if (refusal) return refusal;
    turn.add(nations, nation, 'points', banked.negated(), cause);
    const each = science.working(sum('{base}', { base: turn.rule(pointsPerResource) }));
    const working = sum('{banked} + {outlay} x ({each})', { banked, outlay, each });
    turn.add(knowledge, row, 'spent', points, { rule: RESEARCH, working });
    const isDone = !points.below(missing);
    if (isDone) turn.set(knowledge, row, { progress: 'researched' });
    const progress = isDone ? learnt : underWay({ spent: row.spent, cost });
    return joined([progress, receipt(turn, side, outlay)], ' ');
  },
});

/** A penalty to science makes a gift dearer, up to a hundred times. */
export const giftCost = (points: number, science: Amount): Exact =>
  exact(points).over(exact(science).plus(1).atLeast(0.01));

const gifts = noteList<{ side: string; other: string; technology: string }>();

export const gift = order({
  rule: GIFT,
  verb: term('gift', 'подарить', '선물', 'donner', 'give, дарю, передать, offrir'),
  help: words(
    'Gives a technology to a trading partner. It is paid for even if they knew it, since their research is secret.',
    'Дарит технологию торговому партнёру. Платить придётся, даже если она у него есть: исследования тайные.',
    '무역 상대에게 기술을 선물합니다. 연구는 비밀이므로 상대가 이미 알아도 값을 치릅니다.',
    'Donne une technologie à un partenaire. Elle se paie même s’il la connaissait, car sa recherche est secrète.',
  ),
  example: words(
    'gift Writing to Egypt',
    'подарить письменность Египту',
    '이집트에 문자 선물',
    'donner l’Écriture à l’Égypte',
  ),
  slots: { technology: technologySlot, nation: nationSlot },
  inKorean: ['nation', 'technology'],
  apply(turn, { technology, nation: other }, { side }) {
    const refusal = noCounterpart(turn, side, other);
    if (refusal) return refusal;
    const row = turn.find(knowledge, side, technology);
    if (!row || row.progress === 'begun') return reject(notKnown({ technology }));
    const turns = turn.rule(giftStanding);
    const since = relationBetween(turn, side, other)?.since ?? turn.turn;
    if (!openingOf(turn, side)?.partners.includes(other) || turn.turn - since < turns) {
      return reject(notAPartner({ other, turns }));
    }
    const given = turn.notes(gifts).filter((each) => each.side === side && each.other === other);
    if (given.some((each) => each.technology === technology)) return reject(alreadyGiven);

    const isOwnWork = row.progress === 'researched' && row.spent > 0;
    const points = isOwnWork ? row.spent : turn.get(technologies, technology).cost;
    const science = openingOf(turn, other)?.science ?? 0;
    const cost = giftCost(points, science);
    const working = sum('{points} / (1 + {science:%})', { points, science });
    turn.note(gifts, { side, other, technology });
    return spend(turn, side, cost, { rule: GIFT, working }) ?? receipt(turn, side, cost);
  },
});

export function receive(turn: Turn, nation: string, technology: string): void {
  const row = turn.find(knowledge, nation, technology);
  if (!row) turn.insert(knowledge, { nation, technology, progress: 'received' });
  else if (row.progress === 'begun') turn.set(knowledge, row, { progress: 'received' });
}

export function deliverGifts(turn: Turn): void {
  for (const given of turn.notes(gifts)) {
    receive(turn, given.other, given.technology);
    turn.tell(GIFT, gives(given), only(given.side, given.other));
  }
}
