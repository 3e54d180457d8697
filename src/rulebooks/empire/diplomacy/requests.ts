/** Anything else that a faction wants of another: the GM names a price, and the player pays it. */
import { ask, choice, decision, houseRule, only, order } from '../../../engine';
import { phrase, reject, slot, term, whole, words } from '../../../engine';
import type { Kind, Turn } from '../../../engine';
import { factionSlot } from '../shared/slots';
import { ANSWERS } from './offer-texts';
import { turnsToAnswer, withdraw } from './pending';
import { mixSlot, notForeign, payFor } from './relations';
import { requests } from './request-table';

export const REQUESTS = 'empire/diplomatic-requests';

export const request = order({
  rule: REQUESTS,
  verb: term('request'),
  help: words(
    'Asks the GM what something else would cost. It replaces your last request to that faction.',
  ),
  example: words('request Anatolin a royal marriage'),
  slots: { other: factionSlot(), wish: slot.freeText(words('WHAT')) },
  apply(turn, { other, wish }, { side }) {
    if (other === side) return reject(notForeign);
    const former = turn.find(requests, side, other);
    if (former) {
      withdraw(turn, REQUESTS, former.decision);
      turn.remove(requests, former);
    }
    turn.insert(requests, { faction: side, other, request: wish });
    return asked;
  },
});

export const confirm = order({
  rule: REQUESTS,
  verb: term('confirm'),
  help: words('Pays the price that the GM has put on your request to a faction.'),
  example: words('confirm Anatolin'),
  slots: { other: factionSlot(), mix: mixSlot() },
  apply(turn, { other, mix }, { side }) {
    const row = turn.find(requests, side, other);
    if (typeof row?.price !== 'number') return reject(notPriced({ other }));
    const cause = { rule: REQUESTS, working: () => row.request };
    const refused = payFor(turn, { side, other, mix }, row.price, cause);
    if (refused) return refused;
    withdraw(turn, REQUESTS, row.decision);
    turn.remove(requests, row);
    turn.tell(REQUESTS, made(row), only(side, other));
    return paid;
  },
});

const [points, refusal] = [whole({ least: 0 }), choice({ no: ANSWERS.no })];

const priceOrNo: Kind<number | 'no'> = {
  expected: words('a whole number of points, or “no”'),
  looks: 'name',
  read: (entry, around) =>
    refusal.read(entry, around) === 'no' ? 'no' : points.read(entry, around),
  write: (value, language) => (value === 'no' ? refusal.write(value, language) : value),
};

/** It always waits: no price is safe for a wish that the GM has not read. */
export const gmPrices = decision({
  rule: REQUESTS,
  answer: priceOrNo,
  unanswered: 'wait',
  settle(turn, { answer, subject }) {
    const [row] = turn.where(requests, 'decision', subject);
    if (!row) return;
    if (answer === 'no') {
      turn.remove(requests, row);
      turn.tell(REQUESTS, impossible(row), only(row.faction));
    } else turn.set(requests, row, { price: answer });
  },
});

export function hearRequests(turn: Turn): void {
  for (const row of [...turn.rows(requests)]) {
    const { faction, other, price } = row;
    const lastTurn = row.lastTurn ?? turn.turn + turn.rule(turnsToAnswer);
    if (price === null) {
      const subject = row.decision ?? `${faction} → ${other}`;
      turn.set(requests, row, { decision: subject });
      const suggested = turn.rule(usualPrice);
      ask(turn, gmPrices, { subject, side: faction, question: question(row), suggested });
      continue;
    }
    withdraw(turn, REQUESTS, row.decision);
    if (lastTurn > turn.turn) {
      turn.set(requests, row, { lastTurn, decision: null });
      turn.tell(REQUESTS, priced({ ...row, price, lastTurn }), only(faction));
    } else {
      turn.remove(requests, row);
      turn.tell(REQUESTS, lapsed(row), only(faction));
    }
  }
}

export const usualPrice = houseRule({
  id: `${REQUESTS}.usual-price`,
  kind: whole({ least: 0 }),
  default: 50,
  source: 'turnwright',
  meaning: words('The price that is suggested to the GM for a request.'),
});

const asked = words('The GM will name its price.');
const question = phrase(
  '{faction} asks of {other}: “{request}”. Name its price in points, or answer “no”.',
);
const impossible = phrase('“{request}” is not to be had of {other}.');
const priced = phrase(
  '“{request}” would cost {price} in relation or diplomatic points. Order “confirm {other}” by turn {lastTurn} to pay.',
);
const lapsed = phrase('Your request to {other} lapses unpaid: “{request}”.');
const notPriced = phrase('The GM has priced no request of yours to {other}.');
const paid = words('It is paid for.');
const made = phrase(
  '{faction} has paid for its request to {other}: “{request}”. The GM says what follows.',
);
