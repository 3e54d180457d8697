import { applyToStocks, bonusFrom, drawByWeight, effects } from '../../../engine';
import { phrase, say, words, writeEffect } from '../../../engine';
import type { Turn } from '../../../engine';
import { standingNations } from '../shared/budget';
import { takeSoldiers } from '../shared/soldiers';
import { eventsPerTurn } from '../tables/house-rules';
import { modifiers } from '../tables/modifiers';
import { nations, type Nation } from '../tables/nations';
import { squads } from '../tables/squads';
import { events, targets, type EventRow } from './event-table';

const RULE = 'civilization/events';

export function drawEvents(turn: Turn): void {
  const standing = standingNations(turn);
  const possible = turn.rows(events);
  if (standing.length === 0 || possible.every(({ weight }) => weight === 0)) return;
  for (let number = 1; number <= turn.rule(eventsPerTurn); number++) {
    const occasion = (what: string) =>
      ({ rule: RULE, subject: [what, number], audience: 'public' }) as const;
    const nation = turn.dice.draw(standing, occasion('nation'));
    const { drawn, roll } = drawByWeight(turn.dice, possible, (it) => it.weight, occasion('event'));
    roll.outcome = () => drawn.event;
    befall(turn, nation, drawn, RULE);
  }
}

export function befall(
  turn: Turn,
  row: Nation,
  { event, effect, turns }: EventRow,
  rule: string,
): void {
  const { nation } = row;
  const sources = [{ name: event, effect }];
  applyToStocks(turn, nations, row, sources, rule);
  const levy = bonusFrom(sources, 'soldiers');
  for (const squad of levy.applies ? turn.where(squads, 'nation', nation) : []) {
    const lost = squad.soldiers - levy.on(squad.soldiers).atLeast(0).ceil();
    takeSoldiers(turn, squad, lost, { rule, working: () => event });
  }

  const timed = effect.filter(({ target }) => target in modifiers);
  if (timed.length) {
    const running = turn.find(effects, nation, event);
    if (running) turn.remove(effects, running);
    const written = say(writeEffect(timed, modifiers), turn.language);
    // The end of this turn counts one off.
    turn.insert(effects, { side: nation, name: event, effect: written, turns: turns + 1 });
  }
  const all = effect.length ? writeEffect(effect, targets) : noEffect;
  const shown = timed.length ? lasting({ effect: all, turns }) : all;
  turn.tell(rule, befalls({ nation, event, effect: shown }), 'public');
}

const befalls = phrase('{nation}: {event} ({effect}).');
const lasting = phrase('{effect}, for {turns} {turns|turn|turns}');
const noEffect = words('no effect');
