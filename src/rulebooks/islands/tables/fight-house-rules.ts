import { flag, whole, words } from '../../../engine';
import { factor, ours, printed, share, some } from './house-rules';

export const meleeFactor = printed(
  'speed.melee',
  factor,
  2,
  words(
    'Melee speed is Agility + weapon skill, times this.',
    'Скорость в ближнем бою — Ловкость + владение оружием, умноженные на это число.',
    '근접 속도는 (민첩 + 무기 스킬)에 이 값을 곱합니다.',
    'La vitesse en mêlée est Agilité + compétence d’arme, fois ce nombre.',
  ),
);
export const speedInPoints = ours(
  'second-attack.in-points',
  flag(),
  false,
  words(
    'The chance of a second attack is the difference in speed in points.',
    'Шанс второй атаки равен разнице скоростей в единицах.',
    '두 번째 공격 확률을 속도의 점수 차로 합니다.',
    'La chance de seconde attaque est l’écart de vitesse en points.',
  ),
);
export const firstBuff = printed(
  'buffs.first',
  share,
  0.3,
  words(
    'The first spell bonus on a value.',
    'Первый бонус от заклинания.',
    '한 수치에 걸린 첫 주문 보너스.',
    'Le premier bonus de sort sur une valeur.',
  ),
);
export const furtherBuff = printed(
  'buffs.further',
  share,
  0.1,
  words(
    'Each further spell bonus.',
    'Каждый следующий бонус от заклинания.',
    '그다음 주문 보너스마다.',
    'Chaque bonus de sort suivant.',
  ),
);
export const evenHit = ours(
  'damage.hit',
  share,
  0.6,
  words(
    'The chance to hit when accuracy equals dodge.',
    'Шанс попасть, когда меткость равна уклонению.',
    '명중과 회피가 같을 때 맞힐 확률.',
    'La chance de toucher quand la précision égale l’esquive.',
  ),
);
export const hitPerPoint = ours(
  'damage.hit-per-point',
  share,
  0.01,
  words(
    'What each point of accuracy over dodge adds to it.',
    'Прибавка за каждую единицу меткости сверх уклонения.',
    '명중이 회피보다 1 높을 때마다 더하는 확률.',
    'Ce qu’y ajoute chaque point de précision au-dessus de l’esquive.',
  ),
);
export const flukes = ours(
  'damage.flukes',
  share,
  0.05,
  words(
    'The least chance to hit, and the least to miss.',
    'Наименьший шанс попасть и наименьший шанс промахнуться.',
    '맞힐 확률과 빗나갈 확률의 최솟값.',
    'La moindre chance de toucher, et la moindre de rater.',
  ),
);
export const damagePerVitality = ours(
  'damage.weapon',
  factor,
  1,
  words(
    'A weapon’s damage for each point of Vitality.',
    'Урон оружием за единицу ЖС.',
    '생명력 1당 무기 피해.',
    'Les dégâts d’une arme par point de Vitalité.',
  ),
);
export const damagePerMagic = ours(
  'damage.spell',
  factor,
  1,
  words(
    'A spell’s damage for each point of Magic and of its element.',
    'Урон заклинания за единицу МС и Стихии.',
    '마력과 원소 1당 주문 피해.',
    'Les dégâts d’un sort par point de Magie et d’élément.',
  ),
);
export const leastDamage = ours(
  'damage.least',
  some,
  1,
  words(
    'The least damage of a hit, whatever the defence.',
    'Наименьший урон от попадания при любой защите.',
    '방어와 상관없는 명중 시 최소 피해.',
    'Les dégâts minimaux d’un coup, quelle que soit la défense.',
  ),
);
export const fallenDie = ours(
  'health.fallen-die',
  flag(),
  false,
  words(
    'A creature that falls in a fight is dead, and leaves its tabs.',
    'Павшее в бою существо погибает и убирается с листов.',
    '결투에서 쓰러진 생물은 죽어 탭에서 사라집니다.',
    'Une créature tombée au combat meurt, et quitte ses onglets.',
  ),
);
export const controlShare = printed(
  'control.share',
  share,
  0.5,
  words(
    'The share of system magic + Magic + element that is the chance of control.',
    'Доля от суммы системной магии, МС и Стихии, дающая шанс контроля.',
    '(체계 마법 + 마력 + 원소) 중 제어 확률이 되는 비율.',
    'La part de magie systémique + Magie + élément qui fait la chance de contrôle.',
  ),
);
export const controlDefence = printed(
  'control.defence',
  factor,
  3,
  words(
    'The points of that chance that each point of Magic defence takes away.',
    'На сколько пунктов этот шанс снижает единица МЗ.',
    '마법 방어 1이 그 확률에서 빼는 점수.',
    'Les points de cette chance qu’ôte chaque point de Défense magique.',
  ),
);
export const buffIsAdded = ours(
  'control.add-buff',
  flag(),
  false,
  words(
    'A buff is added to the chance of control, and does not multiply it.',
    'Баф прибавляется к шансу контроля, а не умножает его.',
    '버프를 제어 확률에 곱하지 않고 더합니다.',
    'Le bonus de sort s’ajoute à la chance de contrôle au lieu de la multiplier.',
  ),
);
export const controlRounds = ours(
  'control.rounds',
  whole({ least: 1, most: 100 }),
  2,
  words(
    'How many rounds a control spell lasts.',
    'Сколько раундов держится контроль.',
    '제어 주문이 이어지는 라운드 수.',
    'Le nombre de rounds que dure un sort de contrôle.',
  ),
);
export const blindHit = ours(
  'control.blind',
  share,
  0.5,
  words(
    'The share of its chance to hit that a blinded fighter keeps.',
    'Какая доля шанса попасть остаётся у ослеплённого.',
    '실명한 투사에게 남는 명중 확률의 비율.',
    'La part de sa chance de toucher que garde un aveuglé.',
  ),
);
export const sightShare = printed(
  'sight.share',
  share,
  0.5,
  words(
    'The share of the sum that is the level of sight or deception.',
    'Доля суммы, дающая уровень зрения или обмана.',
    '합계 중 시야나 기만 레벨이 되는 비율.',
    'La part de la somme qui fait le niveau de vision ou de tromperie.',
  ),
);
export const sorceryShare = printed(
  'sight.sorcery',
  share,
  0.5,
  words(
    'The share of sorcery that counts in that sum.',
    'Какая доля чародейства входит в эту сумму.',
    '그 합계에 들어가는 요술의 비율.',
    'La part de la sorcellerie qui compte dans cette somme.',
  ),
);
export const roundsATurn = ours(
  'fight.rounds-a-turn',
  whole({ least: 0, most: 100 }),
  1,
  words(
    'The rounds of each open fight that Advance turn plays.',
    'Сколько раундов каждого боя играется вместе с ходом.',
    '턴을 진행할 때 결투마다 치르는 라운드 수.',
    'Les rounds de chaque combat que joue le tour.',
  ),
);
export const mostRounds = ours(
  'fight.most-rounds',
  whole({ least: 1, most: 100 }),
  30,
  words(
    'A fight is drawn after this many rounds.',
    'После стольких раундов бой кончается ничьей.',
    '이 라운드 수가 지나면 무승부입니다.',
    'Un combat est nul après ce nombre de rounds.',
  ),
);
export const mostFighters = ours(
  'fight.most-fighters',
  whole({ least: 1, most: 100 }),
  5,
  words(
    'How many creatures an island may send into one fight.',
    'Сколько существ остров может выставить в один бой.',
    '섬 하나가 한 결투에 내보낼 수 있는 생물 수.',
    'Combien de créatures une île peut envoyer dans un combat.',
  ),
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
