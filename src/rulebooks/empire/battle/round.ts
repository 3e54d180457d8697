import { houseRule, phrase, whole, words, type Text, type Turn } from '../../../engine';
import { foreseeFeats, rollFeats } from '../commands/heroics';
import { command } from '../commands/round';
import { headcount, nameOf, ranksOf, totalOf } from '../forces/strength';
import { chargeForRound } from '../forces/supply';
import type { Combat, Combatant, Opening, BattleResult } from '../shared/combat';
import { realmIn } from '../shared/realm';
import type { Army } from '../tables/armies';
import { armiesIn, BATTLE, battles, PHASES, type Battle } from '../tables/battles';
import { clash, foreseeClash } from './clash';
import { hold, release, resumed, stopsNow, type Stop } from './pause';
import { foreseePhase, grantAdvantage, phaseRolls, rollPhase } from './phase';
import { tryRetreats } from './retreat';
import { withTickets } from './tickets';
import { conclude, defeatIn, type Defeat } from './verdict';

export const roundsATurn = houseRule({
  id: `${BATTLE}.rounds`,
  kind: whole({ least: 1, most: 20 }),
  default: 5,
  source: 'rulebook',
  meaning: words('The most rounds that a battle lasts in one turn.'),
});

const HEADINGS = {
  field: phrase('Battle of {region}, round {round}.'),
  naval: phrase('Sea battle of {region}, round {round}.'),
  siege: phrase('Siege of {region}, round {round}.'),
};
const goesOn = phrase('{heading} It goes on from the commands. Phase: {phase}.');
const status = phrase('{army}: {count} {count|unit|units}, strength {strength}, morale {morale}.');
const hungry = phrase('{army} goes hungry. Morale: {before} - {loss} = {after}.');
const undecided = phrase('{region}: neither side has won, and the battle goes on next turn.');

/**
 * Status, retreat, phase, commands, clash; or the rest of a round that has stopped. If that decides
 * the battle, it is ended and its row removed.
 */
export function fightRound(
  turn: Turn,
  battle: Battle,
  stop: Stop = 'never',
): BattleResult | undefined {
  const opening = open(turn, battle);
  const defeat = play(turn, opening, stop);
  if (defeat) return conclude(turn, opening, defeat);
  const isLast = battle.phase === null && opening.round >= turn.rule(roundsATurn);
  if (isLast) opening.tell(BATTLE, undecided(battle));
  return undefined;
}

function play(turn: Turn, opening: Opening, stop: Stop): Defeat | undefined {
  const { battle, round, tell } = opening;
  const heading = HEADINGS[battle.kind]({ region: battle.region, round });
  const held = resumed(opening);
  tell(BATTLE, held ? goesOn({ heading, phase: PHASES[held.phase] }) : heading);
  const rerolled = held && withTickets(turn, held);
  const combat = rerolled ?? held ?? begin(turn, opening);
  if (stop !== 'after the phase') foreseeClash(turn, opening);
  if ('loser' in combat) return combat;

  if (stopsNow(turn, combat, stop, rerolled !== undefined)) {
    hold(turn, combat);
    return undefined;
  }
  grantAdvantage(turn, combat);
  command(turn, combat);
  release(turn, combat);
  foreseeClash(turn, opening);
  return beforeTheClash(turn, opening) ?? defeatIn(turn, combat, clash(turn, combat));
}

/** All that comes before the commands. */
function begin(turn: Turn, opening: Opening): Combat | Defeat {
  const { battle, round, sides, tell } = opening;
  for (const side of sides) tell(BATTLE, statusOf(side));
  const unfit = beforeTheClash(turn, opening);
  if (unfit) return unfit;

  turn.set(battles, battle, { rounds: round });
  for (const side of sides) feed(turn, opening, side);
  const starved = beforeTheClash(turn, opening);
  if (starved) return starved;

  const away = tryRetreats(turn, opening);
  foreseePhase(turn, phaseRolls(opening));
  foreseeFeats(turn, opening);
  if (away) return { loser: away, how: 'retreated' };

  const combat = rollPhase(turn, opening);
  return turn.rulesVersion < 2 ? combat : { ...combat, heroes: rollFeats(turn, opening) };
}

function beforeTheClash(turn: Turn, opening: Opening): Defeat | undefined {
  const [attacker, defender] = opening.sides;
  const strength = ({ realm, army }: Combatant) => totalOf(ranksOf(realm, army), 'strength');
  return defeatIn(turn, opening, strength(attacker) > strength(defender) ? attacker : defender);
}

function open(turn: Turn, battle: Battle): Opening {
  const combatant = (army: Army): Combatant => ({
    army,
    name: nameOf(army),
    boosts: [],
    realm: realmIn(turn, army.faction),
  });
  const [attacker, defender] = armiesIn(turn, battle);
  const round = battle.phase === null ? battle.rounds + 1 : Math.max(battle.rounds, 1);
  // An army may fight twice in a turn, and a garrison may take a fallen army's number.
  const label = ({ faction, army, garrison }: Army) => [
    { side: faction },
    garrison ? 'garrison' : army,
  ];
  return {
    battle,
    round,
    sides: [combatant(attacker), combatant(defender)],
    occasion: (rule, { army }, ...more) => {
      const foe = army === attacker ? defender : attacker;
      const subject = [...label(army), ...label(foe), battle.region, round, ...more];
      return { rule, subject, audience: 'public' };
    },
    tell: (rule, text) => {
      turn.tell(rule, text, 'public');
    },
  };
}

function statusOf({ realm, army, name }: Combatant): Text {
  const ranks = ranksOf(realm, army);
  const [count, strength] = [headcount(ranks), totalOf(ranks, 'strength')];
  return status({ army: name, count, strength, morale: army.morale });
}

function feed(turn: Turn, { tell }: Opening, { army, name }: Combatant): void {
  const before = army.morale;
  chargeForRound(turn, army);
  const after = army.morale;
  if (after < before) tell(BATTLE, hungry({ army: name, before, after, loss: before - after }));
}
