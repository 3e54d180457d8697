import { term, words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const thePublic = term(
  'public',
  'публика',
  '공개',
  'public',
  'everyone, все, всем, 모두, tous',
);
export const noSuchViewer = phrase(
  'No player or side is called “{name}”. Choose from: {names}.',
  'Нет игрока или стороны с именем «{name}». Выберите из списка: {names}.',
  '“{name}” 이름의 플레이어나 진영이 없습니다. 다음 중에서 고르세요: {names}.',
  'Aucun joueur ni camp ne s’appelle « {name} ». Choisissez parmi : {names}.',
);
export const nothingPlayed = words(
  'No turn has been played yet.',
  'Ещё не сыграно ни одного хода.',
  '아직 진행한 턴이 없습니다.',
  'Aucun tour n’a encore été joué.',
);
export const noSuchTurn = phrase(
  'Turn {turn} is not in History: it has not been played, or was undone. The last one is turn {last}.',
  'Хода {turn} нет в истории: он не сыгран или отменён. Последний сыгранный ход: {last}.',
  '{turn}턴은 기록에 없습니다. 아직 진행하지 않았거나 되돌린 턴입니다. 마지막 턴은 {last}턴입니다.',
  'Le tour {turn} n’est pas dans l’historique : il n’a pas été joué, ou a été annulé. Le dernier est le tour {last}.',
);
export const unreadableEntry = phrase(
  'Entry {revision} of History is missing or damaged, so this cannot be shown. The spreadsheet’s version history may still have it.',
  'Запись {revision} в истории удалена или повреждена, поэтому показать это нельзя. Она могла сохраниться в истории версий таблицы.',
  '기록의 {revision}번 항목이 없거나 손상되어 표시할 수 없습니다. 스프레드시트의 버전 기록에는 남아 있을 수 있습니다.',
  'L’entrée {revision} de l’historique manque ou est abîmée : impossible d’afficher ceci. L’historique des versions du classeur l’a peut-être encore.',
);
export const otherChanges = words(
  'other changes',
  'прочие изменения',
  '그 밖의 변동',
  'autres variations',
);
export const asTyped = words('As typed', 'Как написано', '입력한 그대로', 'Tel que saisi');
export const asUnderstood = words('As understood', 'Как понято', '이해한 내용', 'Tel que compris');
export const yes = words('yes', 'да', '예', 'oui');
export const no = words('no', 'нет', '아니요', 'non');
export const blank = words('(blank)', '(пусто)', '(빈칸)', '(vide)');

export const nothingToExplain = words(
  'Nothing to explain here',
  'Здесь нечего объяснять',
  '설명할 내용이 없습니다',
  'Rien à expliquer ici',
);
export const whatCanBeExplained = words(
  'Select a cell in one of the game’s tables, a house rule, or a line of Ledger or Rolls, and ask again.',
  'Выделите ячейку в одной из таблиц игры, домашнее правило или строку журнала либо бросков и спросите снова.',
  '게임 표의 셀, 하우스 룰, 또는 장부나 굴림의 한 줄을 선택한 뒤 다시 물어보세요.',
  'Sélectionnez une cellule d’un tableau du jeu, une règle maison, ou une ligne du grand livre ou des jets, puis redemandez.',
);
export const notACell = phrase(
  '“{cell}” is not the address of a cell, such as B2.',
  '«{cell}» — не адрес ячейки вроде B2.',
  '“{cell}”: B2와 같은 셀 주소가 아닙니다.',
  '« {cell} » n’est pas l’adresse d’une cellule, comme B2.',
);
export const cellTitle = phrase(
  '{row} · {column}: {value}',
  '{row} · {column}: {value}',
  '{row} · {column}: {value}',
  '{row} · {column} : {value}',
);
export const unreadableCell = words(
  'Turnwright cannot read this cell. The console’s list of problems says why.',
  'Turnwright не может прочитать эту ячейку. Причина указана в списке проблем в консоли.',
  'Turnwright가 이 셀을 읽지 못합니다. 콘솔의 문제 목록에서 이유를 확인하세요.',
  'Turnwright ne peut pas lire cette cellule. La liste des problèmes de la console dit pourquoi.',
);
export const fromFormula = phrase(
  'It comes from your formula {formula}',
  'Значение даёт ваша формула {formula}',
  '직접 입력한 수식에서 나온 값입니다: {formula}',
  'Elle vient de votre formule {formula}',
);
export const editedByHand = phrase(
  'It was edited by hand after “{action}”, from {from} to {to}.',
  'После действия «{action}» значение изменено вручную: было {from}, стало {to}.',
  '“{action}” 이후에 직접 수정되었습니다({from} → {to}).',
  'Elle a été modifiée à la main après « {action} », de {from} à {to}.',
);
export const addedByHand = phrase(
  'This row was added or renamed by hand after “{action}”.',
  'Эта строка добавлена или переименована вручную после действия «{action}».',
  '이 행은 “{action}” 이후에 직접 추가되었거나 이름이 바뀌었습니다.',
  'Cette ligne a été ajoutée ou renommée à la main après « {action} ».',
);
export const changedBy = phrase(
  '“{action}” took it from {from} to {to}.',
  '«{action}»: было {from}, стало {to}.',
  '“{action}”에서 바뀌었습니다({from} → {to}).',
  '« {action} » l’a fait passer de {from} à {to}.',
);
export const untouched = words(
  'No rule has changed it since the last turn began.',
  'С начала прошлого хода правила его не меняли.',
  '지난 턴이 시작된 뒤로 어떤 규칙도 이 값을 바꾸지 않았습니다.',
  'Aucune règle ne l’a modifiée depuis le début du dernier tour.',
);
export const yoursToSet = words(
  'You set this value. The rules only read it.',
  'Это значение задаёте вы. Правила его только читают.',
  '직접 정하는 값입니다. 규칙은 읽기만 합니다.',
  'C’est vous qui fixez cette valeur. Les règles ne font que la lire.',
);
export const byDefault = phrase(
  'The default is {value}.',
  'По умолчанию: {value}.',
  '기본값: {value}.',
  'Par défaut : {value}.',
);
