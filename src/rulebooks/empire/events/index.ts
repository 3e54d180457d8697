import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { choose } from './agenda';
import { agenda, checkAgenda } from './agenda-table';
import { badUpTo, eventDecision, eventDice, eventsForAll, goodFrom } from './event';
import { checkWritten } from './happenings';
import { planChoices } from './plan';
import { moveDecision, moversDice } from './situation';
import { eventTable, foreignMoves, writtenEvents } from './tables';

export const events: Chapter = {
  ruleTexts: {
    'empire/calendar': words('A turn is three months, and four make a year.'),
    'empire/event': words(
      'A turn opens with an event roll, which stability sways: a high result is a good event, and a low one a bad event.',
    ),
    'empire/situation': words(
      'Each turn a few of the GM’s factions, drawn at random, make a move.',
    ),
    'empire/agenda': words('The GM puts items to a faction, which chooses one option of each.'),
    'empire/open-turn': words(
      'Once the GM has opened a turn, its drawn event and moves stand, unless the GM writes others.',
    ),
    'empire/move-waits': words(
      'A drawn move waits for the GM’s decision only where it falls on a player’s faction.',
    ),
    'empire/missing-estate': words('An outcome passes over an estate that the faction lacks.'),
    'empire/special': words('What the GM prices can do all that an event can, and lasts as long.'),
  },
  tables: [agenda, writtenEvents, eventTable, foreignMoves],
  houseRules: [eventDice, goodFrom, badUpTo, eventsForAll, moversDice],
  orders: [choose],
  decisions: [eventDecision, moveDecision],
  check: (world) => [...checkWritten(world), ...checkAgenda(world)],
  plan: planChoices,
};
