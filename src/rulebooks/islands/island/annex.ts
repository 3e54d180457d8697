/** How an attack ends: the GM names the winner, who annexes the loser. */
import { between, choice, decision, decisions, exact, phrase, sum } from '../../../engine';
import type { Turn } from '../../../engine';
import { openFights, rowsIn, teamOf } from '../fight/corners';
import { dispel } from '../fight/muster';
import { closeFight } from '../fight/round';
import { isAnnexed } from '../shared/points';
import { ANNEX, VICTORS } from '../shared/victor';
import { fighters } from '../tables/fights';
import { mostLoss } from '../tables/house-rules';
import { islands, type Island } from '../tables/islands';

const rule = ANNEX;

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

const undecided = phrase('The attack of {attacker} on {defender} ends with no winner.');
const annexes = phrase(
  '{winner} annexes {loser}. With a loss of {loss:%} it gains {gain} in level, and is now at {level}.',
);
