import {
  ask,
  between,
  choice,
  decision,
  decisions,
  exact,
  fold,
  noteList,
  order,
  phrase,
  reject,
  Rejection,
  slot,
  sum,
  term,
  words,
} from '../../../engine';
import type { Turn, World } from '../../../engine';
import { creatureNamed } from '../creatures/create';
import { openFights, rowsIn, teamOf } from '../fight/corners';
import { atLiberty, dispel, openFight } from '../fight/muster';
import { closeFight } from '../fight/round';
import { tooFewFree } from '../fight/send';
import { isAnnexed, paying } from '../shared/points';
import { creatureLabel } from '../shared/slots';
import { hitPoints } from '../shared/sums';
import { ANNEX, VICTORS } from '../shared/victor';
import { creatures, type Creature } from '../tables/creatures';
import { fighters } from '../tables/fights';
import { costs, mostLoss } from '../tables/house-rules';
import { islands, type Island } from '../tables/islands';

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
    leader: slot.maybe(slot.named(creatures, creatureLabel, { after: ['with', 'с', 'avec'] })),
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

/** Ends every attack by or on an island, and its part in every fight. */
export function makePeace(turn: Turn, island: string): void {
  for (const row of [turn.get(islands, island), ...turn.where(islands, 'attacking', island)]) {
    const asked = turn.find(decisions, rule, row.island);
    if (asked) turn.remove(decisions, asked);
    turn.set(islands, row, { attacking: null });
  }
  const fights = new Set<number>();
  for (const row of turn.where(fighters, 'island', island).filter(({ over }) => !over)) {
    fights.add(row.fight);
    dispel(turn, row);
    turn.set(fighters, row, { over: true });
  }
  for (const fight of openFights(turn).filter((each) => fights.has(each))) {
    if (new Set(rowsIn(turn, fight).map(teamOf)).size < 2) closeFight(turn, fight);
  }
}

function annex(turn: Turn, winner: Island, loser: Island): void {
  const die = between(0, exact(turn.rule(mostLoss)).times(100).floor());
  const loss = exact(
    loser.loss ??
      exact(turn.dice.roll(die, { rule, subject: [loser.island], audience: 'public' }).total).over(
        100,
      ),
  );
  const gain = exact(1).minus(loss).times(loser.level);
  const cause = {
    rule,
    working: sum('{loser}: {level} x ({all:%} - {loss:%})', {
      loser: loser.island,
      level: loser.level,
      all: 1,
      loss,
    }),
  };
  turn.add(islands, winner, 'level', gain, cause);
  turn.add(islands, loser, 'level', -loser.level, cause);
  turn.add(islands, loser, 'points', -loser.points, { rule, working: isAnnexed });
  turn.set(islands, loser, { annexed: true, loss: null });
  turn.tell(
    rule,
    annexes({ winner: winner.island, loser: loser.island, loss, gain, level: winner.level }),
    'public',
  );
  makePeace(turn, loser.island);
}

export const victory = decision({
  rule,
  answer: choice(VICTORS),
  unanswered: 'wait',
  settle(turn, { subject, answer }) {
    const attacker = turn.find(islands, subject);
    if (!attacker?.attacking) return;
    const defender = turn.get(islands, attacker.attacking);
    turn.set(islands, attacker, { attacking: null });
    if (answer === 'nobody' || attacker.annexed || defender.annexed)
      turn.tell(
        rule,
        undecided({ attacker: attacker.island, defender: defender.island }),
        'public',
      );
    else if (answer === 'attacker') annex(turn, attacker, defender);
    else annex(turn, defender, attacker);
  },
});

const outOfReach = phrase('{island} is not another island in play in your cell.');
const stillAttacking = phrase('Your attack on {island} is not yet decided.');
const attacks = phrase('{attacker} attacks {defender}.');
const whoWins = phrase('{attacker} attacks {defender}. Who wins, and annexes the other?');
const undecided = phrase('The attack of {attacker} on {defender} ends with no winner.');
const annexes = phrase(
  '{winner} annexes {loser}. With a loss of {loss:%} it gains {gain} in level, and is now at {level}.',
);
