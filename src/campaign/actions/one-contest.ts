/** A menu command for one open contest, without the others. */
import type { Contest } from '../../engine/rulebook/contests';
import type { MenuCommand } from '../../engine/rulebook/rules';
import { inEveryLanguage, joined, LANGUAGES, say, type Text } from '../../engine/text/language';
import { fold } from '../../engine/text/tokens';
import { worldOf } from '../../engine/world';
import { Refusal } from '../refusal';
import type { Game } from '../storage/game';
import * as texts from './texts';

/** `contest` is the id of its first contender. */
export interface NarrowedCommand extends MenuCommand {
  readonly contest?: string;
}

export function forOneContest(
  game: Game,
  rulebook: string,
  command: MenuCommand,
  typed: string,
): NarrowedCommand {
  if (!command.only) throw new Refusal(texts.notForOne({ command: command.name }), [], 'request');
  const contests = game.rulebooks.find(({ id }) => id === rulebook)?.rules.contests;
  const { title, sides } = contestNamed(
    contests?.open(worldOf(game.position, game.rulebooks)) ?? [],
    typed,
  );
  const contest = sides[0].id;
  const name = inEveryLanguage(joined([command.name, title], ' — '));
  return { ...command.only(contest), name, contest };
}

function contestNamed(open: readonly Contest[], typed: string): Contest {
  const isSaid = (text: Text) => LANGUAGES.some((each) => fold(say(text, each)) === fold(typed));
  const byId = open.filter(({ sides }) => sides.some(({ id }) => fold(id) === fold(typed)));
  const byName = open.filter(
    ({ title, sides }, at) =>
      fold(typed) === String(at + 1) || isSaid(title) || sides.some(({ name }) => isSaid(name)),
  );
  const [found, rival] = byId.length ? byId : byName;
  if (found && !rival) return found;
  const list = open.map(({ title, sides: [attacker, defender] }, at) =>
    texts.listedContest({ n: at + 1, title, attacker: attacker.name, defender: defender.name }),
  );
  const why = open.length ? texts.whichContest({ typed }) : texts.noContestOpen;
  throw new Refusal(joined([why, ...list], '\n'), [], 'request');
}
