import { applyToStocks, bonusFrom, contentTable, drawByWeight } from '../../../engine';
import { effectHeader, effectKind, effectOf, effects } from '../../../engine';
import { flag, nameColumn, orElse, phrase } from '../../../engine';
import { say, term, whole, words } from '../../../engine';
import { writeEffect } from '../../../engine';
import type { RowOf, Turn } from '../../../engine';
import { standingNations } from '../shared/budget';
import { takeSoldiers } from '../shared/soldiers';
import { eventsPerTurn } from '../tables/house-rules';
import { modifiers } from '../tables/modifiers';
import { nations, type Nation } from '../tables/nations';
import { squads } from '../tables/squads';
import { REVOLUTION, STARTER_EVENTS } from './starter-events';

const RULE = 'civilization/events';

const { population, unrest, resource, points } = nations.columns;
const targets = {
  population: population.header,
  unrest: unrest.header,
  resource: resource.header,
  points: points.header,
  soldiers: squads.columns.soldiers.header,
  ...modifiers,
};

export const events = contentTable({
  id: 'civilization.events',
  name: term('Event table'),
  about: words('What can befall a nation. These rows are Turnwright’s own: change them freely.'),
  key: ['event'],
  starter: STARTER_EVENTS.map(([event, weight, terms, turns = 1]) => ({
    event,
    weight,
    turns,
    effect: effectOf(terms),
    revolution: event === REVOLUTION,
  })),
  columns: {
    event: nameColumn(term('Event'), words('Its name.', { context: 'event' })),
    weight: {
      kind: orElse(whole({ least: 0, most: 1000 }), 1),
      header: term('Weight'),
      note: words('A 2 is drawn twice as often as a 1, and a 0 never.'),
      audience: 'public',
    },
    effect: {
      kind: effectKind(targets),
      header: effectHeader,
      note: words(
        'Such as “population -10%; tax +25%”. Stocks, and the soldiers of each squad, change once.',
      ),
      audience: 'public',
    },
    turns: {
      kind: orElse(whole({ least: 1, most: 1000 }), 1),
      header: term('Turns'),
      note: words('How long its modifiers last, from the next turn.'),
      audience: 'public',
    },
    revolution: {
      kind: flag(),
      header: REVOLUTION,
      note: words('This is what a revolution does.'),
      audience: 'public',
    },
  },
});
type Event = RowOf<typeof events>;

const befalls = phrase('{nation}: {event} ({effect}).');
const lasting = phrase('{effect}, for {turns} {turns|turn|turns}');
const noEffect = words('no effect');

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
  { event, effect, turns }: Event,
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
