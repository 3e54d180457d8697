import { phrase, words } from '../../../engine';

export const title = phrase('Fight {fight}');
export const roundsPlayed = phrase('Rounds played: {round}.');
export const begins = phrase('Fight {fight} begins: {first} against {second}.');
export const joins = phrase('{island} sends into fight {fight}: {names}.');
export const heading = phrase('Fight {fight}, round {round}.');
export const declaring = phrase('Declaring for round {round}, first to last: {names}.');

export const attacks = {
  strike: phrase('{fighter} strikes at {target}: {result}.'),
  shoot: phrase('{fighter} shoots at {target}: {result}.'),
  cast: phrase('{fighter} casts at {target}: {result}.'),
};
export const miss = words('a miss');
export const harm = phrase('{damage} damage');
export const twice = phrase('{first}; second attack, {second}');
export const harms = phrase('{fighter} harms {target}: {result}.');
export const byTheGm = phrase('{damage} (the GM’s figure)');

export const held = phrase('{fighter} cannot act: {spell}.');
export const buffs = phrase('{fighter} casts a buff on {target}: {spell}.');
export const buffsItself = phrase('{fighter} casts a buff: {spell}.');
export const controls = phrase(
  '{fighter} casts {spell} on {target}, with a chance of {chance:%}: {result}.',
);
export const works = words('it works');
export const fails = words('it fails');
export const deceives = phrase('{fighter} tries to deceive {target}: {result}.');
export const looks = phrase('{fighter} looks hard at {target}.');
export const sees = phrase('{fighter} sees {target}: {sight}.');
export const condition = phrase('hit points {left} of {most}; spells: {spells}');
export const none = words('none');
export const illusionEnds = phrase('{fighter} is no longer deceived by {caster}.');

export const falls = phrase('{fighter} falls.');
export const dies = phrase('{fighter} is dead.');
export const won = phrase('Fight {fight} is won by {team}.');
export const drawn = phrase('Fight {fight} ends with no winner.');
export const healed = words('the fight is over');
