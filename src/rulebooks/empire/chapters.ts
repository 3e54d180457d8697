import type { Chapter } from './chapter';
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
