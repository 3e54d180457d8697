/** A round of thread dice, in Google's own alerts and prompts. */
import type { Language } from '../../engine/text/language';
import * as texts from '../actions/thread-dice/texts';
import { call } from '../calls';
import type { Google } from '../platform';
import type { Action, DiceWanted, Failure } from '../protocol';

interface Round {
  readonly title: string;
  readonly action: Action;
  readonly dice: DiceWanted;
  readonly language: Language;
}

/** Nothing, if the GM leaves it for later. */
export function playRound(google: Google, round: Round): 'kept' | 'rollRest' | Failure | undefined {
  const { screen } = google;
  const { title, action, dice, language } = round;
  const pasting = screen.choose(title, [texts.pasteOrRoll[language], '', ...dice.lines].join('\n'));
  if (pasting === undefined) return undefined;
  // No is easily taken for "not yet", and would play the turn.
  if (!pasting) return screen.confirm(title, texts.reallyRoll[language]) ? 'rollRest' : undefined;

  for (let remarks: readonly string[] = []; ;) {
    const text = screen.ask(title, [...remarks, texts.pasteResults[language]].join('\n\n'));
    if (text === undefined) return undefined;
    const read = call(google, { call: 'readDice', action, text });
    if (!read.ok) return read;
    const { understood, unread, passedOver = [] } = read.result;
    remarks = [...unread, ...passedOver];
    const shown = [texts.keepThese[language], '', ...understood, '', ...remarks].join('\n');
    if (understood.length === 0 || !screen.confirm(title, shown.trim())) continue;
    const filed = call(google, { call: 'fileDice', action, text });
    return filed.ok ? 'kept' : filed;
  }
}
