import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const turnTitle = phrase('Turn {turn}', 'Ход {turn}', '{turn}턴', 'Tour {turn}');
export const startTitle = words(
  'The game begins',
  'Игра начинается',
  '게임 시작',
  'La partie commence',
);
export const comingTurn = phrase(
  'As turn {turn} opens',
  'К началу хода {turn}',
  '{turn}턴을 앞두고',
  'À l’ouverture du tour {turn}',
);
export const whoPlays = words('Who plays', 'Кто играет', '참가자', 'Qui joue');
export const dice = words('Dice', 'Броски', '주사위', 'Dés');
export const moreRolls = phrase(
  '…and {n} more. The GM has the full list.',
  '…и ещё {n}. Полный список есть у ГМ.',
  '…외 {n}개. 전체 목록은 GM에게 있습니다.',
  '…et {n} de plus. Le MJ a la liste complète.',
);
export const moreOnTheBoard = phrase(
  '…and {n} more, in the board’s Rolls tab.',
  '…и ещё {n}: они на табло, на листе «Броски».',
  '…외 {n}개는 현황판의 굴림 탭에 있습니다.',
  '…et {n} de plus, dans l’onglet Jets du tableau.',
);
export const earlyRolls = phrase(
  'Rolls of turn {turn}, whose seed is revealed once it is played:',
  'Броски хода {turn}, зерно которого откроется после него:',
  '{turn}턴의 굴림(시드는 그 턴이 끝난 뒤 공개):',
  'Jets du tour {turn}, dont la graine sera révélée une fois qu’il sera joué :',
);
export const byHand = words('by hand', 'вручную', '직접 굴림', 'à la main');
export const ordersDue = phrase(
  'Orders for turn {turn} are due: {deadline}',
  'Срок приказов на ход {turn}: {deadline}',
  '{turn}턴 명령 마감: {deadline}',
  'Échéance des ordres du tour {turn} : {deadline}',
);
export const ordersWanted = phrase(
  'Send your orders for turn {turn}.',
  'Присылайте приказы на ход {turn}.',
  '{turn}턴 명령을 보내 주세요.',
  'Envoyez vos ordres pour le tour {turn}.',
);
export const holdings = phrase(
  '{side}: what you have',
  '{side}: что у вас есть',
  '{side}: 보유 현황',
  '{side} : ce que vous avez',
);
export const examples = phrase(
  '{side}: orders you could send',
  '{side}: примеры приказов',
  '{side}: 명령 예시',
  '{side} : exemples d’ordres',
);
export const waitingFor = phrase(
  'Still waiting for: {players}.',
  'Ещё не прислали приказы: {players}.',
  '아직 명령을 내지 않은 분: {players}.',
  'On attend encore : {players}.',
);
export const allAnswered = phrase(
  'Everyone has answered for turn {turn}.',
  'На ход {turn} ответили все.',
  '{turn}턴에는 모두 응답했습니다.',
  'Tout le monde a répondu pour le tour {turn}.',
);
export const limitTooLow = phrase(
  'A part needs room for {least} characters at least.',
  'В одной части должно помещаться не меньше {least} символов.',
  '한 부분의 길이는 {least}자 이상이어야 합니다.',
  'Une partie doit pouvoir contenir au moins {least} caractères.',
);
