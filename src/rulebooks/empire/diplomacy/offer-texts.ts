import { phrase, term, words } from '../../../engine';

export const ANSWERS = {
  yes: term('accept', 'принять', '수락', 'accepter', 'yes, да, 예, 네, oui'),
  no: term('decline', 'отклонить', '거절', 'refuser', 'no, refuse, нет, 아니요, 불가, non'),
};

export const opinionNeeded = phrase(
  'The opinion from which a faction of the GM’s is suggested to accept: {treaty}.',
  'С какого мнения державе ведущего предлагается принять {treaty}.',
  'GM의 세력에 {treaty} 수락이 제안되는 최소 우호도.',
  'L’opinion à partir de laquelle il est suggéré à une faction du MJ d’accepter : {treaty}.',
);
export const offering = phrase(
  'offer to {other}: {treaty}',
  'предложение державе {other}: {treaty}',
  '{other}에 {treaty} 제안',
  'offre à {other} : {treaty}',
);
export const inForce = phrase(
  'You already have a treaty with {other}: {treaty}.',
  'У вас уже есть {treaty} с державой {other}.',
  '{other:와/과} 이미 {treaty:을/를} 맺고 있습니다.',
  'Vous avez déjà un traité avec {other} : {treaty}.',
);
export const repeated = phrase(
  'You have made this offer already, and {other} has yet to answer.',
  'Вы уже это предложили, и {other} пока не отвечает.',
  '이미 한 제안이며 {other}의 답을 기다리고 있습니다.',
  'Vous avez déjà fait cette offre, et {other} n’a pas encore répondu.',
);
export const noOffer = phrase(
  'No such offer has reached you from {other}.',
  'Такого предложения от державы {other} вы не получали.',
  '{other}에게서 받은 그런 제안이 없습니다.',
  'Aucune offre de ce genre ne vous est parvenue de {other}.',
);
export const whichOffer = phrase(
  '{other} has offered you two treaties. Name the one that you mean.',
  '{other} предлагает два договора. Укажите, о каком речь.',
  '{other:이/가} 두 가지 협정을 제안했습니다. 어느 쪽인지 적어 주세요.',
  '{other} vous a offert deux traités. Précisez lequel.',
);
export const sent = words(
  'The offer is sent.',
  'Предложение отправлено.',
  '제안을 보냈습니다.',
  'L’offre est envoyée.',
);
export const accepted = words(
  'You accept their offer.',
  'Вы принимаете их предложение.',
  '상대의 제안을 수락했습니다.',
  'Vous acceptez leur offre.',
);
export const turnedDown = words(
  'You decline their offer.',
  'Вы отклоняете их предложение.',
  '상대의 제안을 거절했습니다.',
  'Vous refusez leur offre.',
);
export const declined = phrase(
  '{other} declines the {treaty} that {faction} offered.',
  '{other} отклоняет {treaty} с державой {faction}.',
  '{other:이/가} {faction}의 {treaty} 제안을 거절했습니다.',
  '{other} refuse l’offre de {faction} : {treaty}.',
);
export const lapsed = phrase(
  'The {treaty} that {faction} offered to {other} lapses unanswered.',
  'Предложение истекло без ответа: {treaty}, от державы {faction} державе {other}.',
  '{faction:이/가} {other}에 한 {treaty} 제안이 답 없이 만료되었습니다.',
  'L’offre de {faction} à {other} expire sans réponse : {treaty}.',
);
export const awaits = phrase(
  '{faction} offers {other} a treaty: {treaty}. Order “accept {faction}” or “decline {faction}” by turn {lastTurn}.',
  '{faction} предлагает державе {other} {treaty}. Прикажите «принять {faction}» или «отклонить {faction}» не позже хода {lastTurn}.',
  '{faction:이/가} {other}에 {treaty:을/를} 제안합니다. {lastTurn}턴까지 “{faction} 수락” 또는 “{faction} 거절”로 답하세요.',
  '{faction} offre un traité à {other} : {treaty}. Ordonnez « accepter {faction} » ou « refuser {faction} » d’ici au tour {lastTurn}.',
);
export const question = phrase(
  '{faction} offers {other} a treaty: {treaty}. The opinion is {opinion}, and {needed} is usually enough. Accept or decline?',
  '{faction} предлагает державе {other} {treaty}. Мнение — {opinion}, обычно хватает {needed}. Принять или отклонить?',
  '{faction:이/가} {other}에 {treaty:을/를} 제안합니다. 우호도는 {opinion}, 보통의 기준은 {needed}입니다. 수락 또는 거절로 답하세요.',
  '{faction} offre un traité à {other} : {treaty}. L’opinion est de {opinion}, et {needed} suffit d’ordinaire. Accepter ou refuser ?',
);
export const enemies = phrase(
  'You are at war with {other}. Make peace first.',
  'Вы воюете с державой {other}. Сначала заключите мир.',
  '{other:와/과} 전쟁 중입니다. 먼저 강화를 맺으세요.',
  'Vous êtes en guerre contre {other}. Faites d’abord la paix.',
);
