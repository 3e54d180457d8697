/** A round that stops for commands is kept in its row of Battles, with every die rolled so far. */
import { flag, houseRule, isPlayed, phrase, words, type Turn, type World } from '../../../engine';
import { challengeIn, possibleChallenge, type Challenge } from '../commands/duel';
import { HEROICS } from '../commands/heroics';
import { leadersIn } from '../commands/leader';
import type { Combat, Combatant, Opening } from '../shared/combat';
import { BATTLE, battles, partyOf } from '../tables/battles';

const DUEL = 'empire/duel';

/** `for answers` stops only where a player has something new to answer. */
export type Stop = 'after the phase' | 'for answers' | 'never';

export function stopsNow(world: World, combat: Combat, stop: Stop, wasRerolled: boolean): boolean {
  if (stop !== 'for answers') return stop === 'after the phase';
  return wasRerolled || awaitsAnswer(world, combat);
}

/** Whoever has ordered their commander to refuse duels, or to seek them, has answered already. */
function awaitsAnswer(world: World, combat: Combat): boolean {
  const army = challengeIn(world, combat)?.rival.side.army;
  if (!army || combat.battle.challenger !== null || army.duels !== 'accept') return false;
  return world.rule(battlesWait) && isPlayed(world, army.faction);
}

/** Keeps the round, and says what there is to answer. */
export function hold(turn: Turn, combat: Combat): void {
  const { battle, phase, favoured, heroes = [], tell } = combat;
  const party = ({ army }: Combatant) => partyOf(battle, army);
  const [made, possible] = [challengeIn(turn, combat), possibleChallenge(turn, combat)];
  turn.set(battles, battle, {
    rounds: combat.round,
    phase,
    favoured: favoured ? party(favoured) : null,
    feats: heroes.map(party),
    challenger: made ? party(made.hero.side) : null,
  });

  for (const { side, commander } of leadersIn(turn, combat)) {
    if (heroes.includes(side)) tell(HEROICS, hasFeat({ name: commander.character }));
  }
  if (possible) tell(DUEL, (made ? challenges : mayChallenge)(namesIn(possible)));
  tell(BATTLE, waitsForCommands);
}

function namesIn({ hero, rival }: Challenge) {
  return { hero: hero.commander.character, rival: rival.commander.character };
}

/** The round as it was kept, if it has stopped. */
export function resumed(opening: Opening): Combat | undefined {
  const { battle, sides } = opening;
  if (battle.phase === null) return undefined;
  return {
    ...opening,
    phase: battle.phase,
    favoured: sides.find(({ army }) => partyOf(battle, army) === battle.favoured),
    heroes: sides.filter(({ army }) => battle.feats.includes(partyOf(battle, army))),
  };
}

export function release(turn: Turn, { battle, round }: Combat): void {
  if (battle.phase === null) return;
  turn.set(battles, battle, {
    rounds: round,
    phase: null,
    favoured: null,
    feats: [],
    challenger: null,
    answer: null,
  });
}

export const battlesWait = houseRule({
  id: `${BATTLE}.waits`,
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'A player’s battle opens and waits, for you to play it round by round. The next Advance turn first fights the rounds that are left.',
  ),
});

const hasFeat = phrase('{name} will perform a heroic feat in this round.');
const mayChallenge = phrase('{hero} may challenge {rival}, with the order “duel challenge”.');
const challenges = phrase(
  '{hero} challenges {rival} to a duel. Answer with “duel accept” or “duel refuse”.',
);
const waitsForCommands = words('The round waits for commands.');
