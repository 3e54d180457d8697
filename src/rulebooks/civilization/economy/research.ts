import { exact, holdingsOf, joined, noteList, only, order } from '../../../engine';
import { phrase, reject, slot, sum, term, words } from '../../../engine';
import type { Amount, Exact, Turn } from '../../../engine';
import { noCounterpart } from '../diplomacy/diplomacy';
import { openingOf, receipt, spend } from '../shared/budget';
import { bonusesOf, knownBy } from '../shared/realm';
import { nationSlot } from '../shared/slots';
import { giftStanding, pointsPerResource } from '../tables/house-rules';
import { nations } from '../tables/nations';
import { relationBetween } from '../tables/relations';
import { knowledge, technologies } from '../tables/technologies';
import { needsFirst } from './build';

const [RESEARCH, GIFT] = ['civilization/research', 'civilization/gift'];

const alreadyKnown = phrase('You already know {technology}.');
const notKnown = phrase('You do not know {technology}.');
const nothingToSpend = words('That buys no research points.');
const learnt = words('Researched.');
const underWay = phrase('Points so far: {spent} of {cost}.');
const notAPartner = phrase(
  'A gift needs trade with {other} that is running, and has stood for {turns} {turns|turn|turns}.',
);
const alreadyGiven = words('You have just given that.');
const gives = phrase('{side} gives {technology} to {other}.');

const technologySlot = slot.named(technologies, words('TECHNOLOGY'));

export const research = order({
  rule: RESEARCH,
  verb: term('research'),
  help: words(
    'Spends points in hand, then resource, on a technology: at most the amount, or else all that it takes.',
  ),
  example: words('research Writing 10'),
  slots: {
    technology: technologySlot,
    amount: slot.maybe(
      slot.amount(words('RESOURCE'), {
        units: ['resource', 'ресурс', 'р', '자원', 'ressource'],
      }),
    ),
  },
  apply(turn, { technology, amount }, { side }) {
    const [realm, nation] = [holdingsOf(turn, side), turn.get(nations, side)];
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
  verb: term('gift', { also: 'give' }),
  help: words(
    'Gives a technology to a trading partner. It is paid for even if they knew it, since their research is secret.',
  ),
  example: words('gift Writing to Egypt'),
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
