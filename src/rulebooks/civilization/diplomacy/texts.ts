import { phrase, words } from '../../../engine';

export const yourself = words(
  'Name a nation other than your own.',
  'Назовите другую страну, не свою.',
  '자국이 아닌 국가를 적으세요.',
  'Nommez une autre nation que la vôtre.',
);
export const hasFallen = phrase(
  '{other} has no land left.',
  'У страны «{other}» не осталось земли.',
  '{other}에는 남은 땅이 없습니다.',
  '{other} n’a plus de terre.',
);
export const oneATurn = phrase(
  'You have already given an order about trade or war with {other} this turn.',
  'В этот ход вы уже отдали приказ о торговле или войне со страной «{other}».',
  '이번 턴에 {other:와/과}의 무역이나 전쟁에 관한 명령을 이미 내렸습니다.',
  'Vous avez déjà donné ce tour un ordre de commerce ou de guerre envers {other}.',
);
export const offered = phrase(
  'Offered. {other} has until next turn to give the same order.',
  'Предложено. Страна «{other}» может ответить таким же приказом в следующий ход.',
  '제안했습니다. {other:이/가} 다음 턴까지 같은 명령을 내리면 성사됩니다.',
  'Offre faite. {other} a jusqu’au prochain tour pour donner le même ordre.',
);
export const done = words('Done.', 'Выполнено.', '실행했습니다.', 'C’est fait.');
export const agreed = words(
  'Both sides agree.',
  'Обе стороны согласны.',
  '양쪽이 합의했습니다.',
  'Les deux camps sont d’accord.',
);
export const isAtWar = phrase(
  'You are at war with {other}.',
  'Вы воюете со страной «{other}».',
  '{other:와/과} 전쟁 중입니다.',
  'Vous êtes en guerre contre {other}.',
);
export const notAtWar = phrase(
  'You are not at war with {other}.',
  'Вы не воюете со страной «{other}».',
  '{other:와/과} 전쟁 중이 아닙니다.',
  'Vous n’êtes pas en guerre contre {other}.',
);
export const isTrading = phrase(
  'You already trade with {other}.',
  'Вы уже торгуете со страной «{other}».',
  '이미 {other:와/과} 무역 중입니다.',
  'Vous commercez déjà avec {other}.',
);
export const notTrading = phrase(
  'You do not trade with {other}.',
  'Вы не торгуете со страной «{other}».',
  '{other:와/과} 무역 중이 아닙니다.',
  'Vous ne commercez pas avec {other}.',
);
export const anyWar = words(
  'In this game a nation at war trades with nobody.',
  'В этой игре воюющая страна не торгует ни с кем.',
  '이 게임에서는 전쟁 중인 국가가 무역을 할 수 없습니다.',
  'Dans cette partie, une nation en guerre ne commerce avec personne.',
);
export const notLinked = phrase(
  'No border or unbroken road joined you to {other} when the turn began.',
  'На начало хода вас не связывала со страной «{other}» ни граница, ни непрерывная дорога.',
  '턴이 시작될 때 {other:와/과} 이어진 국경이나 도로가 없었습니다.',
  'Ni frontière ni route continue ne vous reliait à {other} au début du tour.',
);
export const offers = phrase(
  '{side} offers {offer} to {other}, which can accept next turn.',
  'Страна «{side}» предлагает стране «{other}»: {offer}. Принять можно в следующий ход.',
  '{side:이/가} {other}에 {offer:을/를} 제안합니다. 다음 턴에 수락할 수 있습니다.',
  '{side} fait une offre de {offer} à {other}, qui peut l’accepter au prochain tour.',
);
export const declares = phrase(
  '{side} declares war on {other}.',
  'Страна «{side}» объявляет войну стране «{other}».',
  '{side:이/가} {other}에 선전포고합니다.',
  '{side} déclare la guerre à {other}.',
);
export const breaksOff = phrase(
  '{side} breaks off trade with {other}.',
  'Страна «{side}» разрывает торговлю со страной «{other}».',
  '{side:이/가} {other:와/과}의 무역을 끊습니다.',
  '{side} rompt le commerce avec {other}.',
);
export const beginTrade = phrase(
  '{side} and {other} begin to trade.',
  '{side} и {other} начинают торговлю.',
  '{side:와/과} {other:이/가} 무역을 시작합니다.',
  '{side} et {other} commencent à commercer.',
);
export const makePeace = phrase(
  '{side} and {other} make peace.',
  '{side} и {other} заключают мир.',
  '{side:와/과} {other:이/가} 평화를 맺습니다.',
  '{side} et {other} font la paix.',
);
