import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const notHere = words('None of this game’s rulebooks has battles to play round by round.');
export const noneOpen = words('No battle is open.');
export const nextRound = words('Play the next round');
export const onlyThis = phrase('{command} here');
export const roundHere = words('Play a round here');
export const lastRound = words('Last round');
export const commandsHint = words(
  'Click a command to change it in its cell. It holds for whatever is played next.',
);
export const none = words('none');
export const goToRow = words('Go to its row');
export const plan = words('Plan a battle');
export const tooFew = words('It takes two that are not fighting already.');
export const attacker = words('Attacker');
export const defender = words('Defender');
export const start = words('Start the battle');
export const showOdds = words('Show the odds');
export const fromTrials = phrase(
  'From {n} {n|trial|trials} of one turn’s fighting, on throwaway dice. Losses are averages over them all. For your eyes only.',
);
export const fromWholeFights = phrase(
  'From {n} {n|trial|trials} of the fight to its end, on throwaway dice. Losses are averages over them all. For your eyes only.',
);
