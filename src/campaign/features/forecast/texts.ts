import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const title = phrase(
  '{turns} {turns|turn|turns} ahead, from {runs} {runs|run|runs} on throwaway dice',
  'На {turns} {turns|ход|хода|ходов} вперёд: {runs} {runs|прогон|прогона|прогонов} на пробных кубиках',
  '{turns}턴 뒤 예측: 임시 주사위로 {runs}회 시행',
  'Dans {turns} {turns|tour|tours}, d’après {runs} {runs|essai|essais} aux dés fictifs',
);
export const asOrdered = words(
  'Sides follow their waiting and standing orders, and their autopilots if they have them. The others stay silent.',
  'Стороны выполняют поданные и постоянные приказы, а у кого включён автопилот — его. Остальные молчат.',
  '각 진영은 대기 중인 명령과 상시 명령을 따르고, 자동 진행이 켜져 있으면 그것을 따릅니다. 나머지는 명령을 내지 않습니다.',
  'Les camps suivent leurs ordres en attente et permanents, et leur pilote automatique s’ils en ont un. Les autres se taisent.',
);
export const allOnAutopilot = words(
  'Sides follow their waiting and standing orders. A side with none plays on autopilot.',
  'Стороны выполняют поданные и постоянные приказы. За сторону без приказов играет автопилот.',
  '각 진영은 대기 중인 명령과 상시 명령을 따릅니다. 명령이 없는 진영은 자동으로 진행합니다.',
  'Les camps suivent leurs ordres en attente et permanents. Un camp sans ordres joue en pilote automatique.',
);
export const howToRead = words(
  'Eight runs in ten end between the 10% and 90% figures.',
  'Восемь прогонов из десяти заканчиваются между значениями 10% и 90%.',
  '열 번 중 여덟 번은 10% 값과 90% 값 사이에서 끝납니다.',
  'Huit essais sur dix finissent entre les valeurs 10 % et 90 %.',
);
export const margin = phrase(
  'With this many runs, a chance may be off by about {points} percentage {points|point|points}.',
  'При таком числе прогонов погрешность вероятности — примерно {points} {points|процентный пункт|процентных пункта|процентных пунктов}.',
  '이 시행 횟수에서는 확률에 약 {points}%p의 오차가 있을 수 있습니다.',
  'Avec ce nombre d’essais, une probabilité peut s’écarter d’environ {points} {points|point|points}.',
);
export const stoppedEarly = phrase(
  '{n} {n|run|runs} stopped early, and kept the figures reached by then. The first reason: {why}',
  '{n} {n|прогон прерван|прогона прерваны|прогонов прервано} досрочно; взяты достигнутые значения. Первая причина: {why}',
  '{n}회 시행이 도중에 멈춰 그때의 값을 그대로 썼습니다. 첫 번째 이유: {why}',
  '{n} {n|essai s’est arrêté|essais se sont arrêtés} en route, sur les valeurs alors atteintes. Première raison : {why}',
);

export const chances = words(
  'Chances of at least once',
  'Вероятность хотя бы раз',
  '한 번 이상 일어날 확률',
  'Probabilité d’au moins une fois',
);
export const what = words('What', 'Что', '사건', 'Quoi');
export const who = words('Who', 'У кого', '대상', 'Qui');
export const chance = words('Chance', 'Вероятность', '확률', 'Probabilité');
export const anyone = words('anyone', 'у кого-либо', '누구든', 'n’importe qui');
export const leavingPlay = words('Out of the game', 'Выбывание', '탈락', 'Élimination');
export const now = words('Now', 'Сейчас', '현재', 'Actuel');
export const median = words('Median', 'Медиана', '중앙값', 'Médiane');

export const gameChanged = words(
  'The game changed while the forecast was running. Start it again.',
  'Пока шёл прогноз, игра изменилась. Запустите его заново.',
  '예측하는 동안 게임이 바뀌었습니다. 다시 시작하세요.',
  'La partie a changé pendant la prévision. Relancez-la.',
);
export const tooLong = words(
  'One run of this many turns takes too long for a game of this size. Choose fewer turns.',
  'Для игры такого размера один прогон на столько ходов слишком долог. Выберите меньше ходов.',
  '이 규모의 게임에서는 그만큼의 턴을 한 번 시행하는 데 너무 오래 걸립니다. 턴 수를 줄이세요.',
  'Un seul essai d’autant de tours est trop long pour une partie de cette taille. Choisissez moins de tours.',
);
export const badChanges = words(
  'The second set of house rules cannot be used.',
  'Второй набор домашних правил не годится.',
  '두 번째 하우스 룰 묶음을 쓸 수 없습니다.',
  'Le second jeu de règles maison est inutilisable.',
);
export const misread = phrase(
  '{what}: found “{value}”, expected {expected}.',
  '{what}: указано «{value}», а ожидается {expected}.',
  '{what}: 적힌 값은 “{value}”, 필요한 값은 {expected}.',
  '{what} : trouvé « {value} », attendu {expected}.',
);
export const notInPlay = phrase(
  '{rule} belongs to a rulebook that this campaign does not use.',
  '{rule} относится к правилам, которых нет в этой кампании.',
  '{rule}: 이 캠페인에서 쓰지 않는 규칙서의 하우스 룰입니다.',
  '{rule} relève d’un livre de règles que cette campagne n’utilise pas.',
);
export const changedTwice = phrase(
  '{rule} is given two values.',
  'Для {rule} указано два значения.',
  '{rule}에 값이 두 번 지정되었습니다.',
  '{rule} reçoit deux valeurs.',
);
