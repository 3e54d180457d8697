import { say, words, type Text } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const beforeTurn = phrase('Standings before turn {turn}');

export const noChartsYet = words('The charts appear here after the next turn.');

export const holdsSecrets = words('Figures in italics are secret.');

export const secret = words('Secret: not for posting');

export const highest = phrase('Top {n} of {all}');

export const against = phrase('{solid} (solid) and {dashed} (dashed)');

export const afterTurn = words('After turn');

export const charts = words('Charts');

export function inLowerCase(text: Text): Text {
  return (language) => say(text, language).toLowerCase();
}
