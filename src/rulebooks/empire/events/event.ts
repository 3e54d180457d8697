import {
  between,
  diceKind,
  flag,
  houseRule,
  isPlayed,
  phrase,
  sum,
  whole,
  words,
} from '../../../engine';
import type { Turn } from '../../../engine';
import { realms, type Realm } from '../shared/realm';
import { storyWaits } from '../tables/systems';
import { befall, drawFrom, happeningDecision, playWritten, suggest } from './happenings';
import { eventTable, writtenFor, type Fortune } from './tables';

const RULE = 'empire/event';

export const eventDice = houseRule({
  id: 'empire/event.dice',
  kind: diceKind(),
  default: between(-100, 100),
  source: 'rulebook',
  meaning: words(
    'The event roll, before bonuses.',
    'Бросок события, без бонусов.',
    '보너스를 더하기 전의 이벤트 굴림.',
    'Le jet d’événement, avant les bonus.',
  ),
});

export const goodFrom = houseRule({
  id: 'empire/event.good-from',
  kind: whole(),
  default: 51,
  source: 'rulebook',
  meaning: words(
    'This result or more is a good event.',
    'С этого результата и выше — хорошее событие.',
    '이 값 이상이면 긍정적 이벤트입니다.',
    'À partir de ce résultat, l’événement est heureux.',
  ),
});

export const badUpTo = houseRule({
  id: 'empire/event.bad-up-to',
  kind: whole(),
  default: -51,
  source: 'rulebook',
  meaning: words(
    'This result or less is a bad event.',
    'С этого результата и ниже — плохое событие.',
    '이 값 이하면 부정적 이벤트입니다.',
    'Jusqu’à ce résultat, l’événement est malheureux.',
  ),
});

export const eventsForAll = houseRule({
  id: 'empire/event.for-all',
  kind: flag(),
  default: true,
  source: 'turnwright',
  meaning: words(
    'Every faction rolls for an event. Off, only the players’ factions do.',
    'Событие бросает каждая держава. Если выключить — только державы игроков.',
    '모든 세력이 이벤트를 굴립니다. 끄면 플레이어 세력만 굴립니다.',
    'Chaque faction fait un jet d’événement. Sinon, seules celles des joueurs.',
  ),
});

const rolled = phrase(
  '{side}: the event roll comes to {result}, {verdict}.',
  '{side}: бросок события даёт {result}, {verdict}.',
  '{side}: 이벤트 판정 {result}, {verdict}.',
  '{side} : le jet d’événement donne {result}, {verdict}.',
);
const VERDICTS = {
  good: words('a good event', 'хорошее событие', '긍정적 이벤트', 'un événement heureux'),
  bad: words('a bad event', 'плохое событие', '부정적 이벤트', 'un événement malheureux'),
  none: words('no event', 'без события', '무이벤트', 'aucun événement'),
};

export const eventDecision = happeningDecision(
  RULE,
  words('Event', 'Событие', '이벤트', 'Événement'),
);

/** Phase 1. Every roll is made before any event lands, so none can sway another's. */
export function rollEvents(turn: Turn): void {
  const written = writtenFor(turn, 'event');
  const results = realms(turn)
    .filter(({ side }) => turn.rule(eventsForAll) || isPlayed(turn, side))
    .map((realm) => ({ realm, fortune: rollFortune(turn, realm) }));
  for (const { realm, fortune } of results) {
    const replaced = written.some(({ faction }) => faction === realm.side);
    if (fortune && !replaced) drawEvent(turn, realm, fortune);
  }
  for (const row of written) playWritten(turn, RULE, row);
}

function rollFortune(turn: Turn, realm: Realm): Fortune | undefined {
  const { side, audience } = realm;
  const bonus = realm.bonus('eventRoll');
  const modifier = bonus.on(0).floor();
  const roll = turn.dice.roll(
    turn.rule(eventDice),
    { rule: RULE, subject: [side], audience },
    modifier,
  );
  const total = roll.total + modifier;
  const fortune =
    total >= turn.rule(goodFrom) ? 'good' : total <= turn.rule(badUpTo) ? 'bad' : undefined;
  roll.outcome = VERDICTS[fortune ?? 'none'];
  if (fortune) {
    const working = bonus.working(sum('{rolled}', { rolled: roll.total }));
    const result = bonus.applies ? sum('{working} = {total}', { working, total }) : total;
    turn.tell(RULE, rolled({ side, result, verdict: roll.outcome }), audience);
  }
  return fortune;
}

function drawEvent(turn: Turn, { side, audience }: Realm, fortune: Fortune): void {
  const waits = turn.rule(storyWaits);
  const occasion = {
    rule: RULE,
    subject: [side, fortune],
    audience: waits ? 'gm' : audience,
  } as const;
  const drawn = drawFrom(turn, turn.where(eventTable, 'fortune', fortune), occasion);
  if (!drawn) return;
  const happening = { name: drawn.event, side, effect: drawn.effect };
  if (waits) suggest(turn, eventDecision, happening);
  else befall(turn, RULE, happening);
}
