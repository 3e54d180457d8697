import { flag, houseRule, percent, whole, words } from '../../engine';

export const startingMoney = houseRule({
  id: 'diaspora/invest.starting-money',
  kind: whole({ least: 0 }),
  default: 50_000,
  source: 'turnwright',
  meaning: words('The money of a patron who joins the game.'),
});

export const warMajority = houseRule({
  id: 'diaspora/vote.majority',
  kind: percent({ least: 0.5, most: 1 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words('War needs more than this share of the votes for one target.'),
});

export const publicShares = houseRule({
  id: 'diaspora/ballot.public-shares',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words('Everyone sees every patron’s shares, and so can often tell who voted how.'),
});

export const battleLoss = houseRule({
  id: 'diaspora/battle.loss',
  kind: percent({ least: 0, most: 1 }),
  default: 0.1,
  source: 'rulebook',
  meaning: words('The most that the stronger side loses of its strength.'),
});

export const flatLoss = houseRule({
  id: 'diaspora/battle.flat-loss',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words('The winner loses the full 10% until it is over ten times as strong.'),
});

export const eldersRate = houseRule({
  id: 'diaspora/elders.investment',
  kind: percent({ least: 0 }),
  default: 0.1,
  source: 'rulebook',
  meaning: words('The share of a race’s income that its elders invest each turn.'),
});

export const keptShare = houseRule({
  id: 'diaspora/influence.kept',
  kind: percent({ least: 0, most: 1 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words('How much of its old influence everyone keeps. The rest goes by investment.'),
});

export const winningShare = houseRule({
  id: 'diaspora/victory.majority',
  kind: percent({ least: 0, most: 1 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words('A patron wins with more than this in every surviving race.'),
});

export const footholdShare = houseRule({
  id: 'diaspora/victory.driven-out',
  kind: percent({ least: 0, most: 1 }),
  default: 0.01,
  source: 'turnwright',
  meaning: words('A patron with no money and less than this everywhere is driven out.'),
});

export const houseRules = [
  startingMoney,
  warMajority,
  publicShares,
  battleLoss,
  flatLoss,
  eldersRate,
  keptShare,
  winningShare,
  footholdShare,
];
