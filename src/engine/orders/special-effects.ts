/** How a rulebook gives its own meaning to the effect of a `special` order. */
import type { Effect } from '../effects/notation';
import type { Text } from '../text/language';
import type { Turn } from '../turn/turn';
import type { World } from '../world';
import type { Rejection } from './order';

export interface TypedEffect {
  readonly side: string;
  /** What the deed is called. */
  readonly name: string;
  readonly effect: string;
  readonly duration: number | null;
}

export interface SpecialEffect {
  /** Stocks and modifiers, for a row of Effects. */
  readonly timed: Effect;
  /** Makes the changes that are for good, and names them. */
  readonly once?: (turn: Turn) => Text;
}

/** It is asked before anything is paid, so a rejection costs the side nothing. */
export type SpecialEffects = (world: World, typed: TypedEffect) => SpecialEffect | Rejection;
