import { battle } from './battle';
import { characters } from './characters';
import { colonies } from './colonies';
import { commands } from './commands';
import { diplomacy } from './diplomacy';
import { economy } from './economy';
import { espionage } from './espionage';
import { estates } from './estates';
import { events } from './events';
import { forces } from './forces';
import { founding } from './founding';
import { learning } from './learning';
import { lottery } from './lottery';
import { navy } from './navy';
import { religion } from './religion';
import type { Chapter } from './shared/chapter';
import { siege } from './siege';
import { trade } from './trade';
import { war } from './war';

/** In the sequence of their tabs, which is also the autopilot's sequence of spending. */
export const CHAPTERS: readonly Chapter[] = [
  war,
  forces,
  battle,
  commands,
  siege,
  navy,
  colonies,
  economy,
  trade,
  learning,
  characters,
  estates,
  religion,
  diplomacy,
  espionage,
  events,
  lottery,
  founding,
];
