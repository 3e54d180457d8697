import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const menu = words('Deadline', 'Срок', '마감', 'Échéance');
export const pauseOrResume = words(
  'Pause or resume',
  'Пауза или продолжить',
  '일시 정지 또는 재개',
  'Suspendre ou reprendre',
);
export const extend = words('Extend…', 'Продлить…', '연장…', 'Prolonger…');
export const byHowMuch = words(
  'By how much? For example, 2 days or 12 hours.',
  'На сколько? Например, 2 дня или 12 часов.',
  '얼마나 연장할까요? 예: 2일, 12시간.',
  'De combien ? Par exemple 2 jours ou 12 heures.',
);
export const automaticItem = words(
  'Advance by itself…',
  'Автоматический ход…',
  '자동 턴 진행…',
  'Tour automatique…',
);
export const whenToAdvance = phrase(
  'When should turns be played without you? {choices}.',
  'Когда играть ход без вас? {choices}.',
  '언제 GM 없이 턴을 진행할까요? {choices}.',
  'Quand jouer le tour sans vous ? {choices}.',
);
export const advancesWhen = phrase(
  'Advance by itself: {when}.',
  'Автоматический ход: {when}.',
  '자동 턴 진행: {when}.',
  'Tour automatique : {when}.',
);

export const deadlineIs = phrase(
  'Deadline: {when}.',
  'Срок: {when}.',
  '마감: {when}.',
  'Échéance : {when}.',
);
export const noDeadline = words(
  'There is no deadline.',
  'Срок не задан.',
  '마감이 없습니다.',
  'Il n’y a pas d’échéance.',
);
export const minutes = phrase(
  '{n} {n|minute|minutes}',
  '{n} {n|минута|минуты|минут}',
  '{n}분',
  '{n} {n|minute|minutes}',
);
export const timeLeft = phrase(
  '{time} left.',
  'До срока: {time}.',
  '{time} 남았습니다.',
  'Il reste {time}.',
);
export const pausedWith = phrase(
  'Paused, with {time} left.',
  'Пауза. До срока: {time}.',
  '일시 정지 중이며 {time} 남았습니다.',
  'En pause ; il reste {time}.',
);
export const paused = words(
  'The clock is paused.',
  'Отсчёт на паузе.',
  '일시 정지 중입니다.',
  'L’horloge est en pause.',
);
export const passed = words(
  'The deadline has passed.',
  'Срок истёк.',
  '마감이 지났습니다.',
  'L’échéance est passée.',
);

export const unknownZone = phrase(
  'The time zone "{zone}" is not known. Write it like Europe/Paris, UTC+3 or UTC.',
  'Часовой пояс «{zone}» неизвестен. Напишите его так: Europe/Moscow, UTC+3 или UTC.',
  '‘{zone}’ 시간대를 알 수 없습니다. Asia/Seoul, UTC+9, UTC처럼 적으세요.',
  'Le fuseau « {zone} » est inconnu. Écrivez-le comme Europe/Paris, UTC+1 ou UTC.',
);
export const needsLength = words(
  'To advance by itself, the game needs a turn length, such as 7 days.',
  'Для автоматического хода нужна длина хода, например 7 дней.',
  '자동으로 진행하려면 7일과 같은 턴 길이가 필요합니다.',
  'Pour un tour automatique, il faut une durée du tour, comme 7 jours.',
);
export const needsDate = words(
  'To advance by itself, the game needs a deadline that is a date, such as 2030-01-31 20:00.',
  'Для автоматического хода срок должен быть датой, например 2030-01-31 20:00.',
  '자동으로 진행하려면 마감이 2030-01-31 20:00 같은 날짜여야 합니다.',
  'Pour un tour automatique, l’échéance doit être une date, comme 2030-01-31 20:00.',
);
export const alreadyPassed = words(
  'The deadline has passed, so the turn would be played within the hour. Set a later one first.',
  'Срок уже истёк, и ход был бы сыгран в течение часа. Сначала задайте более поздний срок.',
  '마감이 이미 지나 한 시간 안에 턴이 진행됩니다. 먼저 마감을 늦추세요.',
  'L’échéance est passée : le tour serait joué dans l’heure. Fixez-en d’abord une plus tardive.',
);
export const unwatched = words(
  'Your account runs no hourly check here. Unless another GM’s does, choose Deadline → Advance by itself.',
  'От вашего аккаунта ежечасная проверка не запущена. Если её не ведёт другой ведущий, выберите «Срок → Автоматический ход».',
  '이 계정에서는 매시간 확인이 실행되지 않습니다. 다른 GM이 켜 두지 않았다면 ‘마감 → 자동 턴 진행’을 고르세요.',
  'Votre compte ne fait pas de contrôle horaire ici. Si aucun autre MJ n’en fait, choisissez Échéance → Tour automatique.',
);

export const notPlayed = phrase(
  'Turn {turn} was not played by itself. {reason}',
  'Ход {turn} не сыгран автоматически. {reason}',
  '{turn}턴을 자동으로 진행하지 않았습니다. {reason}',
  'Le tour {turn} n’a pas été joué automatiquement. {reason}',
);
export const notEarly = words(
  'Even if all are done, it waits until the tables are put right.',
  'Даже если все готовы, он ждёт, пока таблицы не будут исправлены.',
  '모두 마쳤더라도 표를 바로잡을 때까지 기다립니다.',
  'Même si tous ont fini, il attend que les tableaux soient corrigés.',
);
export const wasUndone = words(
  'You undid it, so it waits for your Advance turn.',
  'Вы его отменили, поэтому он ждёт команды «Сыграть ход».',
  '되돌린 턴이므로 ‘턴 진행’을 직접 눌러야 합니다.',
  'Vous l’avez annulé : il attend que vous choisissiez Jouer le tour.',
);
export const battlesWait = words(
  'A battle waits for you to play its rounds.',
  'Бой ждёт, чтобы вы провели его раунды.',
  '전투가 GM의 진행을 기다리고 있습니다.',
  'Une bataille attend que vous jouiez ses rounds.',
);
export const notCollected = words(
  'Not all the players’ orders could be collected. It will be tried again in an hour.',
  'Не удалось собрать приказы всех игроков. Через час будет новая попытка.',
  '일부 플레이어의 명령을 수집하지 못했습니다. 한 시간 뒤에 다시 시도합니다.',
  'Les ordres n’ont pas tous pu être relevés. Un nouvel essai aura lieu dans une heure.',
);
export const googleFailed = words(
  'A call to Google failed. It will be tried again in an hour.',
  'Обращение к Google не удалось. Через час будет новая попытка.',
  'Google 호출이 실패했습니다. 한 시간 뒤에 다시 시도합니다.',
  'Un appel à Google a échoué. Un nouvel essai aura lieu dans une heure.',
);
