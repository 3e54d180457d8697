import { between, diceKind, houseRule, isPlayed, phrase, words, type Turn } from '../../../engine';
import { factionsInPlay } from '../shared/fallen';
import { storyWaits } from '../tables/systems';
import {
  befall,
  drawFrom,
  happeningDecision,
  playWritten,
  suggest,
  type Happening,
} from './happenings';
import { foreignMoves, writtenFor } from './tables';

const RULE = 'empire/situation';

export const moversDice = houseRule({
  id: 'empire/situation.dice',
  kind: diceKind(),
  default: between(0, 3),
  source: 'rulebook',
  meaning: words(
    'How many of the GM’s factions act each turn.',
    'Сколько держав ведущего действует за ход.',
    '매 턴 움직이는 GM 세력의 수.',
    'Combien de factions du MJ agissent à chaque tour.',
  ),
});

const stirs = phrase(
  '{side} is on the move.',
  '{side}: держава приходит в движение.',
  '{side:이/가} 움직입니다.',
  '{side} passe à l’action.',
);
const moves = phrase(
  'News from {side}: {name}.',
  'Вести из державы {side}: {name}.',
  '{side}의 소식: {name}.',
  'Nouvelles de la faction {side} : {name}.',
);
const movesOn = phrase(
  'News from {side}: {name}. It concerns {another}.',
  'Вести из державы {side}: {name}. Затронута держава {another}.',
  '{side}의 소식: {name}. 상대: {another}.',
  'Nouvelles de la faction {side} : {name}. Cela concerne {another}.',
);

export const moveDecision = happeningDecision(
  RULE,
  words('Foreign move', 'Шаг державы', '정세', 'Initiative étrangère'),
);

/** Phase 2. */
export function rollSituation(turn: Turn): void {
  const written = writtenFor(turn, 'move');
  for (const side of drawMovers(turn)) {
    if (!written.some(({ faction }) => faction === side)) drawMove(turn, side);
  }
  for (const row of written) {
    announce(turn, row.faction, row.happening, row.another ?? undefined);
    playWritten(turn, RULE, row);
  }
}

function drawMovers(turn: Turn): string[] {
  const idle = factionsInPlay(turn).filter((side) => !isPlayed(turn, side));
  if (idle.length === 0) return [];
  const publicly = (...subject: (string | number)[]) =>
    ({ rule: RULE, subject, audience: 'public' }) as const;
  const { total } = turn.dice.roll(turn.rule(moversDice), publicly('count'));
  if (total >= idle.length) return idle;

  const movers: string[] = [];
  while (movers.length < total) {
    const left = idle.filter((side) => !movers.includes(side));
    movers.push(turn.dice.draw(left, publicly('mover', movers.length + 1)));
  }
  return movers;
}

function drawMove(turn: Turn, side: string): void {
  const waits = turn.rule(storyWaits);
  const lot = (what: string) =>
    ({ rule: RULE, subject: [side, what], audience: waits ? 'gm' : 'public' }) as const;
  const others = factionsInPlay(turn).filter((other) => other !== side);
  const possible = turn
    .rows(foreignMoves)
    .filter(({ onAnother }) => others.length > 0 || onAnother.length === 0);
  const drawn = drawFrom(turn, possible, lot('move'));
  if (waits || !drawn) turn.tell(RULE, stirs({ side }), 'public');
  if (!drawn) return;

  const { move: name, effect, onAnother } = drawn;
  const another = onAnother.length ? drawFrom(turn, others, lot('other')) : undefined;
  const happenings: Happening[] = [{ name, side, effect }];
  if (another !== undefined) happenings.push({ name, side: another, effect: onAnother, by: side });
  if (!waits) announce(turn, side, name, another);
  for (const happening of happenings) {
    if (waits) suggest(turn, moveDecision, happening);
    else befall(turn, RULE, happening);
  }
}

/** Everyone hears what was done. What it came to is told to each faction alone. */
function announce(turn: Turn, side: string, name: string, another: string | undefined): void {
  const news = another === undefined ? moves({ side, name }) : movesOn({ side, name, another });
  turn.tell(RULE, news, 'public');
}
