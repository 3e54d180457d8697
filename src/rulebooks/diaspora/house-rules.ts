import { flag, houseRule, percent, whole, words } from '../../engine';

export const startingMoney = houseRule({
  id: 'diaspora/invest.starting-money',
  kind: whole({ least: 0 }),
  default: 50_000,
  source: 'turnwright',
  meaning: words(
    'The money of a patron who joins the game.',
    'Деньги покровителя, вступающего в игру.',
    '게임에 참가하는 후원자의 자금.',
    'L’argent d’un mécène qui entre en jeu.',
  ),
});

export const warMajority = houseRule({
  id: 'diaspora/vote.majority',
  kind: percent({ least: 0.5, most: 1 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words(
    'War needs more than this share of the votes for one target.',
    'Для войны нужно больше этой доли голосов за одну цель.',
    '전쟁에는 한 대상에 대해 이보다 많은 표가 필요합니다.',
    'La guerre exige plus que cette part des voix pour une même cible.',
  ),
});

export const publicShares = houseRule({
  id: 'diaspora/ballot.public-shares',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'Everyone sees every patron’s shares, and so can often tell who voted how.',
    'Доли всех покровителей открыты, и по ним часто видно, кто как голосовал.',
    '모든 후원자의 지분을 공개합니다. 누가 어떻게 투표했는지 드러나기 쉽습니다.',
    'Tous voient les parts de chaque mécène, et devinent souvent qui a voté quoi.',
  ),
});

export const battleLoss = houseRule({
  id: 'diaspora/battle.loss',
  kind: percent({ least: 0, most: 1 }),
  default: 0.1,
  source: 'rulebook',
  meaning: words(
    'The most that the stronger side loses of its strength.',
    'Наибольшая доля силы, которую теряет более сильная сторона.',
    '강한 쪽이 잃는 전력의 최대 비율.',
    'La plus grande part de sa force que perd le plus fort.',
  ),
});

export const flatLoss = houseRule({
  id: 'diaspora/battle.flat-loss',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'The winner loses the full 10% until it is over ten times as strong.',
    'Победитель теряет полные 10%, пока не превосходит врага более чем вдесятеро.',
    '전력 차가 열 배를 넘기 전까지 승자는 10%를 그대로 잃습니다.',
    'Le vainqueur perd les 10 % entiers tant qu’il n’est pas plus de dix fois plus fort.',
  ),
});

export const eldersRate = houseRule({
  id: 'diaspora/elders.investment',
  kind: percent({ least: 0 }),
  default: 0.1,
  source: 'rulebook',
  meaning: words(
    'The share of a race’s income that its elders invest each turn.',
    'Доля дохода диаспоры, которую каждый ход вкладывают внутренние авторитеты.',
    '원로들이 매 턴 투자하는 종족 수입의 비율.',
    'La part du revenu d’un peuple que ses anciens investissent à chaque tour.',
  ),
});

export const keptShare = houseRule({
  id: 'diaspora/influence.kept',
  kind: percent({ least: 0, most: 1 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words(
    'How much of its old influence everyone keeps. The rest goes by investment.',
    'Какая часть прежнего влияния сохраняется. Остальное делится по вложениям.',
    '이전 영향력 중 유지되는 비율. 나머지는 투자액에 따라 나뉩니다.',
    'La part d’influence que chacun garde. Le reste suit les investissements.',
  ),
});

export const winningShare = houseRule({
  id: 'diaspora/victory.majority',
  kind: percent({ least: 0, most: 1 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words(
    'A patron wins with more than this in every surviving race.',
    'Для победы нужно больше этой доли в каждой уцелевшей диаспоре.',
    '살아남은 모든 종족에서 이보다 많은 지분을 가지면 승리합니다.',
    'Un mécène gagne avec plus que cette part dans chaque peuple survivant.',
  ),
});

export const footholdShare = houseRule({
  id: 'diaspora/victory.driven-out',
  kind: percent({ least: 0, most: 1 }),
  default: 0.01,
  source: 'turnwright',
  meaning: words(
    'A patron with no money and less than this everywhere is driven out.',
    'Покровитель без денег, чья доля везде меньше этой, выдавлен из города.',
    '자금이 없고 모든 종족에서 지분이 이보다 적은 후원자는 쫓겨납니다.',
    'Un mécène sans argent et partout sous cette part est chassé de la ville.',
  ),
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
