import { phrase, type Turn } from '../../../engine';
import { dateOf } from '../tables/calendar';
import { presentAgenda } from './agenda';
import { rollEvents } from './event';
import { rollSituation } from './situation';

const date = phrase('Year {year}, quarter {quarter}.');

/** The first three phases, which players see before they give their orders. */
export function openTurn(turn: Turn): void {
  turn.tell('empire/calendar', date(dateOf(turn)), 'public');
  rollEvents(turn);
  rollSituation(turn);
  presentAgenda(turn);
}
