/** The sequence of play. */
import type { Turn } from '../turn/turn';

export type Step = (turn: Turn) => void;

/** A step in its place in the sequence. One that runs twice in a turn has two ids. */
export interface NamedStep {
  /** Lower-case words with hyphens between, unique in its rulebook. GMs type it, so it never changes. */
  readonly id: string;
  readonly run: Step;
}

export function step(id: string, run: Step): NamedStep {
  return { id, run };
}

/** The id of the step that runs `carryOutOrders`, in every rulebook. */
export const ORDERS_STEP = 'orders';

export function indexOfStep(steps: readonly NamedStep[], id: string): number {
  const at = steps.findIndex((each) => each.id === id);
  if (at < 0) throw new Error(`The sequence of play has no step "${id}"`);
  return at;
}
