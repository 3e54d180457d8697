/** Orders only note what a nation wants. All are settled together, so none gains by going first. */
import { holdingsOf, noteList, only, order, reject, sum, term, words } from '../../../engine';
import type { Given, Rejection, Text, Turn } from '../../../engine';
import { hasLand, openingOf } from '../shared/budget';
import { nationSlot } from '../shared/slots';
import { warStopsTrade } from '../shared/trade';
import { brokenTradeUnrest, warUnrest } from '../tables/house-rules';
import { nations } from '../tables/nations';
import { atWar, offers, OFFERS, relationBetween, relations } from '../tables/relations';
import * as texts from './texts';

const [TRADE, WAR] = ['civilization/trade', 'civilization/war'];

interface Overture extends Given {
  readonly other: string;
  readonly wish: 'trade' | 'peace' | 'break' | 'war';
}

const overtures = noteList<Overture>();

/** A nation can act on its own declaration at once. Its enemy learns of it with the report. */
export const hasDeclared = (turn: Turn, side: string, other: string): boolean =>
  turn
    .notes(overtures)
    .some((each) => each.wish === 'war' && each.side === side && each.other === other);

export function noCounterpart(turn: Turn, side: string, other: string): Rejection | undefined {
  if (other === side) return reject(texts.yourself);
  return hasLand(turn, other) ? undefined : reject(texts.hasFallen({ other }));
}

function wishing(
  wish: Overture['wish'],
  obstacle: (turn: Turn, side: string, other: string) => Text | false,
) {
  return {
    slots: { nation: nationSlot },
    apply(turn: Turn, { nation: other }: { nation: string }, given: Given): Text | Rejection {
      const { side } = given;
      const refusal = noCounterpart(turn, side, other);
      if (refusal) return refusal;
      if (turn.notes(overtures).some((each) => each.side === side && each.other === other)) {
        return reject(texts.oneATurn({ other }));
      }
      const reason = obstacle(turn, side, other);
      if (reason) return reject(reason);
      turn.note(overtures, { ...given, other, wish });
      return wish === 'trade' || wish === 'peace' ? texts.offered({ other }) : texts.done;
    },
  };
}

export const offerTrade = order({
  rule: TRADE,
  verb: term('offer trade', { also: 'trade, accept trade' }),
  help: words(
    'Offers trade, or accepts it. It begins once both have given this order, at most a turn apart.',
  ),
  example: words('offer trade to Egypt'),
  ...wishing('trade', (turn, side, other) => {
    const state = relationBetween(turn, side, other)?.state;
    if (state) return (state === 'war' ? texts.isAtWar : texts.isTrading)({ other });
    const realm = holdingsOf(turn, side);
    if (warStopsTrade(realm, side) || warStopsTrade(realm, other)) return texts.anyWar;
    return !openingOf(turn, side)?.linked.has(other) && texts.notLinked({ other });
  }),
});

export const endTrade = order({
  rule: TRADE,
  verb: term('end trade', { also: 'stop trade, break trade' }),
  help: words('Breaks off trade, at the price of some unrest.'),
  example: words('end trade with Egypt'),
  ...wishing(
    'break',
    (turn, side, other) =>
      relationBetween(turn, side, other)?.state !== 'trade' && texts.notTrading({ other }),
  ),
});

export const declareWar = order({
  rule: WAR,
  verb: term('declare war'),
  help: words(
    'Starts a war, at the price of some unrest. This turn’s moves may already enter that nation’s land.',
  ),
  example: words('declare war on Egypt'),
  // So that it does not matter whether a player lists the invasion before it or after.
  first: true,
  ...wishing('war', (turn, side, other) => atWar(turn, side, other) && texts.isAtWar({ other })),
});

export const offerPeace = order({
  rule: WAR,
  verb: term('offer peace', { also: 'accept peace, make peace' }),
  help: words(
    'Offers peace, or accepts it. The war ends once both have given this order, at most a turn apart.',
  ),
  example: words('offer peace to Egypt'),
  ...wishing(
    'peace',
    (turn, side, other) => !atWar(turn, side, other) && texts.notAtWar({ other }),
  ),
});

export function settleDiplomacy(turn: Turn): void {
  const all = turn.notes(overtures);
  const ruptures = all.filter(({ wish }) => wish === 'war' || wish === 'break');
  for (const each of ruptures) angerPeople(turn, each);
  for (const each of ruptures) breakWith(turn, each);

  const waiting = turn.rows(offers);
  for (const row of waiting) turn.remove(offers, row);
  for (const { side, other, wish, conclude } of all) {
    if (wish !== 'trade' && wish !== 'peace') continue;
    const answer = all.find((each) => each.side === other && each.other === side)?.wish;
    const isAgreed =
      answer === wish ||
      waiting.some(({ to, from, offer }) => to === side && from === other && offer === wish);
    if (answer === 'war') {
      conclude(texts.isAtWar({ other }));
    } else if (isAgreed) {
      agree(turn, side, other, wish);
      conclude(texts.agreed);
    } else {
      turn.insert(offers, { to: other, from: side, offer: wish });
      const text = texts.offers({ side, other, offer: OFFERS[wish] });
      turn.tell(wish === 'trade' ? TRADE : WAR, text, only(side, other));
    }
  }
}

/** A declaration against a trading partner breaks off the trade as well. */
function angerPeople(turn: Turn, { side, other, wish }: Overture): void {
  const wasTrading = relationBetween(turn, side, other)?.state === 'trade';
  const raise = (by: number, why: Text) => {
    const cause = { rule: 'civilization/unrest', working: sum('{by} [{why}]', { by, why }) };
    turn.add(nations, turn.get(nations, side), 'unrest', by, cause);
  };
  if (wasTrading) raise(turn.rule(brokenTradeUnrest), endTrade.verb);
  if (wish === 'war') raise(turn.rule(warUnrest), declareWar.verb);
}

function breakWith(turn: Turn, { side, other, wish }: Overture): void {
  const relation = relationBetween(turn, side, other);
  if (relation?.state === 'trade') turn.remove(relations, relation);
  if (wish === 'war' && relation?.state !== 'war') {
    turn.insert(relations, { nation: side, other, state: 'war', since: turn.turn });
  }
  if (wish === 'war') turn.tell(WAR, texts.declares({ side, other }), 'public');
  else turn.tell(TRADE, texts.breaksOff({ side, other }), 'public');
}

/** Where both gave the order in one turn, the second finds it done. */
function agree(turn: Turn, side: string, other: string, wish: 'trade' | 'peace'): void {
  const relation = relationBetween(turn, side, other);
  if (wish === 'trade' && !relation) {
    turn.insert(relations, { nation: side, other, state: 'trade', since: turn.turn });
    turn.tell(TRADE, texts.beginTrade({ side, other }), 'public');
  } else if (wish === 'peace' && relation) {
    turn.remove(relations, relation);
    turn.tell(WAR, texts.makePeace({ side, other }), 'public');
  }
}
