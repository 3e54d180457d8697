import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const previewOf = phrase(
  'Turn {turn}, if it were played now. Nothing has been changed.',
  'Ход {turn}, если сыграть его сейчас. Ничего не изменено.',
  '지금 {turn}턴을 진행할 경우입니다. 바뀐 것은 없습니다.',
  'Le tour {turn}, s’il était joué maintenant. Rien n’a été modifié.',
);
export const byChance = phrase(
  '{mark} marks what depends on dice: the real turn may differ.',
  'Знак {mark} — зависит от кубиков: в настоящем ходе может выйти иначе.',
  '{mark} 표시는 주사위에 달린 값으로, 실제 턴에서는 달라질 수 있습니다.',
  '{mark} signale ce qui dépend des dés : le vrai tour peut différer.',
);
export const item = words('Item', 'Что', '항목', 'Élément');
export const before = words('Before', 'До', '이전', 'Avant');
export const after = words('After', 'После', '이후', 'Après');
export const change = words('Change', 'Разница', '변화', 'Écart');
export const noChange = words(
  'Nothing changes.',
  'Без изменений.',
  '변화가 없습니다.',
  'Rien ne change.',
);
export const report = words('Report', 'Отчёт', '보고서', 'Rapport');
export const format = words('Format', 'Формат', '형식', 'Format');
export const limit = words(
  'Most characters in a part',
  'Предел знаков в части',
  '한 부분의 최대 글자 수',
  'Caractères par partie, au plus',
);
export const noLimit = words('No limit', 'Без предела', '제한 없음', 'Sans limite');
export const discord = words(
  'Set for Discord',
  'Для Discord',
  'Discord에 맞추기',
  'Régler pour Discord',
);
export const messages = words('Messages', 'Сообщения', '메시지', 'Messages');
export const publicPost = words('Public post', 'Общий пост', '공개 게시글', 'Message public');
export const privateTo = phrase(
  'Private: send it to {name} alone.',
  'Личное сообщение. Единственный получатель: {name}.',
  '비공개: {name}에게만 보내세요.',
  'Privé : à n’envoyer qu’à {name}.',
);
export const part = phrase(
  '{name}, {n} of {all}',
  '{name}, {n} из {all}',
  '{name} ({n}/{all})',
  '{name}, {n} sur {all}',
);
export const reminder = words('Reminder', 'Напоминание', '알림', 'Relance');
export const explainSelected = words(
  'Explain the selected cell',
  'Объяснить выбранную ячейку',
  '선택한 셀 설명',
  'Expliquer la cellule choisie',
);
export const rules = words('Rules', 'Правила', '규칙', 'Règles');
export const turn = words('Turn', 'Ход', '턴', 'Tour');
export const seenBy = words('As seen by', 'Чьими глазами', '보는 사람', 'Vu par');
export const theGm = words('The GM', 'Мастер', 'GM', 'Le MJ');
export const everyone = words('The public', 'Все', '모두', 'Le public');
