import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const working = words('Working…', 'Выполняется…', '처리 중…', 'En cours…');
export const reading = words(
  'Reading the spreadsheet…',
  'Читаем таблицу…',
  '스프레드시트를 읽는 중…',
  'Lecture du classeur…',
);
export const noAnswer = words(
  'Google did not answer.',
  'Google не ответил.',
  'Google이 응답하지 않았습니다.',
  'Google n’a pas répondu.',
);
export const mayHaveRun = words(
  'If you were changing something, look at the spreadsheet before you try again: it may have gone through.',
  'Если вы что-то меняли, загляните в таблицу, прежде чем повторять: изменение могло пройти.',
  '무언가를 바꾸던 중이었다면 이미 반영되었을 수 있으니, 다시 시도하기 전에 스프레드시트를 확인하세요.',
  'Si vous faisiez une modification, regardez le classeur avant de réessayer : elle a peut-être abouti.',
);
export const severalAccounts = words(
  'This often happens when a browser is signed in to several Google accounts. Open the spreadsheet in a private window with just one. Advance turn and Undo also work from the Turnwright menu.',
  'Так часто бывает, когда в браузере открыто несколько аккаунтов Google. Откройте таблицу в окне инкогнито с одним аккаунтом. «Сыграть ход» и «Отменить» работают и из меню Turnwright.',
  '브라우저에 Google 계정이 여러 개 로그인되어 있으면 자주 생기는 일입니다. 시크릿 창에서 계정 하나로만 스프레드시트를 여세요. ‘턴 진행’과 ‘되돌리기’는 Turnwright 메뉴에서도 됩니다.',
  'Cela arrive souvent quand le navigateur est connecté à plusieurs comptes Google. Ouvrez le classeur dans une fenêtre privée avec un seul compte. « Jouer le tour » et « Annuler » marchent aussi depuis le menu Turnwright.',
);
export const tryAgain = words('Try again', 'Повторить', '다시 시도', 'Réessayer');
export const cancel = words('Cancel', 'Отмена', '취소', 'Annuler');
export const close = words('Close', 'Закрыть', '닫기', 'Fermer');
export const newDice = words(
  'Use new dice, because players who have seen the rolls may change their orders',
  'Взять новые кубики: игроки видели броски и смогут менять приказы',
  '새 주사위 사용: 굴림을 본 플레이어들이 명령을 바꿀 수 있는 경우',
  'Prendre de nouveaux dés, car les joueurs ont vu les jets et peuvent changer leurs ordres',
);
export const copy = words('Copy', 'Копировать', '복사', 'Copier');
export const copied = words('Copied', 'Скопировано', '복사됨', 'Copié');
export const copyByHand = words(
  'Press Ctrl+C or ⌘C',
  'Нажмите Ctrl+C или ⌘C',
  'Ctrl+C 또는 ⌘C를 누르세요',
  'Appuyez sur Ctrl+C ou ⌘C',
);
export const characters = phrase(
  '{n} {n|character|characters}',
  '{n} {n|знак|знака|знаков}',
  '{n}자',
  '{n} {n|caractère|caractères}',
);
export const plainText = words('Plain text', 'Простой текст', '일반 텍스트', 'Texte brut');
export const players = words('Players', 'Игроки', '플레이어', 'Joueurs');
export const sides = words('Sides', 'Стороны', '진영', 'Camps');
export const turnNumber = phrase('Turn {turn}', 'Ход {turn}', '{turn}턴', 'Tour {turn}');
export const noGame = words(
  'This spreadsheet has no game yet. Start one with New game.',
  'В этой таблице ещё нет игры. Начните с пункта «Новая игра».',
  '이 스프레드시트에는 아직 게임이 없습니다. ‘새 게임’으로 시작하세요.',
  'Ce classeur n’a pas encore de partie. Commencez par « Nouvelle partie ».',
);

export const orders = phrase(
  '{n} {n|order|orders}',
  '{n} {n|приказ|приказа|приказов}',
  '명령 {n}개',
  '{n} {n|ordre|ordres}',
);
