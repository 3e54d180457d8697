import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const onlyWords = words(
  'The deadline is not a date, so it is posted as written and not counted down. A date looks like 2030-01-31 20:00.',
  'Срок записан не датой, поэтому он публикуется как есть и без обратного отсчёта. Дата выглядит так: 31.01.2030 20:00.',
  '마감이 날짜가 아니어서 적힌 그대로 게시되고 남은 시간은 세지 않습니다. 날짜는 2030년 1월 31일 오후 8시처럼 적습니다.',
  'L’échéance n’est pas une date : elle est publiée telle quelle, sans compte à rebours. Une date s’écrit comme 31/01/2030 20h00.',
);
export const ambiguous = phrase(
  'The deadline “{typed}” is ambiguous: {dates}. Which do you mean? Write one of these: {examples}.',
  'Срок «{typed}» можно понять по-разному: {dates}. Какой имеется в виду? Напишите один из вариантов: {examples}.',
  '마감 “{typed}” 값은 여러 가지로 읽힙니다: {dates}. 어느 쪽인가요? 다음 중 하나로 적으세요: {examples}.',
  'L’échéance « {typed} » est ambiguë : {dates}. Laquelle voulez-vous ? Écrivez l’une de celles-ci : {examples}.',
);
export const noSuchDay = phrase(
  'The deadline “{typed}” is not in the calendar: that month has {n} days.',
  'Срока «{typed}» нет в календаре: в этом месяце {n} {n|день|дня|дней}.',
  '마감 “{typed}” 값은 달력에 없는 날짜입니다. 그 달은 {n}일까지입니다.',
  'L’échéance « {typed} » n’est pas au calendrier : ce mois compte {n} jours.',
);
export const noSuchMonth = phrase(
  'The deadline “{typed}” is not in the calendar: there is no month {month}.',
  'Срока «{typed}» нет в календаре: месяца с номером {month} не бывает.',
  '마감 “{typed}” 값은 달력에 없는 날짜입니다. {month}월은 없습니다.',
  'L’échéance « {typed} » n’est pas au calendrier : il n’y a pas de mois {month}.',
);
export const noSuchTime = phrase(
  'The deadline “{typed}” has a time of day that does not exist.',
  'В сроке «{typed}» указано время, которого не бывает.',
  '마감 “{typed}” 값의 시각은 있을 수 없는 시각입니다.',
  'L’échéance « {typed} » indique une heure qui n’existe pas.',
);
export const wrongWeekday = phrase(
  'The deadline “{typed}” has the wrong day of the week: that date is {date}.',
  'В сроке «{typed}» не тот день недели: эта дата — {date}.',
  '마감 “{typed}” 값의 요일이 맞지 않습니다. 그 날짜는 {date}입니다.',
  'L’échéance « {typed} » se trompe de jour de la semaine : cette date est le {date}.',
);
