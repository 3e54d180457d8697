/** Rounds that the GM plays between turns. */
import { closeOrders, takeOrders, words } from '../../../engine';
import type { MenuCommand, Turn, World } from '../../../engine';
import { isUnspent, spendTickets } from '../lottery/reroll';
import type { Army } from '../tables/armies';
import { armiesIn, battles, type Battle } from '../tables/battles';
import { fightOn, hasRoundsLeft } from './fight';
import { commandsFor, orderInWords, ordersFor, ticketsFor } from './orders';
import type { Stop } from './pause';

export const idOf = ({ faction, army }: Army) => `${faction} ${army}`;

export const battleRound = roundCommand('for answers', {
  id: 'round',
  name: words('Battle round'),
  idle: words('No battle has a round left in this turn. To start one, add a row to Battles.'),
});

export const battlePhase = roundCommand('after the phase', {
  id: 'phase',
  name: words('Roll the phase'),
  idle: words(
    'No battle has a phase to roll. If a round waits for commands, finish it with Battle round.',
  ),
});

export function canPlay(world: World, battle: Battle, stop: Stop): boolean {
  return hasRoundsLeft(world, battle) && (stop !== 'after the phase' || battle.phase === null);
}

function roundCommand(
  stop: Stop,
  named: Pick<MenuCommand, 'id' | 'name' | 'idle'>,
  attacker?: string,
): MenuCommand {
  const due = (world: World) =>
    world
      .rows(battles)
      .filter((battle) => canPlay(world, battle, stop))
      .filter((battle) => attacker === undefined || idOf(armiesIn(world, battle)[0]) === attacker);
  return {
    ...named,
    only: (contender) => roundCommand(stop, named, contender),
    notes: (world) =>
      ordersFor(
        world,
        due(world).flatMap((battle) => armiesIn(world, battle)),
      ).map(orderInWords),
    run(turn) {
      if (turn.rulesVersion < 2) fightOn(turn, due(turn), 1);
      else playRound(turn, due(turn), stop);
    },
  };
}

/** A ticket whose roll does not come up stays in Orders, for a later round. */
function playRound(turn: Turn, which: readonly Battle[], stop: Stop): void {
  const fighting = which.flatMap((battle) => armiesIn(turn, battle));
  closeOrders(turn, takeOrders(turn, commandsFor(turn, fighting)));
  const tickets = takeOrders(turn, ticketsFor(fighting));
  fightOn(turn, which, 1, stop);
  spendTickets(turn);
  closeOrders(
    turn,
    tickets.filter((ticket) => !isUnspent(ticket)),
  );
}
