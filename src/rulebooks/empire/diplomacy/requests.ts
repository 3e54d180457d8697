/** Anything else that a faction wants of another: the GM names a price, and the player pays it. */
import { ask, choice, decision, only, optional, order, phrase, prose } from '../../../engine';
import { houseRule, reject, slot, table, term, whole, words } from '../../../engine';
import type { Kind, Turn } from '../../../engine';
import { factionSlot } from '../shared/slots';
import { parties } from '../tables/relations';
import { ANSWERS } from './offer-texts';
import { decisionColumn, lastTurnColumn, turnsToAnswer, withdraw } from './pending';
import { mixSlot, notForeign, payFor } from './relations';

export const REQUESTS = 'empire/diplomatic-requests';

export const requests = table({
  id: 'empire.requests',
  name: term(
    'Diplomatic requests',
    'Дипломатические просьбы',
    '외교 요청',
    'Requêtes diplomatiques',
  ),
  about: words(
    'Requests that wait for the GM’s price, or for the player to pay it.',
    'Просьбы, которые ждут цены от ведущего или оплаты от игрока.',
    'GM의 가격 책정이나 플레이어의 지불을 기다리는 요청.',
    'Les requêtes qui attendent le prix du MJ, ou que le joueur le paie.',
  ),
  key: ['faction', 'other'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    ...parties,
    request: {
      kind: prose(),
      header: term('Request', 'Просьба', '요청', 'Requête'),
      note: words(
        'In the player’s words.',
        'Словами игрока.',
        '플레이어가 쓴 그대로.',
        'Dans les mots du joueur.',
      ),
      audience: 'owner',
      role: 'state',
    },
    price: {
      kind: optional(whole({ least: 0 })),
      header: term('Price', 'Цена', '필요수치', 'Prix'),
      note: words(
        'In relation or diplomatic points. Blank until the GM has answered.',
        'В очках отношений или дипломатии. Пусто, пока ведущий не ответил.',
        '관계도 또는 외교력. GM이 답하기 전에는 비어 있습니다.',
        'En points de relation ou diplomatiques. Vide tant que le MJ n’a pas répondu.',
      ),
      audience: 'owner',
      role: 'state',
    },
    lastTurn: lastTurnColumn,
    decision: decisionColumn,
  },
});

export const usualPrice = houseRule({
  id: `${REQUESTS}.usual-price`,
  kind: whole({ least: 0 }),
  default: 50,
  source: 'turnwright',
  meaning: words(
    'The price that is suggested to the GM for a request.',
    'Цена просьбы, которая предлагается ведущему.',
    'GM에게 제안되는 요청의 필요수치.',
    'Le prix suggéré au MJ pour une requête.',
  ),
});

const asked = words(
  'The GM will name its price.',
  'Ведущий назовёт цену.',
  'GM이 필요수치를 정합니다.',
  'Le MJ en fixera le prix.',
);
const question = phrase(
  '{faction} asks of {other}: “{request}”. Name its price in points, or answer “no”.',
  '{faction} просит у державы {other}: «{request}». Назовите цену в очках или ответьте «нет».',
  '{faction:이/가} {other}에 요청합니다: “{request}”. 필요수치를 적거나 “불가”로 답하세요.',
  '{faction} demande à {other} : « {request} ». Fixez son prix en points, ou répondez « non ».',
);
const impossible = phrase(
  '“{request}” is not to be had of {other}.',
  '«{request}»: от державы {other} этого не добиться.',
  '{other}에 대한 요청은 불가합니다: “{request}”.',
  '« {request} » : impossible de l’obtenir de {other}.',
);
const priced = phrase(
  '“{request}” would cost {price} in relation or diplomatic points. Order “confirm {other}” by turn {lastTurn} to pay.',
  '«{request}»: цена — {price} в очках отношений или дипломатии. Чтобы заплатить, прикажите «подтвердить {other}» не позже хода {lastTurn}.',
  '“{request}”에는 관계도 또는 외교력 {price:이/가} 듭니다. 지불하려면 {lastTurn}턴까지 “{other} 확정”이라고 명령하세요.',
  '« {request} » coûterait {price} en points de relation ou diplomatiques. Pour payer, ordonnez « confirmer {other} » d’ici au tour {lastTurn}.',
);
const lapsed = phrase(
  'Your request to {other} lapses unpaid: “{request}”.',
  'Просьба к державе {other} не оплачена и снята: «{request}».',
  '{other}에 대한 요청이 지불되지 않아 만료되었습니다: “{request}”.',
  'Votre requête à {other} expire, faute de paiement : « {request} ».',
);
const notPriced = phrase(
  'The GM has priced no request of yours to {other}.',
  'Ведущий не назначал цены вашей просьбе к державе {other}.',
  '{other}에 대한 요청 가운데 GM이 필요수치를 정한 것이 없습니다.',
  'Le MJ n’a fixé le prix d’aucune de vos requêtes à {other}.',
);
const paid = words('It is paid for.', 'Оплачено.', '지불했습니다.', 'C’est payé.');
const made = phrase(
  '{faction} has paid for its request to {other}: “{request}”. The GM says what follows.',
  '{faction} оплачивает просьбу к державе {other}: «{request}». Что из этого выйдет, скажет ведущий.',
  '{faction:이/가} {other}에 대한 요청의 비용을 냈습니다: “{request}”. 결과는 GM이 정합니다.',
  '{faction} a payé sa requête à {other} : « {request} ». Le MJ en dira la suite.',
);

export const request = order({
  rule: REQUESTS,
  verb: term('request', 'просить', '요청', 'demander', 'попросить, прошу'),
  help: words(
    'Asks the GM what something else would cost. It replaces your last request to that faction.',
    'Спрашивает у ведущего цену любого другого дела. Заменяет прежнюю просьбу к этой державе.',
    '그 밖의 외교행동에 드는 수치를 GM에게 묻습니다. 그 세력에 대한 이전 요청을 대신합니다.',
    'Demande au MJ le prix d’une autre démarche. Remplace votre dernière requête à cette faction.',
  ),
  example: words(
    'request Anatolin a royal marriage',
    'просить у Анатолина династический брак',
    '아나톨린에 왕실 혼인 요청',
    'demander à Anatolin un mariage royal',
  ),
  slots: { other: factionSlot(), wish: slot.freeText(words('WHAT', 'ЧТО', '내용', 'QUOI')) },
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
  verb: term('confirm', 'подтвердить', '확정', 'confirmer', 'подтверждаю'),
  help: words(
    'Pays the price that the GM has put on your request to a faction.',
    'Платит цену, которую ведущий назначил за вашу просьбу к державе.',
    'GM이 요청에 매긴 필요수치를 지불합니다.',
    'Paie le prix que le MJ a mis à votre requête à une faction.',
  ),
  example: words('confirm Anatolin', 'подтвердить Анатолин', '아나톨린 확정', 'confirmer Anatolin'),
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
  expected: words(
    'a whole number of points, or “no”',
    'целое число очков или «нет»',
    '정수 또는 “불가”',
    'un nombre entier de points, ou « non »',
  ),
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
