import type { Text } from '../text/language';
import type { Outcome } from '../turn/turn';
import type { World } from '../world';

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

/** A risk whose roll names its side first. Of several rolls for one subject, the last decides. */
export function risk(rule: string, name: Text): Chance {
  return {
    name,
    befell({ rolls }) {
      const risked = rolls.filter((roll) => roll.rule === rule);
      const deciding = new Map(risked.map((roll) => [roll.subject.join('\n'), roll]));
      return [...deciding.values()].flatMap(({ subject, total, threshold }) =>
        threshold !== undefined && total <= threshold ? subject.slice(0, 1) : [],
      );
    },
  };
}
