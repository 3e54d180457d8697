import { flag, houseRule, number, percent, whole, words } from '../../../../engine';

const amount = number({ least: 0 });
const count = whole({ least: 0 });
const share = percent({ least: 0, most: 1 });

export const mapSize = houseRule({
  id: 'civilization/map.size',
  kind: whole({ least: 5, most: 100 }),
  default: 25,
  source: 'rulebook',
  meaning: words(
    'Cells along each side of the map. Raise it and the map gains plains; for a smaller one, choose “Draw a new map”. At 25, a typed map keeps its shape.',
    'Сколько клеток в стороне карты. Если увеличить, добавятся равнины; для меньшей выберите «Нарисовать новую карту». При 25 своя карта сохраняет форму.',
    '지도의 한 변 칸 수. 늘리면 평지가 더해지고, 줄이려면 “새 지도 그리기”를 고릅니다. 25이면 직접 적은 지도의 모양을 그대로 둡니다.',
    'Le nombre de cases par côté de la carte. Plus grand, il ajoute des plaines ; pour réduire, choisissez « Dessiner une nouvelle carte ». À 25, une carte saisie garde sa forme.',
  ),
});

export const mapSeed = houseRule({
  id: 'civilization/map.seed',
  kind: whole({ least: 0, most: 1e9 }),
  default: 0,
  source: 'turnwright',
  meaning: words(
    'Each number gives “Draw a new map” a different map. At 0 the number is rolled.',
    'Каждое число даёт в «Нарисовать новую карту» свою карту. При 0 число бросается.',
    '숫자마다 “새 지도 그리기”의 지도가 달라집니다. 0이면 숫자를 굴립니다.',
    'Chaque nombre donne une autre carte à « Dessiner une nouvelle carte ». À 0, il est tiré au sort.',
  ),
});

export const taxRate = houseRule({
  id: 'civilization/budget.tax',
  kind: amount,
  default: 0.1,
  source: 'rulebook',
  meaning: words(
    'Resource that each person pays in a turn.',
    'Сколько ресурса приносит за ход каждый человек.',
    '주민 한 명이 턴마다 내는 자원.',
    'La ressource que chaque habitant paie par tour.',
  ),
});

export const soldierCost = houseRule({
  id: 'civilization/recruit.cost',
  kind: amount,
  default: 1,
  source: 'rulebook',
  meaning: words(
    'Resource that a soldier costs.',
    'Цена солдата в ресурсе.',
    '병사 한 명에 드는 자원.',
    'Le coût d’un soldat en ressource.',
  ),
});

export const soldierPeople = houseRule({
  id: 'civilization/recruit.people',
  kind: count,
  default: 1,
  source: 'rulebook',
  meaning: words(
    'People that a soldier costs.',
    'Цена солдата в людях.',
    '병사 한 명에 드는 주민 수.',
    'Le coût d’un soldat en habitants.',
  ),
});

export const veteransReturn = houseRule({
  id: 'civilization/recruit.veterans-return',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'Soldiers who are disbanded or go unpaid rejoin the population.',
    'Распущенные и оставшиеся без жалованья солдаты возвращаются в население.',
    '해산하거나 급료를 못 받은 병사가 인구로 돌아갑니다.',
    'Les soldats licenciés ou sans solde rejoignent la population.',
  ),
});

export const soldierPay = houseRule({
  id: 'civilization/upkeep.pay',
  kind: amount,
  default: 0.2,
  source: 'rulebook',
  meaning: words(
    'Upkeep of a soldier for a turn.',
    'Содержание солдата за ход.',
    '병사 한 명의 턴당 유지비.',
    'L’entretien d’un soldat pour un tour.',
  ),
});

export const baseSpeed = houseRule({
  id: 'civilization/move.speed',
  kind: whole({ least: 1, most: 100 }),
  default: 2,
  source: 'rulebook',
  meaning: words(
    'Movement points of a squad in a turn. A plain costs 1.',
    'Очки движения отряда на ход. Равнина стоит 1.',
    '부대의 턴당 이동력. 평지는 1이 듭니다.',
    'Les points de mouvement d’une escouade par tour. Une plaine en coûte 1.',
  ),
});

export const mountainCost = houseRule({
  id: 'civilization/move.mountain',
  kind: whole({ least: 1, most: 100 }),
  default: 2,
  source: 'rulebook',
  meaning: words(
    'Movement points to enter a mountain.',
    'Сколько очков движения стоит войти в горы.',
    '산에 들어가는 데 드는 이동력.',
    'Les points de mouvement pour entrer en montagne.',
  ),
});

export const armBonus = houseRule({
  id: 'civilization/battle.bonus',
  kind: percent({ least: 0 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words(
    'Extra strength against the type that a squad beats.',
    'Бонус к силе против вида войск, который отряд побеждает.',
    '상성이 유리한 병종을 상대할 때의 추가 전투력.',
    'La force en plus contre le type que l’escouade domine.',
  ),
});

export const winnerUnharmed = houseRule({
  id: 'civilization/battle.winner-loses-nobody',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'The winner of a battle loses nobody.',
    'Победитель боя не несёт потерь.',
    '전투의 승자는 병사를 잃지 않습니다.',
    'Le vainqueur d’une bataille ne perd personne.',
  ),
});

export const captiveShare = houseRule({
  id: 'civilization/capture.share',
  kind: share,
  default: 0.5,
  source: 'rulebook',
  meaning: words(
    'The captor’s share of the people lost with a cell.',
    'Какая доля людей, потерянных с клеткой, достаётся захватчику.',
    '칸과 함께 잃은 주민 중 점령자가 얻는 비율.',
    'La part des habitants perdus avec une case qui revient au conquérant.',
  ),
});

export const breakChance = houseRule({
  id: 'civilization/damage.chance',
  kind: share,
  default: 0.5,
  source: 'rulebook',
  meaning: words(
    'The chance that a captured building breaks.',
    'Вероятность, что захваченное здание сломается.',
    '점령된 건물이 부서질 확률.',
    'La probabilité qu’un bâtiment pris soit cassé.',
  ),
});

export const settlersNeeded = houseRule({
  id: 'civilization/settle.soldiers',
  kind: whole({ least: 1 }),
  default: 5,
  source: 'rulebook',
  meaning: words(
    'Soldiers spent to claim a cell.',
    'Сколько солдат уходит на заселение клетки.',
    '칸 하나를 개척하는 데 드는 병사 수.',
    'Les soldats dépensés pour coloniser une case.',
  ),
});

export const caravanCost = houseRule({
  id: 'civilization/settle.caravan',
  kind: amount,
  default: 20,
  source: 'rulebook',
  meaning: words(
    'Resource that a caravan costs.',
    'Цена каравана.',
    '대상 하나에 드는 자원.',
    'Le coût d’une caravane.',
  ),
});

export const growthRate = houseRule({
  id: 'civilization/growth.rate',
  kind: percent({ least: 0 }),
  default: 0.2,
  source: 'rulebook',
  meaning: words(
    'Growth of the population in a turn.',
    'Прирост населения за ход.',
    '턴당 인구 증가율.',
    'La croissance de la population par tour.',
  ),
});
