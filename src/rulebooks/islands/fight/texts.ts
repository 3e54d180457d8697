import { phrase, words } from '../../../engine';

export const title = phrase('Fight {fight}', 'Бой {fight}', '결투 {fight}', 'Combat {fight}');
export const roundsPlayed = phrase(
  'Rounds played: {round}.',
  'Сыграно раундов: {round}.',
  '치른 라운드: {round}.',
  'Rounds joués : {round}.',
);
export const begins = phrase(
  'Fight {fight} begins: {first} against {second}.',
  'Начинается бой {fight}: {first} и {second}.',
  '결투 {fight} 시작: {first} 대 {second}.',
  'Le combat {fight} commence : {first} contre {second}.',
);
export const joins = phrase(
  '{island} sends into fight {fight}: {names}.',
  'Остров «{island}» выставляет в бой {fight}: {names}.',
  '{island:이/가} 결투 {fight}에 내보냅니다: {names}.',
  '{island} envoie au combat {fight} : {names}.',
);
export const heading = phrase(
  'Fight {fight}, round {round}.',
  'Бой {fight}, раунд {round}.',
  '결투 {fight}, {round}라운드.',
  'Combat {fight}, round {round}.',
);
export const declaring = phrase(
  'Declaring for round {round}, first to last: {names}.',
  'Порядок заявок на раунд {round}: {names}.',
  '{round}라운드 선언 순서: {names}.',
  'Ordre d’annonce du round {round} : {names}.',
);

export const attacks = {
  strike: phrase(
    '{fighter} strikes at {target}: {result}.',
    '{fighter} бьёт, цель — {target}: {result}.',
    '{fighter:이/가} {target:을/를} 칩니다: {result}.',
    '{fighter} frappe {target} : {result}.',
  ),
  shoot: phrase(
    '{fighter} shoots at {target}: {result}.',
    '{fighter} стреляет, цель — {target}: {result}.',
    '{fighter:이/가} {target:을/를} 쏩니다: {result}.',
    '{fighter} tire sur {target} : {result}.',
  ),
  cast: phrase(
    '{fighter} casts at {target}: {result}.',
    '{fighter} колдует, цель — {target}: {result}.',
    '{fighter:이/가} {target}에게 주문을 날립니다: {result}.',
    '{fighter} lance un sort sur {target} : {result}.',
  ),
};
export const miss = words('a miss', 'промах', '빗나감', 'raté');
export const harm = phrase(
  '{damage} damage',
  'урон {damage}',
  '피해 {damage}',
  '{damage} {damage|dégât|dégâts}',
);
export const twice = phrase(
  '{first}; second attack, {second}',
  '{first}; вторая атака — {second}',
  '{first}; 두 번째 공격 {second}',
  '{first} ; seconde attaque, {second}',
);
export const harms = phrase(
  '{fighter} harms {target}: {result}.',
  '{fighter} ранит противника ({target}): {result}.',
  '{fighter:이/가} {target}에게 상처를 입힙니다: {result}.',
  '{fighter} blesse {target} : {result}.',
);
export const byTheGm = phrase(
  '{damage} (the GM’s figure)',
  '{damage} (решение ведущего)',
  '{damage} (GM이 정한 값)',
  '{damage} (chiffre du MJ)',
);

export const held = phrase(
  '{fighter} cannot act: {spell}.',
  '{fighter} не может действовать: {spell}.',
  '{fighter:은/는} 행동할 수 없습니다: {spell}.',
  '{fighter} ne peut agir : {spell}.',
);
export const buffs = phrase(
  '{fighter} casts a buff on {target}: {spell}.',
  '{fighter} накладывает усиление, цель — {target}: {spell}.',
  '{fighter:이/가} {target}에게 버프를 겁니다: {spell}.',
  '{fighter} renforce {target} : {spell}.',
);
export const buffsItself = phrase(
  '{fighter} casts a buff: {spell}.',
  '{fighter} усиливает себя: {spell}.',
  '{fighter:이/가} 자신에게 버프를 겁니다: {spell}.',
  '{fighter} se renforce : {spell}.',
);
export const controls = phrase(
  '{fighter} casts {spell} on {target}, with a chance of {chance:%}: {result}.',
  '{fighter} накладывает {spell}, цель — {target}, шанс {chance:%}: {result}.',
  '{fighter:이/가} {target}에게 {spell} 주문을 겁니다. 확률 {chance:%}: {result}.',
  '{fighter} tente {spell} sur {target}, à {chance:%} : {result}.',
);
export const works = words('it works', 'успех', '성공', 'réussite');
export const fails = words('it fails', 'неудача', '실패', 'échec');
export const deceives = phrase(
  '{fighter} tries to deceive {target}: {result}.',
  '{fighter} наводит обман, цель — {target}: {result}.',
  '{fighter:이/가} {target:을/를} 속이려 합니다: {result}.',
  '{fighter} tente de tromper {target} : {result}.',
);
export const looks = phrase(
  '{fighter} looks hard at {target}.',
  '{fighter} всматривается, цель — {target}.',
  '{fighter:이/가} {target:을/를} 살핍니다.',
  '{fighter} scrute {target}.',
);
export const sees = phrase(
  '{fighter} sees {target}: {sight}.',
  '{fighter} видит ({target}): {sight}.',
  '{fighter:이/가} 본 {target}: {sight}.',
  '{fighter} voit {target} : {sight}.',
);
export const condition = phrase(
  'hit points {left} of {most}; spells: {spells}',
  'хиты {left} из {most}; чары: {spells}',
  '체력 {left}/{most}, 걸린 주문: {spells}',
  'points de vie {left} sur {most} ; sorts : {spells}',
);
export const none = words('none', 'нет', '없음', 'aucun');
export const illusionEnds = phrase(
  '{fighter} is no longer deceived by {caster}.',
  'Обман спадает: {caster} больше не морочит бойца по имени {fighter}.',
  '{fighter:이/가} {caster}의 기만에서 벗어납니다.',
  '{fighter} n’est plus dupe de {caster}.',
);

export const falls = phrase(
  '{fighter} falls.',
  '{fighter} падает.',
  '{fighter:이/가} 쓰러집니다.',
  '{fighter} tombe.',
);
export const dies = phrase(
  '{fighter} is dead.',
  '{fighter} погибает.',
  '{fighter:이/가} 죽습니다.',
  '{fighter} succombe.',
);
export const won = phrase(
  'Fight {fight} is won by {team}.',
  'Бой {fight} окончен. Победа: {team}.',
  '결투 {fight}의 승자: {team}.',
  'Le combat {fight} est remporté par {team}.',
);
export const drawn = phrase(
  'Fight {fight} ends with no winner.',
  'Бой {fight} окончен без победителя.',
  '결투 {fight:이/가} 승자 없이 끝납니다.',
  'Le combat {fight} s’achève sans vainqueur.',
);
export const healed = words('the fight is over', 'бой окончен', '결투 종료', 'le combat est fini');
