import { contentTable, effectHeader, effectKind, effectOf, flag } from '../../../engine';
import { nameColumn, orElse, term, whole, words } from '../../../engine';
import type { RowOf } from '../../../engine';
import { modifiers } from '../tables/modifiers';
import { nations } from '../tables/nations';
import { squads } from '../tables/squads';
import { REVOLUTION, STARTER_EVENTS } from './starter-events';

const { population, unrest, resource, points } = nations.columns;
export const targets = {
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
export type EventRow = RowOf<typeof events>;
