/** A reroll ticket, spent on a die that was posted when the round stopped. */
import { phrase, type Occasion, type Turn } from '../../../engine';
import { chanceOfFeat, HEROICS, hopefulsIn } from '../commands/heroics';
import { redeemTicket, REROLL } from '../lottery/reroll';
import type { Combat, Combatant } from '../shared/combat';
import { phaseRolls, rollPhase } from './phase';

const newPhase = phrase('{army} spends a reroll ticket on the phase.');
const newFeat = phrase('{army} spends a reroll ticket on the heroic feat, and succeeds.');
const noFeat = phrase('{army} spends a reroll ticket on the heroic feat, and fails.');

/** The round with those dice rolled again. Nothing if no ticket was spent. */
export function withTickets(turn: Turn, held: Combat): Combat | undefined {
  const after = held.sides.reduce(
    (combat, side) => featAgain(turn, phaseAgain(turn, combat, side), side),
    held,
  );
  return after === held ? undefined : after;
}

function phaseAgain(turn: Turn, combat: Combat, side: Combatant): Combat {
  const about = redeem(turn, combat, side, phaseRolls(combat)());
  if (!about) return combat;
  combat.tell(REROLL, newPhase({ army: side.name }));
  return rollPhase(turn, combat, about);
}

function featAgain(turn: Turn, combat: Combat, side: Combatant): Combat {
  const leader = hopefulsIn(turn, combat).find((each) => each.side === side);
  const chance = leader && chanceOfFeat(leader);
  if (!chance?.above(0) || !chance.below(1)) return combat;
  const about = redeem(turn, combat, side, combat.occasion(HEROICS, side));
  if (!about) return combat;
  const succeeds = turn.dice.chance(chance, about());
  combat.tell(REROLL, (succeeds ? newFeat : noFeat)({ army: side.name }));
  const isHero = (each: Combatant) => (each === side ? succeeds : combat.heroes?.includes(each));
  return { ...combat, heroes: combat.sides.filter(isHero) };
}

/** The new dice are labelled by the tickets that were held, so that a second ticket rolls afresh. */
function redeem(turn: Turn, { occasion }: Combat, side: Combatant, first: Occasion) {
  const held = redeemTicket(turn, side.army.faction, first);
  return held === undefined
    ? undefined
    : (...more: string[]) => occasion(first.rule, side, 'ticket', held, ...more);
}
