import { phrase, words } from '../../engine';

export const sends = phrase(
  '{from} sends {given} ({gives}) to {to}, which receives {received} ({receives}).',
  '«{from}» отдаёт {given} ({gives}), «{to}» получает {received} ({receives}).',
  '{from:이/가} {gives} {given:을/를} 보내 {to:이/가} {receives} {received:을/를} 받았습니다.',
  '{from} envoie {given} ({gives}) à {to}, qui reçoit {received} ({receives}).',
);
export const fallsShort = phrase(
  '{from} has too little ({gives}) to send {to} all that is due.',
  'У стороны «{from}» не хватает запаса «{gives}», чтобы сторона «{to}» получила всё положенное.',
  '{from}의 {gives:이/가} 모자라 {to}에 보낼 몫을 다 채우지 못했습니다.',
  '{from} n’a pas assez ({gives}) pour envoyer à {to} tout ce qui est dû.',
);
export const suspended = phrase(
  'Nothing passes from {from} to {to} while {side} is out of play.',
  'Передача «{from}» → «{to}» не идёт, пока сторона «{side}» вне игры.',
  '{side:이/가} 게임에서 빠져 있는 동안 {from}에서 {to:으로/로} 아무것도 옮기지 않습니다.',
  'Rien ne passe de {from} à {to} tant que {side} est hors jeu.',
);

export const stock = words('stock', 'запас', '보유량', 'réserve');
export const income = words('income', 'доход', '수입', 'revenu');
export const sharedOut = phrase(
  '({working}) x {spare} [held] / {asked} [due in all]',
  '({working}) x {spare} [есть] / {asked} [всего положено]',
  '({working}) x {spare} [보유] / {asked} [보낼 총량]',
  '({working}) x {spare} [en réserve] / {asked} [dû en tout]',
);
export const noRoom = phrase(
  '{working}, less what there is no room for',
  '{working}, за вычетом того, что не помещается',
  '{working}, 받을 수 없는 양 제외',
  '{working}, moins ce qui ne tient pas',
);

export const noSuchStock = phrase(
  '{side} has no stock called “{stock}”. It has: {stocks}.',
  'У стороны «{side}» нет запаса «{stock}». Есть: {stocks}.',
  '{side}에는 “{stock}” 자원이 없습니다. 있는 자원: {stocks}.',
  '{side} n’a pas de réserve « {stock} ». Il y a : {stocks}.',
);
export const toItself = words(
  'This would move a stock to itself. Name another side, or another stock.',
  'Так запас передавался бы самому себе. Укажите другую сторону или другой запас.',
  '같은 자원끼리 옮기게 됩니다. 다른 진영이나 다른 자원을 적으세요.',
  'La réserve se verserait à elle-même. Nommez un autre camp, ou une autre réserve.',
);
export const howMuch = words(
  'Say how much moves: an amount, a share of the stock or a share of the income.',
  'Укажите, сколько передаётся: количество, долю запаса или долю дохода.',
  '얼마나 옮길지 적으세요. 수량, 보유량 비율, 수입 비율 중 하나면 됩니다.',
  'Dites combien passe : un montant, une part de la réserve ou une part du revenu.',
);
export const onlyWhole = phrase(
  'The stock {stock} is counted in whole numbers, so the amount must be one.',
  'Запас «{stock}» считается в целых числах, и количество должно быть целым.',
  '{stock:은/는} 정수로 세므로 수량도 정수여야 합니다.',
  'La réserve {stock} se compte en nombres entiers : le montant doit en être un.',
);
export const badRate = phrase(
  'A rate of {rate} makes no sense. It is how much arrives for each 1 that is given, so it must be above 0.',
  'Курс {rate} не имеет смысла. Это сколько приходит за каждую отданную единицу, и он должен быть больше 0.',
  '환율 {rate:은/는} 쓸 수 없습니다. 1을 줄 때 도착하는 양이므로 0보다 커야 합니다.',
  'Un taux de {rate} n’a pas de sens. C’est ce qui arrive pour 1 donné : il doit dépasser 0.',
);
