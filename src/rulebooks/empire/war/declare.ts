/** War is declared by order. An ally joins one by declaring its own. */
import { holdingsOf, houseRule, noteList, only, order } from '../../../engine';
import { phrase, reject, term, whole, words } from '../../../engine';
import type { Given, Text, Turn } from '../../../engine';
import { notForeign, sway } from '../diplomacy/relations';
import { hasFallen } from '../shared/fallen';
import { factionSlot } from '../shared/slots';
import { alliesOf, TREATIES, treatyBetween } from '../tables/treaties';
import { atWar, WAR, wars } from '../tables/wars';
import { isNoMore } from './fall';

export const declaringOffends = houseRule({
  id: `${WAR}.declaring-offends`,
  kind: whole({ least: 0 }),
  default: 50,
  source: 'turnwright',
  meaning: words('The base opinion that a faction loses with the one on which it declares war.'),
});

const texts = {
  already: phrase('You are already at war with {other}.'),
  bound: phrase(
    'Your {treaty} with {other} forbids it. Renounce that first, and declare war a turn later.',
  ),
  sent: words('War is declared.'),
  declared: phrase('{attacker} declares war on {defender}.'),
  call: phrase(
    'Your ally {ally} is at war with {other}. To join it, order “declare war on {other}”.',
  ),
};

const declarations = noteList<Given & { readonly other: string }>();

function obstacle(turn: Turn, side: string, other: string): Text | undefined {
  if (other === side) return notForeign;
  if (hasFallen(turn, other)) return isNoMore({ faction: other });
  const treaty = treatyBetween(turn, side, other)?.treaty;
  return treaty && texts.bound({ other, treaty: TREATIES[treaty] });
}

export const declare = order({
  rule: WAR,
  verb: term('declare war', { also: 'declare' }),
  help: words(
    'Starts a war, or joins an ally’s. A pact or an alliance with that faction forbids it.',
  ),
  example: words('declare war on Anatolin'),
  slots: { other: factionSlot() },
  apply(turn, { other }, given) {
    const { side } = given;
    const repeated = turn.notes(declarations).some((it) => it.side === side && it.other === other);
    if (repeated || atWar(turn, side, other)) return reject(texts.already({ other }));
    const reason = obstacle(turn, side, other);
    if (reason) return reject(reason);
    turn.note(declarations, { ...given, other });
    return texts.sent;
  },
});

function callAllies(turn: Turn, ally: string, other: string): void {
  for (const side of alliesOf(holdingsOf(turn, ally))) {
    if (atWar(turn, side, other) || treatyBetween(turn, side, other)) continue;
    turn.tell(WAR, texts.call({ ally, other }), only(side));
  }
}

/** After all orders and treaties, so that it does not matter whose were carried out first. */
export function declareWars(turn: Turn): void {
  const begun = turn.notes(declarations).flatMap(({ side, other, conclude }) => {
    const reason = obstacle(turn, side, other);
    if (reason) {
      conclude(reason);
      return [];
    }
    const war = { attacker: side, defender: other, since: turn.turn };
    const working = texts.declared(war);
    sway(turn, side, other, -turn.rule(declaringOffends), { rule: WAR, working });
    turn.tell(WAR, working, 'public');
    return atWar(turn, side, other) ? [] : turn.insert(wars, war);
  });
  for (const { attacker, defender } of begun) {
    callAllies(turn, attacker, defender);
    callAllies(turn, defender, attacker);
  }
}
