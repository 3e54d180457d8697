import type { Contender, Contests, Pair } from '../../engine/contests';
import type { Errand } from '../../engine/rulebook';
import { inEveryLanguage } from '../../engine/text/language';
import { worldOf } from '../../engine/world';
import type { Campaign } from '../campaign';
import type { Match } from '../protocol';
import { Refusal } from '../refusal';
import * as texts from './texts';

export function contestsOf({ rulebooks }: Campaign, { rulebook }: Match): Contests {
  const contests = rulebooks.find(({ id }) => id === rulebook)?.contests;
  if (!contests) throw new Refusal(texts.noContests({ rulebook }), [], 'request');
  return contests;
}

export function freePair(campaign: Campaign, match: Match): Pair<Contender> {
  const free = contestsOf(campaign, match).free(worldOf(campaign.position, campaign.rulebooks));
  const named = (id: string) => {
    const found = free.find((each) => each.id === id);
    if (!found) throw new Refusal(texts.notFree({ id }));
    return found;
  };
  return [named(match.between[0]), named(match.between[1])];
}

/** Starting a contest is an errand, so that it is confirmed, recorded and undone like any other. */
export function starting(campaign: Campaign, match: Match): Errand {
  const [attacker, defender] = freePair(campaign, match);
  const name = inEveryLanguage(
    texts.starting({ attacker: attacker.name, defender: defender.name }),
  );
  return {
    id: 'contest',
    name,
    idle: name,
    run(turn) {
      const rejection = contestsOf(campaign, match).start(turn, match.between);
      if (rejection) throw new Refusal(rejection.reason);
    },
  };
}
