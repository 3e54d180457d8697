import { ask, fold, noteList, order, phrase } from '../../../engine';
import { reject, Rejection, slot, term, words } from '../../../engine';
import type { Turn, World } from '../../../engine';
import { creatureNamed } from '../creatures/create';
import { atLiberty, openFight } from '../fight/muster';
import { tooFewFree } from '../fight/send';
import { paying } from '../shared/points';
import { creatureLabel, doer } from '../shared/slots';
import { hitPoints } from '../shared/sums';
import { ANNEX } from '../shared/victor';
import { creatures, type Creature } from '../tables/creatures';
import { costs } from '../tables/house-rules';
import { islands, type Island } from '../tables/islands';
import { victory } from './annex';

const rule = ANNEX;

type Neighbour = Pick<Island, 'island' | 'cell' | 'annexed'>;

export function canAttack(from: Neighbour, to: Neighbour): boolean {
  return from.island !== to.island && !to.annexed && fold(from.cell ?? '') === fold(to.cell ?? '');
}

const launched = noteList<{ attacker: string; defender: string; leader: Creature | undefined }>();

export const attack = order({
  rule,
  verb: term('attack'),
  help: words(
    'Attacks an island in your cell. The creature named, or your toughest champion, meets theirs in a fight.',
  ),
  example: words('attack Cinder Rock with Aria'),
  slots: {
    island: slot.named(islands, words('ISLAND')),
    leader: slot.maybe(doer(creatureLabel, ['with', 'с', 'avec'])),
  },
  apply(turn, { island: defender, ...args }, { side: attacker }) {
    const own = turn.get(islands, attacker);
    if (!canAttack(own, turn.get(islands, defender)))
      return reject(outOfReach({ island: defender }));
    if (own.attacking !== null) return reject(stillAttacking({ island: own.attacking }));
    const leader = args.leader === null ? undefined : creatureNamed(turn, attacker, args.leader);
    if (leader instanceof Rejection) return leader;
    if (leader && atLiberty(turn, leader) < 1)
      return reject(tooFewFree({ creature: leader.creature, free: 0 }));
    return paying(
      turn,
      attacker,
      { rule: 'islands/costs', what: defender, count: 1, each: turn.rule(costs.attack) },
      () => {
        turn.set(islands, own, { attacking: defender });
        turn.note(launched, { attacker, defender, leader });
        return attacks({ attacker, defender });
      },
    );
  },
});

function toughest(world: World, island: string): Creature | undefined {
  return world
    .where(creatures, 'island', island)
    .filter((row) => atLiberty(world, row) > 0)
    .sort(
      (a, b) =>
        Number(b.champion) - Number(a.champion) || hitPoints(world, b) - hitPoints(world, a),
    )[0];
}

/** After the turn's rounds, so that both players can declare before the first blow. */
export function meetAttacks(turn: Turn): void {
  for (const { attacker, defender, leader } of turn.notes(launched)) {
    turn.tell(rule, attacks({ attacker, defender }), 'public');
    const isFit =
      leader && turn.find(creatures, leader.creature, attacker) && atLiberty(turn, leader) > 0;
    const [one, other] = [isFit ? leader : toughest(turn, attacker), toughest(turn, defender)];
    if (one && other) openFight(turn, one, other);
  }
  for (const { island: attacker, attacking: defender } of turn.rows(islands)) {
    if (defender !== null)
      ask(turn, victory, {
        subject: attacker,
        side: attacker,
        question: whoWins({ attacker, defender }),
        suggested: 'nobody',
      });
  }
}

const outOfReach = phrase('{island} is not another island in play in your cell.');
const stillAttacking = phrase('Your attack on {island} is not yet decided.');
const attacks = phrase('{attacker} attacks {defender}.');
const whoWins = phrase('{attacker} attacks {defender}. Who wins, and annexes the other?');
