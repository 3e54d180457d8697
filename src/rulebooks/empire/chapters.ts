import type { Chapter } from './chapter';
import { war } from './war';
import { forces } from './forces';
import { battle } from './battle';
import { commands } from './commands';
import { siege } from './siege';
import { navy } from './navy';
import { colonies } from './colonies';
import { characters } from './characters';
import { diplomacy } from './diplomacy';
import { economy } from './economy';
import { espionage } from './espionage';
import { estates } from './estates';
import { events } from './events';
import { founding } from './founding';
import { learning } from './learning';
import { lottery } from './lottery';
import { religion } from './religion';
import { trade } from './trade';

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
