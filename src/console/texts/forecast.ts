import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const about = words(
  'Plays the coming turns many times on throwaway dice. Nothing in the game changes, and the real dice are not used.',
  'Много раз разыгрывает ближайшие ходы на пробных кубиках. Игра не меняется, настоящие кубики не используются.',
  '다가올 턴을 임시 주사위로 여러 번 진행해 봅니다. 게임은 바뀌지 않으며 실제 주사위도 쓰지 않습니다.',
  'Joue de nombreuses fois les prochains tours avec des dés fictifs. Rien ne change dans la partie, et les vrais dés ne servent pas.',
);
export const turns = words('Turns ahead', 'Ходов вперёд', '내다볼 턴 수', 'Tours à prévoir');
export const runs = words('Runs', 'Прогонов', '시행 횟수', 'Essais');
export const autopilot = words(
  'Put silent sides on autopilot',
  'За молчащие стороны играет автопилот',
  '명령이 없는 진영은 자동으로 진행',
  'Mettre les camps silencieux en pilote automatique',
);
export const compare = words(
  'Compare with another value of…',
  'Сравнить с другим значением…',
  '다른 값과 비교할 하우스 룰…',
  'Comparer avec une autre valeur de…',
);
export const chooseRule = words(
  '(a house rule)',
  '(домашнее правило)',
  '(하우스 룰 선택)',
  '(une règle maison)',
);
export const presently = phrase(
  'Now: {value}.',
  'Сейчас: {value}.',
  '현재 값: {value}.',
  'Actuellement : {value}.',
);
export const remove = words('Remove', 'Убрать', '빼기', 'Retirer');
export const start = words('Forecast', 'Построить прогноз', '예측하기', 'Prévoir');
export const played = phrase(
  'Runs played: {done} of {total}',
  'Сделано прогонов: {done} из {total}',
  '시행: {total}회 중 {done}회',
  'Essais joués : {done} sur {total}',
);
export const now = words('now', 'сейчас', '현재', 'actuel');
export const howDrawn = words(
  'The line is the median, and the band runs from 10% to 90%.',
  'Линия — медиана, полоса — от 10% до 90%.',
  '선은 중앙값, 띠는 10%에서 90%까지입니다.',
  'La ligne est la médiane, et la bande va de 10 % à 90 %.',
);
