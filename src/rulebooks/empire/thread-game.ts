import { ordersAreProposals, playersInPublic, threadDice, words, type Preset } from '../../engine';
import { battlesWait } from './battle/pause';
import { eventsForAll } from './events/event';
import { storyWaits } from './tables/systems';

/** The way in which the game was first played. */
export const threadGame: Preset = {
  id: 'thread',
  name: words('Thread game'),
  about: words(
    'The whole thread steers the first faction named, proposes its orders and rolls its dice. You play the rest.',
  ),
  player: words('The thread'),
  houseRules: [
    [playersInPublic, true],
    [ordersAreProposals, true],
    [threadDice, ['empire']],
    [storyWaits, true],
    [battlesWait, true],
    [eventsForAll, false],
  ],
};
