import { between, diceKind, houseRule, isPlayed, phrase, words } from '../../../engine';
import type { Turn, World } from '../../../engine';
import { factionsInPlay } from '../shared/fallen';
import { drawFrom } from '../shared/lots';
import { storyWaits } from '../tables/systems';
import { befall, happeningDecision, playWritten, suggest, waitsForGm } from './happenings';
import type { Happening } from './happenings';
import { foreignMoves, writtenFor } from './tables';

const RULE = 'empire/situation';

export const moversDice = houseRule({
  id: 'empire/situation.dice',
  kind: diceKind(),
  default: between(0, 3),
  source: 'rulebook',
  meaning: words('How many of the GM’s factions act each turn.'),
});

const quiet = words('No other faction moves this turn.');
const stirs = phrase('{side} is on the move.');
const moves = phrase('News from {side}: {name}.');
const movesOn = phrase('News from {side}: {name}. It concerns {another}.');

export const moveDecision = happeningDecision(RULE, words('Foreign move'));

/** Phase 2. */
export function rollSituation(turn: Turn): void {
  const written = writtenFor(turn, 'move');
  const movers = drawMovers(turn);
  if (turn.isOpened && movers.length + written.length === 0) turn.tell(RULE, quiet, 'public');
  for (const side of movers) {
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
  const audience = turn.rule(storyWaits) ? 'gm' : 'public';
  const lot = (what: string) => ({ rule: RULE, subject: [side, what], audience }) as const;
  const others = factionsInPlay(turn).filter((other) => other !== side);
  const possible = turn
    .rows(foreignMoves)
    .filter(({ onAnother }) => others.length > 0 || onAnother.length === 0);
  const drawn = drawFrom(turn, possible, lot('move'));
  if (!drawn) {
    turn.tell(RULE, stirs({ side }), 'public');
    return;
  }

  const { move: name, effect, onAnother } = drawn;
  const another = onAnother.length ? drawFrom(turn, others, lot('other')) : undefined;
  const happenings: Happening[] = [{ name, side, effect }];
  if (another !== undefined) happenings.push({ name, side: another, effect: onAnother, by: side });
  const waiting = happenings.filter((each) => waits(turn, each));
  if (waiting.length > 0) turn.tell(RULE, stirs({ side }), 'public');
  else announce(turn, side, name, another);
  for (const happening of happenings) {
    if (waiting.includes(happening)) suggest(turn, moveDecision, happening);
    else befall(turn, RULE, happening);
  }
}

/** `empire/move-waits`: what the GM's factions do among themselves is not worth a decision. */
function waits(world: World, { side }: Happening): boolean {
  return waitsForGm(world) && (world.rulesVersion < 2 || isPlayed(world, side));
}

/** Everyone hears what was done. What it came to is told to each faction alone. */
function announce(turn: Turn, side: string, name: string, another: string | undefined): void {
  const news = another === undefined ? moves({ side, name }) : movesOn({ side, name, another });
  turn.tell(RULE, news, 'public');
}
