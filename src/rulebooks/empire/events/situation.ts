import { between, diceKind, houseRule, isPlayed, phrase, words, type Turn } from '../../../engine';
import { factionsInPlay } from '../shared/fallen';
import { drawFrom } from '../shared/lots';
import { storyWaits } from '../tables/systems';
import { befall, happeningDecision, playWritten, suggest, type Happening } from './happenings';
import { foreignMoves, writtenFor } from './tables';

const RULE = 'empire/situation';

export const moversDice = houseRule({
  id: 'empire/situation.dice',
  kind: diceKind(),
  default: between(0, 3),
  source: 'rulebook',
  meaning: words('How many of the GM’s factions act each turn.'),
});

const stirs = phrase('{side} is on the move.');
const moves = phrase('News from {side}: {name}.');
const movesOn = phrase('News from {side}: {name}. It concerns {another}.');

export const moveDecision = happeningDecision(RULE, words('Foreign move'));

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
