import { phrase, words } from '../../../engine';

export const notAtWar = phrase(
  'You are not at war with {other}.',
  'Вы не воюете с державой {other}.',
  '{other:와/과} 전쟁 중이 아닙니다.',
  'Vous n’êtes pas en guerre contre {other}.',
);
export const sent = phrase(
  'Peace is offered: {terms}.',
  'Мир предложен: {terms}.',
  '강화를 제안했습니다: {terms}.',
  'La paix est offerte : {terms}.',
);
export const noOffer = phrase(
  'No offer of peace from {other} waits for your answer.',
  'От державы {other} нет предложения мира, ждущего ответа.',
  '{other}에서 온 강화 제안 중 답을 기다리는 것이 없습니다.',
  'Aucune offre de paix de {other} n’attend votre réponse.',
);
export const answered = words(
  'Your answer is sent.',
  'Ответ отправлен.',
  '답을 보냈습니다.',
  'Votre réponse est partie.',
);
export const awaits = phrase(
  '{faction} offers peace: {terms}. To agree, order “accept peace with {faction}” by turn {lastTurn}.',
  '{faction} предлагает мир: {terms}. Чтобы согласиться, прикажите «принять мир с {faction}» не позже хода {lastTurn}.',
  '{faction:이/가} 강화를 제안합니다: {terms}. 받아들이려면 {lastTurn}턴까지 “{faction} 강화 수락”이라고 명령하세요.',
  '{faction} offre la paix : {terms}. Pour l’accepter, ordonnez « accepter paix avec {faction} » d’ici au tour {lastTurn}.',
);
export const question = phrase(
  '{faction} offers {other} peace: {terms}. Does it accept?',
  '{faction} предлагает мир державе {other}: {terms}. Принять?',
  '{faction:이/가} {other}에 강화를 제안합니다: {terms}. 수락할까요?',
  '{faction} offre la paix à {other} : {terms}. Faut-il accepter ?',
);
export const declined = phrase(
  '{other} declines the peace that {faction} offered.',
  '{other} отклоняет мир, предложенный державой {faction}.',
  '{other:이/가} {faction}의 강화 제안을 거절했습니다.',
  '{other} refuse la paix offerte par {faction}.',
);
export const lapsed = phrase(
  'The peace that {faction} offered {other} lapses unanswered.',
  'Предложение мира ({faction} → {other}) осталось без ответа и снято.',
  '{faction:이/가} {other}에 낸 강화 제안이 답 없이 만료되었습니다.',
  'La paix offerte par {faction} à {other} expire sans réponse.',
);
export const fails = phrase(
  'The peace between {faction} and {other} falls through. {reason}',
  'Мир между державами {faction} и {other} сорвался. {reason}',
  '{faction:와/과} {other}의 강화가 무산되었습니다. {reason}',
  'La paix entre {faction} et {other} échoue. {reason}',
);
export const atCrossPurposes = words(
  'Each accepted the other’s terms, and they differ.',
  'Каждая приняла условия другой, а они разные.',
  '서로 상대의 조건을 수락했으나 두 조건이 다릅니다.',
  'Chacune a accepté les conditions de l’autre, et elles diffèrent.',
);
export const made = phrase(
  '{faction} and {other} make peace: {terms}.',
  '{faction} и {other} заключают мир: {terms}.',
  '{faction:와/과} {other:이/가} 강화를 맺었습니다: {terms}.',
  '{faction} et {other} font la paix : {terms}.',
);
