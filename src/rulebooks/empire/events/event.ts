import { between, diceKind, flag, houseRule, isPlayed } from '../../../engine';
import { phrase, sum, whole, words } from '../../../engine';
import type { Turn } from '../../../engine';
import { drawFrom } from '../shared/lots';
import { realms, type Realm } from '../shared/realm';
import { storyWaits } from '../tables/systems';
import { befall, happeningDecision, playWritten, suggest, waitsForGm } from './happenings';
import { eventTable, writtenFor, type Fortune } from './tables';

const RULE = 'empire/event';

export const eventDecision = happeningDecision(RULE, words('Event'));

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
  if (fortune ?? turn.isOpened) {
    const working = bonus.working(sum('{rolled}', { rolled: roll.total }));
    const result = bonus.applies ? sum('{working} = {total}', { working, total }) : total;
    turn.tell(RULE, rolled({ side, result, verdict: roll.outcome }), audience);
  }
  return fortune;
}

function drawEvent(turn: Turn, { side, audience }: Realm, fortune: Fortune): void {
  const occasion = {
    rule: RULE,
    subject: [side, fortune],
    audience: turn.rule(storyWaits) ? 'gm' : audience,
  } as const;
  const drawn = drawFrom(turn, turn.where(eventTable, 'fortune', fortune), occasion);
  if (!drawn) return;
  const happening = { name: drawn.event, side, effect: drawn.effect };
  if (waitsForGm(turn)) suggest(turn, eventDecision, happening);
  else befall(turn, RULE, happening);
}

export const eventDice = houseRule({
  id: 'empire/event.dice',
  kind: diceKind(),
  default: between(-100, 100),
  source: 'rulebook',
  meaning: words('The event roll, before bonuses.'),
});

export const goodFrom = houseRule({
  id: 'empire/event.good-from',
  kind: whole(),
  default: 51,
  source: 'rulebook',
  meaning: words('This result or more is a good event.'),
});

export const badUpTo = houseRule({
  id: 'empire/event.bad-up-to',
  kind: whole(),
  default: -51,
  source: 'rulebook',
  meaning: words('This result or less is a bad event.'),
});

export const eventsForAll = houseRule({
  id: 'empire/event.for-all',
  kind: flag(),
  default: true,
  source: 'turnwright',
  meaning: words('Every faction rolls for an event. Off, only the players’ factions do.'),
});

const rolled = phrase('{side}: the event roll comes to {result}, {verdict}.');
const VERDICTS = {
  good: words('a good event'),
  bad: words('a bad event'),
  none: words('no event'),
};
