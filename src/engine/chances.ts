import type { Text } from './text/language';
import type { Outcome } from './turn/resolve';
import type { World } from './world';

/** A turn that has been played, with the world on either side of it. */
export interface Played extends Pick<Outcome, 'events' | 'ledger' | 'rolls'> {
  readonly before: World;
  readonly after: World;
}

/** Something that a GM wants the odds of, such as a famine. A forecast counts the runs that have it. */
export interface Chance {
  readonly name: Text;
  /** Those to whom it happened in this turn. */
  befell(played: Played): readonly string[];
}
