import { ordersAreProposals, playersInPublic, threadDice, words, type Preset } from '../../engine';
import { battlesWait } from './battle/fight';
import { eventsForAll } from './events/event';
import { storyWaits } from './tables/systems';

/** The way in which the game was first played. */
export const threadGame: Preset = {
  id: 'thread',
  name: words('Thread game', 'Игра всем тредом', '어장 방식', 'Partie du fil'),
  about: words(
    'The whole thread steers the first faction named, proposes its orders and rolls its dice. You play the rest.',
    'Весь тред ведёт первую из названных держав, предлагает приказы и бросает кубики. Остальными играете вы.',
    '참치들이 첫 번째 세력을 함께 이끌며 행동을 제안하고 다이스를 굴립니다. 나머지 세력은 어장주가 맡습니다.',
    'Tout le fil dirige la première faction nommée, propose ses ordres et lance ses dés. Vous jouez les autres.',
  ),
  player: words('The thread', 'Тред', '참치들', 'Le fil'),
  houseRules: [
    [playersInPublic, true],
    [ordersAreProposals, true],
    [threadDice, ['empire']],
    [storyWaits, true],
    [battlesWait, true],
    [eventsForAll, false],
  ],
};
