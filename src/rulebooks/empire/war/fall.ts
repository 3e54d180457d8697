/** A faction that cedes its last region is out of play, until the GM gives it another. */
import { phrase, words, type Text, type Turn, type World } from '../../../engine';
import { dissolve } from '../forces/muster';
import { hasFallen, hasLand } from '../shared/fallen';
import { agents } from '../tables/agents';
import { armies } from '../tables/armies';
import { battles } from '../tables/battles';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { treaties } from '../tables/treaties';
import { WAR, wars } from '../tables/wars';
import { callOff, evacuate } from './ceasefire';

export const isNoMore = phrase('{faction} has lost its last region, and is out of play.');
const fallen = words(
  'This faction has lost its last region. It plays again if the GM gives it one.',
);

export function outOfPlay(world: World, side: string): Text | undefined {
  return hasFallen(world, side) ? fallen : undefined;
}

/** Its stocks, court and colonies are kept for a return. */
export function fall(turn: Turn, faction: string): void {
  const cause = { rule: WAR, working: isNoMore({ faction }) };
  const isParty = ({ attacker, defender }: { attacker: string; defender: string }) =>
    attacker === faction || defender === faction;
  turn.set(factions, turn.get(factions, faction), { fell: turn.turn });
  for (const battle of turn.rows(battles).filter(isParty)) callOff(turn, battle);
  for (const war of turn.rows(wars).filter(isParty)) turn.remove(wars, war);
  for (const army of turn.where(armies, 'faction', faction)) dissolve(turn, army, cause);
  for (const held of turn.where(regions, 'occupier', faction)) evacuate(turn, held);
  for (const treaty of turn.rows(treaties)) {
    if ([treaty.faction, treaty.other].includes(faction)) turn.remove(treaties, treaty);
  }
  for (const agent of turn.rows(agents)) {
    if ([agent.faction, agent.host].includes(faction)) turn.remove(agents, agent, cause);
  }
  turn.tell(WAR, cause.working, 'public');
}

export function restoreFactions(turn: Turn): void {
  for (const row of turn.rows(factions)) {
    if (row.fell !== null && hasLand(turn, row.faction)) turn.set(factions, row, { fell: null });
  }
}
