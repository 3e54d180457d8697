/** Choosing one contest to play, in Google's own alerts and prompts. */
import { say, type Language } from '../../engine/text/language';
import { fold } from '../../engine/text/tokens';
import { listedContest, noContestOpen } from '../actions/texts';
import * as texts from '../menu/texts';
import type { Screen } from '../platform';
import type { Action, Arena } from '../protocol';

/** Nothing, if the GM gives up or there is no contest. */
export function askForOneContest(
  screen: Screen,
  arena: Arena | undefined,
  language: Language,
): Action | undefined {
  const title = texts.playOneBattle[language];
  if (!arena?.open.length) {
    screen.tell(title, noContestOpen[language]);
    return undefined;
  }
  const { open, round, prelude, rulebook } = arena;
  const list = open.map(({ title: place, sides: [attacker, defender] }, at) =>
    say(
      listedContest({ n: at + 1, title: place, attacker: attacker.name, defender: defender.name }),
      language,
    ),
  );
  for (;;) {
    const typed = screen.ask(title, [texts.whichBattle[language], '', ...list].join('\n'));
    if (typed === undefined) return undefined;
    const [chosen, rival] = open.filter((each, at) =>
      [String(at + 1), fold(each.title)].includes(fold(typed)),
    );
    if (!chosen || rival) continue;
    const canStop = chosen.next?.some(({ id }) => id === prelude?.id);
    const stops = canStop ? screen.choose(title, texts.stopForCommands[language]) : false;
    if (stops === undefined) return undefined;
    const { id: errand } = (stops ? prelude : undefined) ?? round;
    return { kind: 'errand', rulebook: rulebook.id, errand, contest: chosen.sides[0].id };
  }
}
