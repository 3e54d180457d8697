import { phrase, words } from '../../engine';

export const raceLabel = words('RACE');

export const isExtinct = phrase('{race} are extinct. Choose a race that survives.');
export const noMoney = words('You have no money left this turn.');
export const nothingInvested = words('Invest 1 at least.');
export const cannotAfford = phrase(
  'It needs {amount}, and you have {left}. Invest less, or “the rest”.',
);
export const invested = phrase('{amount} paid, {left} left.');
export const investmentLost = phrase('{amount} paid and lost, for {race} have died out.');

export const warOrPeace = words('Write “vote RACE attack TARGET” or “vote RACE peace”.');
export const attacksItself = words('A race cannot attack itself. Name another as the target.');
export const voted = phrase('cast with {share:%} of the votes.');
export const voteReplaced = words('replaced by your later vote in that race.');
export const tally = phrase('{race} vote {peace:%} for peace, {wars}: {result}.');
export const forWar = phrase('{share:%} for war on {target}');
export const warCarried = phrase('they march on {target}');
export const peaceHolds = words('peace holds');
export const allForPeace = phrase('100% for peace: {races}.');

export const battle = phrase(
  '{attacker} attack {defender}, strength {attack} against {defence}. {attacker} lose {lost}; {defender} lose {killed}.',
);
export const noBattle = phrase(
  'There is no battle between {attacker} and {defender}: one of them is already gone.',
);
export const diesOut = phrase('{race} are no more, and all shares in them are void.');
export const extinct = words('extinct');
export const census = phrase('The city now holds: {races}.');

export const eldersInvest = phrase('The elders of {race} invest {elders}, of {all} in all.');
export const shareMoves = phrase('{patron} holds {share:%} of {race} (was {old:%}).');
export const fromEffects = phrase('effects {extra:+}');
export const earns = phrase('{patron} earns {earned}{from} and now has {money}.');

export const drivenOut = phrase('{patron} is driven out of the city.');
export const outOfTheGame = words(
  'This patron is out of the game. The GM can change that in the Standing column.',
);
export const winsByMajority = phrase('{patron} wins, with a majority in every surviving race.');
export const winsAsLast = phrase('{patron} wins, as the last patron in the city.');
export const playOnOrStop = phrase('{patron} has won. Answer “play on” or “stop”.');
export const gameOver = phrase(
  'You ended the game when {patron} won. Clear this answer to play on.',
);
