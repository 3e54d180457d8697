/** Turnwright's own events and foreign moves. */
import { term, type Term, type Terms } from '../../../engine';
import type { OutcomeTarget } from '../shared/outcome';

type Does = Terms<OutcomeTarget>;
type Starter = readonly [name: Term, does: Does, toAnother?: Does];

export const GOOD_EVENTS: readonly Starter[] = [
  [term('Bumper harvest'), { food: 300 }],
  [term('Buried hoard'), { funds: 120 }],
  [term('Gem seam'), { gems: 10 }],
  [term('Eager volunteers'), { manpower: 200, military: 25 }],
  [term('Flowering of the arts'), { prosperity: 60 }],
  [term('Able ministers'), { administrative: 50 }],
  [term('Splendid embassy'), { diplomatic: 50 }],
  [term('Miracle at the shrine'), { faith: 20, unity: 5, 'clergy support': 10 }],
  [term('Busy markets'), { fundsIncome: '20%', 'merchants support': 10, duration: 4 }],
  [term('New farmland'), { vitality: 1 }],
  [term('Royal progress'), { control: 15, support: 5 }],
  [term('Years of concord'), { stability: 1 }],
];

export const BAD_EVENTS: readonly Starter[] = [
  [term('Crop blight'), { foodIncome: '-25%', duration: 2 }],
  [term('Pestilence'), { manpower: '-20%', manpowerIncome: '-25%', duration: 3 }],
  [term('Great fire'), { funds: -60, control: -10 }],
  [term('River in flood'), { food: '-20%' }],
  [term('Embezzlement'), { funds: '-15%' }],
  [term('Highway robbers'), { control: -15 }],
  [term('Court scandal'), { diplomatic: -30, 'nobles support': -5 }],
  [term('Feuding lords'), { military: -30, 'nobles influence': 10 }],
  [term('False prophet'), { unity: -10, 'clergy influence': 5 }],
  [term('Debased coin'), { fundsIncome: '-15%', 'merchants support': -5, duration: 4 }],
  [term('Lost archives'), { administrative: -30, 'citizens influence': 5 }],
  [term('Baleful comet'), { stability: -1 }],
];

export const FOREIGN_MOVES: readonly Starter[] = [
  [term('Call to arms'), { manpower: 150, military: 20 }],
  [term('Reform of the offices'), { administrative: 40 }],
  [term('Founding of a town'), { wealth: 1 }],
  [term('Grand tourney'), { prosperity: 30, 'nobles support': 5 }],
  [term('Purge at court'), { influence: -5, support: -5 }],
  [term('Struggle for the throne'), { stability: -1, duration: 4 }],
  [term('Trade mission'), { funds: 40 }, { funds: 40 }],
  [term('Exchange of scholars'), { prosperity: 20 }, { prosperity: 20 }],
  [term('Seizure of caravans'), { funds: 30 }, { funds: -30 }],
  [term('Arms for malcontents'), { diplomatic: -10 }, { control: -10 }],
];
