/** When rounds are fought: inside a turn, or on trial. */
import { carryOutFirst, isPlayed, phrase, type Turn, type World } from '../../../engine';
import { meetArmies } from '../forces/movement';
import { nameOf } from '../forces/strength';
import type { BattleResult } from '../shared/combat';
import { laySieges } from '../siege/siege';
import { armies } from '../tables/armies';
import { armiesIn, BATTLE, battles, type Battle } from '../tables/battles';
import { SYSTEMS } from '../tables/systems';
import { commandsFor } from './orders';
import { battlesWait, type Stop } from './pause';
import { fightRound, roundsATurn } from './round';

const awaitsCommands = phrase(
  '{region}: {attacker} faces {defender}. The battle waits for commands.',
);

function waits(world: World, { attacker, defender }: Battle): boolean {
  return world.rule(battlesWait) && [attacker, defender].some((side) => isPlayed(world, side));
}

function hasBothArmies(world: World, battle: Battle): boolean {
  return (
    world.find(armies, battle.attacker, battle.attackingArmy) !== undefined &&
    world.find(armies, battle.defender, battle.defendingArmy) !== undefined
  );
}

function isOn(world: World, battle: Battle): boolean {
  return (
    world.find(battles, battle.attacker, battle.attackingArmy) === battle &&
    hasBothArmies(world, battle) &&
    (battle.kind !== 'naval' || world.rule(SYSTEMS.navy))
  );
}

export function hasRoundsLeft(world: World, battle: Battle): boolean {
  return isOn(world, battle) && (battle.phase !== null || battle.rounds < world.rule(roundsATurn));
}

/**
 * The battles take their rounds in turn, as they do from the menu, since two may draw on the same
 * gems. The report still tells them one after another.
 */
export function fightOn(
  turn: Turn,
  which: readonly Battle[],
  rounds = turn.rule(roundsATurn),
  stop: Stop = 'never',
): void {
  const logs = which.map((battle) => ({ battle, lines: [] as Parameters<Turn['tell']>[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { battle, lines } of logs) {
      if (!hasRoundsLeft(turn, battle)) continue;
      fightRound({ ...turn, tell: (...line) => void lines.push(line) }, battle, stop);
    }
  }
  for (const line of logs.flatMap(({ lines }) => lines)) turn.tell(...line);
}

/** A battle ends with no verdict if an army has left it. The others begin a new turn's rounds. */
function rest(turn: Turn): void {
  for (const battle of turn.rows(battles)) {
    if (hasBothArmies(turn, battle)) turn.set(battles, battle, { rounds: 0 });
    else turn.remove(battles, battle);
  }
}

export function anyBattleWaits(world: World): boolean {
  return world.rows(battles).some((battle) => waits(world, battle) && hasRoundsLeft(world, battle));
}

/** Before anything else: what the GM has not played of the battles that waited, with their orders. */
export function finishWaitingBattles(turn: Turn): void {
  const waiting = turn
    .rows(battles)
    .filter((battle) => waits(turn, battle) && hasRoundsLeft(turn, battle));
  const fighting = waiting.flatMap((battle) => armiesIn(turn, battle));
  if (turn.rulesVersion >= 2) carryOutFirst(turn, commandsFor(turn, fighting));
  fightOn(turn, waiting);
}

/** The battles that are open; then those of the winners with a third side; then the sieges. */
export function fightBattles(turn: Turn): void {
  const fight = (which: readonly Battle[]) => {
    fightOn(
      turn,
      which.filter((battle) => !waits(turn, battle)),
    );
  };
  const openedBy = (step: (turn: Turn) => void) => {
    const before = new Set(turn.rows(battles));
    step(turn);
    return turn.rows(battles).filter((battle) => !before.has(battle));
  };

  fight(turn.rows(battles));
  // Bounded, since an army could flee to and fro between two enemies for ever.
  for (let waves = turn.rows(armies).length; waves > 0; waves--) {
    const meetings = openedBy(meetArmies);
    const opened = meetings.length ? meetings : openedBy(laySieges);
    if (opened.length === 0) break;
    fight(opened);
  }
  rest(turn);

  for (const battle of turn.rows(battles).filter((row) => isOn(turn, row) && waits(turn, row))) {
    const [attacker, defender] = armiesIn(turn, battle);
    const sides = { attacker: nameOf(attacker), defender: nameOf(defender) };
    turn.tell(BATTLE, awaitsCommands({ ...sides, region: battle.region }), 'public');
  }
}

/**
 * Fights one battle on through later turns, with nothing else happening in them: for trials on
 * throwaway dice. There is no verdict if it outlasts `mostTurns`.
 */
export function fightToTheEnd(
  turn: Turn,
  battle: Battle,
  mostTurns = 10,
): { verdict: BattleResult | undefined; rounds: number; turns: number } {
  let rounds = 0;
  for (let turns = 1; turns <= mostTurns; turns++) {
    while (hasRoundsLeft(turn, battle)) {
      const verdict = fightRound(turn, battle);
      rounds++;
      if (verdict) return { verdict, rounds, turns };
    }
    turn.set(battles, battle, { rounds: 0 });
  }
  return { verdict: undefined, rounds, turns: mostTurns };
}
