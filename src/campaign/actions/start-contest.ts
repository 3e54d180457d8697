import type { MenuCommand } from '../../engine/rulebook/rules';
import type { Contender, Contests, Pair } from '../../engine/rulebook/contests';
import { inEveryLanguage } from '../../engine/text/language';
import { worldOf } from '../../engine/world';
import type { Matchup } from '../protocol';
import { Refusal } from '../refusal';
import type { Game } from '../storage/game';
import * as texts from './texts';

export function contestsOf({ rulebooks }: Game, { rulebook }: Matchup): Contests {
  const contests = rulebooks.find(({ id }) => id === rulebook)?.rules.contests;
  if (!contests) throw new Refusal(texts.noContests({ rulebook }), [], 'request');
  return contests;
}

export function freePair(game: Game, match: Matchup): Pair<Contender> {
  const free = contestsOf(game, match).free(worldOf(game.position, game.rulebooks));
  const named = (id: string) => {
    const found = free.find((each) => each.id === id);
    if (!found) throw new Refusal(texts.notFree({ id }));
    return found;
  };
  return [named(match.between[0]), named(match.between[1])];
}

/**
 * Starting a contest is a menu command, so that it is confirmed, recorded and undone like any
 * other.
 */
export function starting(game: Game, match: Matchup): MenuCommand {
  const [attacker, defender] = freePair(game, match);
  const name = inEveryLanguage(
    texts.starting({ attacker: attacker.name, defender: defender.name }),
  );
  return {
    id: 'contest',
    name,
    idle: name,
    run(turn) {
      const rejection = contestsOf(game, match).start(turn, match.between);
      if (rejection) throw new Refusal(rejection.reason);
    },
  };
}
