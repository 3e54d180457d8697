import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const from = words('From', 'От кого', '보낸 사람', 'De');
export const awaited = phrase(
  '{name} (waiting)',
  '{name} (ждём)',
  '{name} (대기 중)',
  '{name} (en attente)',
);
export const theirPost = words('Their post', 'Сообщение', '게시글', 'Son message');
export const pasteHere = words(
  'Paste the whole post here',
  'Вставьте сюда сообщение целиком',
  '게시글 전체를 여기에 붙여넣으세요',
  'Collez ici le message entier',
);
export const howItWorks = words(
  'You will see here how each line is understood. Nothing is written until you file the orders.',
  'Здесь появится, как понята каждая строка. Пока вы не запишете приказы, таблица не меняется.',
  '각 줄을 어떻게 이해했는지 여기에 표시됩니다. 명령을 접수하기 전에는 아무것도 기록되지 않습니다.',
  'Vous verrez ici comment chaque ligne est comprise. Rien n’est écrit avant que vous n’enregistriez les ordres.',
);
export const read = words('Read the post', 'Разобрать', '게시글 읽기', 'Lire le message');
export const file = phrase(
  'File {n} {n|order|orders}',
  'Записать {n} {n|приказ|приказа|приказов}',
  '명령 {n}개 접수',
  'Enregistrer {n} {n|ordre|ordres}',
);
export const filed = phrase(
  '{n} {n|order|orders} filed',
  '{n|Записан|Записано|Записано} {n} {n|приказ|приказа|приказов}',
  '명령 {n}개를 접수했습니다',
  '{n} {n|ordre enregistré|ordres enregistrés}',
);
export const reply = words('Reply', 'Ответ', '답글', 'Réponse');
export const next = phrase('Next: {name}', 'Дальше: {name}', '다음: {name}', 'Suivant : {name}');
export const replaceOrAdd = phrase(
  'They already have {n} {n|order|orders} for this turn. Replace or add?',
  'На этот ход уже есть {n} {n|приказ|приказа|приказов}. Заменить или добавить?',
  '이번 턴에 이미 명령이 {n}개 있습니다. 바꿀까요, 추가할까요?',
  'Il y a déjà {n} {n|ordre|ordres} pour ce tour. Remplacer ou ajouter ?',
);
export const replace = words('Replace', 'Заменить', '바꾸기', 'Remplacer');
export const add = words('Add', 'Добавить', '추가', 'Ajouter');
export const earlier = words('Earlier orders', 'Прежние приказы', '이전 명령', 'Ordres précédents');
export const STATES = {
  understood: words('Understood', 'Понято', '이해함', 'Compris'),
  rejected: words('Will be rejected', 'Будет отклонён', '거부 예정', 'Sera rejeté'),
  unreadable: words('Unreadable', 'Не понято', '읽을 수 없음', 'Illisible'),
  skipped: words('Skipped', 'Пропущено', '건너뜀', 'Ignoré'),
};
export const orderForm = words(
  'Write an order with a form',
  'Составить приказ по форме',
  '양식으로 명령 작성',
  'Écrire un ordre avec un formulaire',
);
export const order = words('Order', 'Приказ', '명령', 'Ordre');
export const optional = phrase(
  '{label} (optional)',
  '{label} (необязательно)',
  '{label} (선택)',
  '{label} (facultatif)',
);
export const addLine = words('Add the line', 'Добавить строку', '줄 추가', 'Ajouter la ligne');
export const noForms = words(
  'They have no side in play.',
  'У этого игрока нет стороны в игре.',
  '플레이 중인 진영이 없습니다.',
  'Ce joueur n’a aucun camp en jeu.',
);
export const ownPost = phrase(
  'This order must come from {side} by name. File or clear the post above first.',
  'Этот приказ подаётся от имени стороны «{side}». Сначала запишите приказы из сообщения выше или очистите его.',
  '이 명령은 ‘{side}’ 이름으로 내야 합니다. 먼저 위 게시글을 접수하거나 지우세요.',
  'Cet ordre doit être donné au nom de « {side} ». Enregistrez ou effacez d’abord le message ci-dessus.',
);
