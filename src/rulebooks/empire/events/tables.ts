import {
  choice,
  contentTable,
  name,
  nameColumn,
  optional,
  orElse,
  reference,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import type { Column, RowOf, World } from '../../../engine';
import { outcome, outcomeColumn } from '../shared/outcome';
import { factionHeader, OURS, regionHeader, sourceColumn } from '../tables/columns';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { BAD_EVENTS, FOREIGN_MOVES, GOOD_EVENTS } from './starter-events';

const FORTUNES = {
  good: term('good'),
  bad: term('bad'),
};

export type Fortune = keyof typeof FORTUNES;

const PHASES = {
  event: term('event'),
  move: term('foreign move'),
};

const kindHeader = term('Kind');

const onAnotherColumn = {
  ...outcomeColumn,
  header: term('Effect on another'),
  note: words('What it does to a second faction, if it touches one. Written like Effect.'),
} as const satisfies Column;

const eventsOf = (fortune: Fortune, starters: typeof GOOD_EVENTS) =>
  starters.map(([event, does]) => ({ event, fortune, effect: outcome(does), source: OURS }));

export const eventTable = contentTable({
  id: 'empire.events',
  name: term('Events'),
  about: words('A good or bad event is drawn from these, unless you write it.'),
  key: ['event'],
  starter: [...eventsOf('good', GOOD_EVENTS), ...eventsOf('bad', BAD_EVENTS)],
  columns: {
    event: nameColumn(term('Event')),
    fortune: { kind: choice(FORTUNES), header: kindHeader, note: words('Good or bad.') },
    effect: outcomeColumn,
    source: sourceColumn,
  },
});

export const foreignMoves = contentTable({
  id: 'empire.foreign-moves',
  name: term('Foreign moves'),
  about: words('What one of your factions does when it is drawn to act, unless you write it.'),
  key: ['move'],
  starter: FOREIGN_MOVES.map(([move, does, toAnother = {}]) => ({
    move,
    effect: outcome(does),
    onAnother: outcome(toAnother),
    source: OURS,
  })),
  columns: {
    move: nameColumn(term('Move')),
    effect: outcomeColumn,
    onAnother: onAnotherColumn,
    source: sourceColumn,
  },
});

/** It shows while empty, because only the GM can fill it. */
export const writtenEvents = table({
  id: 'empire.written-events',
  name: term('Written events'),
  about: words(
    'Your own events and foreign moves. Each happens whatever was rolled, in place of a drawn one, and is then cleared.',
  ),
  key: ['faction', 'happening', 'turn'],
  toldAtOpening: true,
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whom it befalls, or who acts.'),
    },
    happening: {
      kind: name(),
      header: term('What happens'),
      note: words('In a few words, for the report.'),
      width: 260,
    },
    effect: outcomeColumn,
    phase: {
      kind: orElse(choice(PHASES), 'event'),
      header: kindHeader,
      note: words('Blank is an event, told to its faction. A foreign move is told to everyone.'),
    },
    turn: {
      kind: optional(whole({ least: 1 })),
      header: term('Turn'),
      note: words('Blank is the coming turn.'),
    },
    region: {
      kind: optional(reference(regions)),
      header: regionHeader,
      note: words('Where control and development change. If it is blank, a region is drawn.'),
    },
    another: {
      kind: optional(reference(factions)),
      header: term('Other faction'),
      note: words('A second faction that it touches.'),
    },
    onAnother: onAnotherColumn,
  },
});

export type WrittenEvent = RowOf<typeof writtenEvents>;

/** A row whose turn has passed happens now, so that nothing the GM wrote is lost. */
export function writtenFor(world: World, phase: WrittenEvent['phase']): WrittenEvent[] {
  return world
    .rows(writtenEvents)
    .filter((row) => row.phase === phase && (row.turn ?? world.turn) <= world.turn);
}
