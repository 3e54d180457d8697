/** A turn as its players know it, for a GM who posts the opening before anyone orders. */
import type { Table } from '../tables/table';
import type { Words } from '../text/language';
import type { Rules } from '../world';

/** Open the turn plays the first, and Advance turn the last. */
export type Stage = 'opening' | 'orders' | 'settlement';

export interface Phase {
  readonly name: Words;
  readonly stage: Stage;
  /** What the GM does in it, in a sentence. */
  readonly task: Words;
  /** In the opening: the rule whose sentences are told under its name. */
  readonly rule?: string;
  /** Where the GM writes it. */
  readonly tab?: Table;
}

export interface Phases {
  readonly sequence: readonly Phase[];
  /** Whether the console leads the GM through them. Open the turn is on the menu in any case. */
  areLed(rules: Rules): boolean;
}
