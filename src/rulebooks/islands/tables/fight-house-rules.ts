import { flag, whole, words } from '../../../engine';
import { factor, ours, printed, share, some } from './house-rules';

export const meleeFactor = printed(
  'speed.melee',
  factor,
  2,
  words('Melee speed is Agility + weapon skill, times this.'),
);
export const speedInPoints = ours(
  'second-attack.in-points',
  flag(),
  false,
  words('The chance of a second attack is the difference in speed in points.'),
);
export const firstBuff = printed(
  'buffs.first',
  share,
  0.3,
  words('The first spell bonus on a value.'),
);
export const furtherBuff = printed('buffs.further', share, 0.1, words('Each further spell bonus.'));
export const evenHit = ours(
  'damage.hit',
  share,
  0.6,
  words('The chance to hit when accuracy equals dodge.'),
);
export const hitPerPoint = ours(
  'damage.hit-per-point',
  share,
  0.01,
  words('What each point of accuracy over dodge adds to it.'),
);
export const flukes = ours(
  'damage.flukes',
  share,
  0.05,
  words('The least chance to hit, and the least to miss.'),
);
export const damagePerVitality = ours(
  'damage.weapon',
  factor,
  1,
  words('A weapon’s damage for each point of Vitality.'),
);
export const damagePerMagic = ours(
  'damage.spell',
  factor,
  1,
  words('A spell’s damage for each point of Magic and of its element.'),
);
export const leastDamage = ours(
  'damage.least',
  some,
  1,
  words('The least damage of a hit, whatever the defence.'),
);
export const fallenDie = ours(
  'health.fallen-die',
  flag(),
  false,
  words('A creature that falls in a fight is dead, and leaves its tabs.'),
);
export const controlShare = printed(
  'control.share',
  share,
  0.5,
  words('The share of system magic + Magic + element that is the chance of control.'),
);
export const controlDefence = printed(
  'control.defence',
  factor,
  3,
  words('The points of that chance that each point of Magic defence takes away.'),
);
export const buffIsAdded = ours(
  'control.add-buff',
  flag(),
  false,
  words('A buff is added to the chance of control, and does not multiply it.'),
);
export const controlRounds = ours(
  'control.rounds',
  whole({ least: 1, most: 100 }),
  2,
  words('How many rounds a control spell lasts.'),
);
export const blindHit = ours(
  'control.blind',
  share,
  0.5,
  words('The share of its chance to hit that a blinded fighter keeps.'),
);
export const sightShare = printed(
  'sight.share',
  share,
  0.5,
  words('The share of the sum that is the level of sight or deception.'),
);
export const sorceryShare = printed(
  'sight.sorcery',
  share,
  0.5,
  words('The share of sorcery that counts in that sum.'),
);
export const roundsATurn = ours(
  'fight.rounds-a-turn',
  whole({ least: 0, most: 100 }),
  1,
  words('The rounds of each open fight that Advance turn plays.'),
);
export const mostRounds = ours(
  'fight.most-rounds',
  whole({ least: 1, most: 100 }),
  30,
  words('A fight is drawn after this many rounds.'),
);
export const mostFighters = ours(
  'fight.most-fighters',
  whole({ least: 1, most: 100 }),
  5,
  words('How many creatures an island may send into one fight.'),
);

export const fightRules = [
  meleeFactor,
  speedInPoints,
  firstBuff,
  furtherBuff,
  evenHit,
  hitPerPoint,
  flukes,
  damagePerVitality,
  damagePerMagic,
  leastDamage,
  fallenDie,
  controlShare,
  controlDefence,
  buffIsAdded,
  controlRounds,
  blindHit,
  sightShare,
  sorceryShare,
  roundsATurn,
  mostRounds,
  mostFighters,
];
