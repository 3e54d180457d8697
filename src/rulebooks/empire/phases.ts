import { threadDice, words, type Phases } from '../../engine';
import { agenda } from './events/agenda-table';
import { writtenEvents } from './events/tables';
import { storyWaits } from './tables/systems';

const OPENING_DICE = ['empire', 'empire/event', 'empire/situation'];

/** The five parts of a turn, as the rulebook numbers them. */
export const phases: Phases = {
  areLed: (rules) =>
    rules.rule(storyWaits) || rules.rule(threadDice).some((id) => OPENING_DICE.includes(id)),
  sequence: [
    {
      name: words('Event', { context: 'a phase' }),
      stage: 'opening',
      rule: 'empire/event',
      tab: writtenEvents,
      task: words('It is rolled and drawn, unless you write your own.'),
    },
    {
      name: words('World moves', { context: 'a phase' }),
      stage: 'opening',
      rule: 'empire/situation',
      task: words('A few of your factions are drawn to act.'),
    },
    {
      name: words('Agenda', { context: 'a phase' }),
      stage: 'opening',
      rule: 'empire/agenda',
      tab: agenda,
      task: words('Write the items to choose on, if there are any.'),
    },
    {
      name: words('Orders', { context: 'a phase' }),
      stage: 'orders',
      task: words('Paste the thread, approve its proposals and price its own ideas.'),
    },
    {
      name: words('Settlement', { context: 'a phase' }),
      stage: 'settlement',
      task: words('Income, risks and war are settled. Then post the turn.'),
    },
  ],
};
