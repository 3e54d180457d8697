import { phrase, words } from '../../../engine';

export const andMore = phrase('{named} and {n} more');

export const surveyed = phrase(
  '{domain} surveys {n} {n|hex|hexes}, and finds these potentials: {finds}.',
);
export const wildsSurveyed = phrase(
  'A survey of {n} unclaimed {n|hex|hexes} finds these potentials: {finds}.',
);
export const potentialOf = phrase('potential {potential}');

export const idle = phrase(
  'In {domain}, {n} {n|family stands|families stand} idle, for want of room in {places}.',
);
export const unassigned = phrase('{domain} has {n} {n|family|families} with no hex to work.');

export const stewardRolls = phrase(
  'The steward of {domain} rolls {roll} against {skill}: {margin:+} to the harvest rolls.',
);
export const marginGiven = phrase(
  'The steward of {domain} brings {margin:+} to the harvest rolls, by the GM’s word.',
);
export const marginOf = phrase('margin {margin:+}');

export const raided = {
  small: phrase('Raiders strike at the farms of {domain}: {modifier:+} to its harvest rolls.'),
  large: phrase('A large raid sweeps through {domain}: {modifier:+} to its harvest rolls.'),
  invasion: phrase('An invading army tramples {domain}: {modifier:+} to its harvest rolls.'),
};
export const plundered = phrase('{domain} loses {share:%} of its stores: {losses}.');
export const favoured = {
  blessed: phrase('The gods smile on {domain}: {modifier:+} to its harvest rolls.'),
  cursed: phrase('A curse lies on {domain}: {modifier:+} to its harvest rolls.'),
};
export const affected = phrase('The effects on {domain} bring {modifier:+} to its harvest rolls.');

export const qualityOf = phrase('quality {quality}');
export const forEveryHex = words('each hex adds its last harvest');

export const harvested = phrase(
  'In {domain}, {workers} {workers|family works|families work} {n} {n|hex|hexes}, for a net harvest of {nets}.',
);
export const bumper = phrase('It is a year to remember in {places}.');
export const failed = phrase('The harvest does not repay its seed in {places}.');
export const fallow = phrase('Nothing is harvested in {domain}.');

export const effectOnGross = phrase('effects: {share:+%} of {gross} gross');
export const eatenBy = phrase('eaten: {families} x {each}');
export const shortageOf = phrase('shortage of {amount}: a store stops at 0');
export const mustFeed = phrase('The families of {domain} need {eaten} food.');
export const runsShort = phrase('{domain} suffers a shortage: {shortages}.');
export const inStore = phrase('The stores of {domain} now hold {held}.');
