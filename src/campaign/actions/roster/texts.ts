import { words, type Text } from '../../../engine/text/language';
import { phrase, sum } from '../../../engine/text/phrase';
import type { LedgerLine } from '../../../engine/turn/ledger';

export const addTitle = phrase(
  'Add {player}',
  'Добавить игрока {player}',
  '{player} 추가',
  'Ajouter {player}',
);
export const replaceTitle = phrase(
  'Replace {player} with {by}',
  'Заменить игрока {player} на {by}',
  '{player:을/를} {by:으로/로} 교체',
  'Remplacer {player} par {by}',
);
export const retireTitle = phrase(
  'Retire {player}',
  'Вывести игрока {player} из игры',
  '{player} 은퇴',
  'Retirer {player}',
);
export const renameTitle = phrase(
  'Rename {from} to {to}',
  'Переименовать «{from}» в «{to}»',
  '{from}의 이름을 {to:으로/로} 변경',
  'Renommer {from} en {to}',
);
export const languageTitle = phrase(
  'Language: {name}',
  'Язык: {name}',
  '언어: {name}',
  'Langue : {name}',
);
export const alsoTakenBack = phrase(
  'This is taken back too: {action}.',
  'Будет отменено и это: {action}.',
  '다음 작업도 되돌립니다: {action}.',
  'Ceci est annulé aussi : {action}.',
);

export const founds = phrase(
  '{player} joins the game with a new side, {side}.',
  '{player} вступает в игру с новой стороной: {side}.',
  '{player:이/가} 새 진영 {side:으로/로} 참가합니다.',
  '{player} entre en jeu avec un nouveau camp, {side}.',
);
export const takesOver = phrase(
  '{player} takes over {side}.',
  '{player} принимает сторону «{side}».',
  '{player:이/가} {side:을/를} 맡습니다.',
  '{player} reprend {side}.',
);
export const shares = phrase(
  '{player} shares {side} with {others}.',
  '{player} теперь тоже играет за сторону «{side}». За неё уже играют: {others}.',
  '{player:이/가} {others:와/과} 함께 {side:을/를} 맡습니다.',
  '{player} partage {side} avec {others}.',
);
export const replaces = phrase(
  '{by} takes the place of {player}.',
  '{by} играет вместо игрока {player}.',
  '{by:이/가} {player}의 자리를 이어받습니다.',
  '{by} prend la place de {player}.',
);
export const retires = phrase(
  '{player} leaves the game.',
  '{player} выходит из игры.',
  '{player:이/가} 게임을 떠납니다.',
  '{player} quitte la partie.',
);
const toAutopilot = phrase(
  'On autopilot from now on: {sides}.',
  'Теперь на автопилоте: {sides}.',
  '이제부터 자동 진행: {sides}.',
  'Désormais en pilote automatique : {sides}.',
);
const toTheGm = phrase(
  'Played by the GM from now on: {sides}.',
  'Теперь под управлением ведущего: {sides}.',
  '이제부터 GM이 맡는 진영: {sides}.',
  'Désormais aux mains du MJ : {sides}.',
);
const toNobody = phrase(
  'Out of play from now on: {sides}.',
  'Теперь вне игры: {sides}.',
  '이제 게임에서 빠지는 진영: {sides}.',
  'Désormais hors jeu : {sides}.',
);
export const fates = { autopilot: toAutopilot, gm: toTheGm, leave: toNobody };
export const ordersDropped = phrase(
  'Queued and standing orders removed: {n}.',
  'Удаляется ожидающих и постоянных приказов: {n}.',
  '삭제되는 대기 및 상시 명령: {n}개.',
  'Ordres en attente ou permanents retirés : {n}.',
);
export const playerRenamed = phrase(
  'The player {from} is now called {to}.',
  'Игрока {from} теперь зовут {to}.',
  '플레이어 {from}의 이름이 {to:으로/로} 바뀝니다.',
  '{from} s’appelle désormais {to}.',
);
export const sideRenamed = phrase(
  'The side {from} is now called {to}.',
  'Сторона «{from}» теперь называется «{to}».',
  '진영 {from}의 이름이 {to:으로/로} 바뀝니다.',
  'Le camp {from} s’appelle désormais {to}.',
);
export const diceStay = phrase(
  'No roll changes: the labels of the rolls of {to} keep the name {first}.',
  'Броски не меняются: в метках бросков стороны «{to}» остаётся название «{first}».',
  '굴림은 바뀌지 않습니다. {to}의 굴림 라벨에는 계속 {first:이/가} 쓰입니다.',
  'Aucun jet ne change : les libellés des jets de {to} gardent le nom {first}.',
);
export const languageChanged = phrase(
  'The campaign’s language is now {name}.',
  'Язык кампании теперь {name}.',
  '이제 캠페인 언어는 {name}입니다.',
  'La langue de la campagne est désormais : {name}.',
);
export const openingStock = words(
  'on joining the game',
  'при вступлении в игру',
  '게임 참가 시',
  'à l’entrée en jeu',
);
export const leftPlay = words(
  'on leaving play',
  'при выходе из игры',
  '게임에서 빠질 때',
  'à la sortie du jeu',
);

export const willSeeSecrets = phrase(
  '{player} will see the secrets, past and present, of: {sides}.',
  '{player} увидит прошлые и нынешние тайны сторон: {sides}.',
  '{player:은/는} 다음 진영의 과거와 현재 비밀을 보게 됩니다: {sides}.',
  '{player} verra les secrets, passés et présents, de : {sides}.',
);
export const notInherited = phrase(
  'Queued orders stay. The e-mail, language and missed turns of {player} are not passed on.',
  'Ожидающие приказы остаются. Почта, язык и пропуски игрока {player} не передаются.',
  '대기 중인 명령은 남습니다. {player}의 이메일, 언어, 놓친 턴은 넘어가지 않습니다.',
  'Les ordres en attente restent. Le courriel, la langue et les tours manqués de {player} ne sont pas transmis.',
);
export const referencesFollow = words(
  'The name changes on every tab of the game, queued orders included. Past reports and your own tabs and columns keep the old one.',
  'Имя изменится на всех листах игры, включая ожидающие приказы. В прошлых отчётах и в ваших собственных листах и столбцах останется прежнее.',
  '대기 중인 명령을 포함해 게임의 모든 탭에서 이름이 바뀝니다. 지난 보고서와 직접 만든 탭, 열에는 옛 이름이 남습니다.',
  'Le nom change dans tous les onglets du jeu, ordres en attente compris. Les anciens rapports et vos propres onglets et colonnes gardent l’ancien.',
);
export const whatIsReworded = words(
  'Tab names, headers, notes, choices, the report and starter names are reworded. Your own wording stays, and no number or roll changes. The menu follows when you reload.',
  'Будут переведены названия листов, заголовки, примечания, варианты, отчёт и стартовые названия. Ваши собственные слова, числа и броски не изменятся. Меню обновится после перезагрузки.',
  '탭 이름, 머리글, 메모, 선택지, 보고서, 기본 이름이 바뀝니다. 직접 적은 말과 수치, 굴림은 그대로입니다. 메뉴는 새로 고치면 바뀝니다.',
  'Noms d’onglets, en-têtes, notes, choix, rapport et noms de départ sont traduits. Vos propres mots restent, et aucun nombre ni jet ne change. Le menu suit au rechargement.',
);
export const formulasReplaced = phrase(
  'On the tab {tab}, these formulas will be replaced by values: {cells}.',
  'На листе «{tab}» эти формулы будут заменены значениями: {cells}.',
  '{tab} 탭의 다음 수식이 값으로 바뀝니다: {cells}.',
  'Dans l’onglet {tab}, ces formules seront remplacées par des valeurs : {cells}.',
);
export const sameName = words(
  'That is the name already.',
  'Имя уже такое.',
  '이미 그 이름입니다.',
  'C’est déjà son nom.',
);
export const sameLanguage = words(
  'The campaign is in that language already.',
  'Кампания уже на этом языке.',
  '캠페인이 이미 그 언어입니다.',
  'La campagne est déjà dans cette langue.',
);

export const noSuchPlayer = phrase(
  'There is no player “{name}”.',
  'Игрока «{name}» нет.',
  '“{name}” 플레이어가 없습니다.',
  'Il n’y a pas de joueur « {name} ».',
);
export const noSuchSide = phrase(
  '“{name}” is not the name of one side.',
  '«{name}» не называет одну определённую сторону.',
  '“{name}”: 어느 한 진영의 이름이 아닙니다.',
  '« {name} » ne désigne pas un camp précis.',
);
export const blankName = words(
  'A name cannot be blank.',
  'Имя не может быть пустым.',
  '이름은 비워 둘 수 없습니다.',
  'Un nom ne peut pas être vide.',
);
export const unreadableName = phrase(
  'In a cell, “{name}” would pass for a failed formula. Choose another name.',
  'В ячейке «{name}» выглядело бы как ошибка формулы. Выберите другое имя.',
  '“{name}”: 셀에서 수식 오류로 보입니다. 다른 이름을 고르세요.',
  'Dans une cellule, « {name} » passerait pour une formule en erreur. Choisissez un autre nom.',
);
export const takenBySide = phrase(
  '“{name}” already names the side {side}. Choose another name.',
  '«{name}» уже означает сторону «{side}». Выберите другое имя.',
  '“{name}”: 이미 {side} 진영을 뜻합니다. 다른 이름을 고르세요.',
  '« {name} » désigne déjà le camp {side}. Choisissez un autre nom.',
);
export const takenByPlayer = phrase(
  '“{name}” is already the name of another player.',
  'Имя «{name}» уже носит другой игрок.',
  '“{name}”: 이미 다른 플레이어의 이름입니다.',
  '« {name} » est déjà le nom d’un autre joueur.',
);
export const readsAsAList = phrase(
  '“{name}” would read as a list of other sides. Choose another name.',
  '«{name}» читалось бы как список других сторон. Выберите другое имя.',
  '“{name}”: 다른 진영들의 목록으로 읽힙니다. 다른 이름을 고르세요.',
  '« {name} » se lirait comme une liste d’autres camps. Choisissez un autre nom.',
);
export const playsItAlready = phrase(
  '{player} already plays {side}.',
  '{player} уже играет за сторону «{side}».',
  '{player:은/는} 이미 {side:을/를} 맡고 있습니다.',
  '{player} joue déjà {side}.',
);
export const replacesThemself = phrase(
  'Choose somebody other than {player}.',
  'Выберите кого-то, кроме игрока {player}.',
  '{player} 말고 다른 사람을 고르세요.',
  'Choisissez quelqu’un d’autre que {player}.',
);
export const outOfPlay = phrase(
  '{side} is out of play. Bring it back on its tab first, or found a new side.',
  'Сторона «{side}» вне игры. Сначала верните её на её листе или создайте новую.',
  '{side:은/는} 게임에서 빠져 있습니다. 먼저 해당 탭에서 되살리거나 새 진영을 만드세요.',
  '{side} est hors jeu. Rétablissez-le d’abord dans son onglet, ou fondez un autre camp.',
);
export const whichRulebook = phrase(
  '{side} is a new side. Choose its rulebook among: {rulebooks}.',
  '«{side}» — новая сторона. Выберите для неё правила: {rulebooks}.',
  '{side:은/는} 새 진영입니다. 규칙서를 고르세요: {rulebooks}.',
  '{side} est un nouveau camp. Choisissez ses règles parmi : {rulebooks}.',
);
export const noNewcomers = phrase(
  '{rulebook} has no rule for a new side. Add it on its tab by hand, then give it to the player.',
  'В правилах «{rulebook}» не сказано, как создать новую сторону. Впишите её на лист вручную и отдайте игроку.',
  '{rulebook}에는 새 진영 규칙이 없습니다. 탭에 직접 적은 뒤 플레이어에게 맡기세요.',
  '{rulebook} n’a pas de règle pour un nouveau camp. Saisissez-le dans son onglet, puis donnez-le au joueur.',
);
export const cannotLeave = phrase(
  'The rules give {side} no way to leave play. Give it to the autopilot or the GM.',
  'По правилам сторона «{side}» не может выйти из игры. Отдайте её автопилоту или ведущему.',
  '규칙상 {side:은/는} 게임에서 빠질 수 없습니다. 자동 진행이나 GM에게 맡기세요.',
  'Les règles ne permettent pas à {side} de sortir du jeu. Confiez-le au pilote automatique ou au MJ.',
);
export const orderWouldChange = phrase(
  'With a side called “{name}”, this order would no longer mean the same. Choose another name, or take the order out first.',
  'Со стороной «{name}» этот приказ изменил бы смысл. Выберите другое имя или сначала уберите приказ.',
  '진영 이름이 “{name}”이면 이 명령의 뜻이 달라집니다. 다른 이름을 고르거나 명령을 먼저 지우세요.',
  'Avec un camp nommé « {name} », cet ordre changerait de sens. Choisissez un autre nom, ou retirez d’abord l’ordre.',
);
export const spilled = words(
  'This cell must change, but a formula elsewhere fills it. Paste it as a value first.',
  'Эту ячейку нужно изменить, но её заполняет формула из другой ячейки. Сначала вставьте её как значение.',
  '이 셀을 바꿔야 하지만 다른 곳의 수식이 채우고 있습니다. 먼저 값으로 붙여넣으세요.',
  'Cette cellule doit changer, mais une formule la remplit d’ailleurs. Collez-la d’abord comme valeur.',
);

export function stockLine({ key, item, percent, before, after }: LedgerLine): Text {
  const values = { whose: key.join(', '), item, before, after };
  return percent
    ? sum('{whose} · {item}: {before:%} → {after:%}', values)
    : sum('{whose} · {item}: {before} → {after}', values);
}

export const finishRename = words(
  'Finish a rename',
  'Завершить переименование',
  '이름 변경 마무리',
  'Terminer un renommage',
);
export const finishTitle = phrase(
  'Finish renaming: {names}',
  'Завершить переименование: {names}',
  '이름 변경 마무리: {names}',
  'Terminer le renommage : {names}',
);
export const typedOver = phrase(
  'A side’s name seems to have been typed over: {names}. Choose Players > {item}, so that its rows, orders and dice go with it.',
  'Похоже, название стороны исправили прямо в ячейке: {names}. Выберите «Игроки > {item}», чтобы за ней последовали её строки, приказы и броски.',
  '진영 이름을 셀에서 직접 고친 것 같습니다: {names}. 행, 명령, 굴림이 함께 따라가도록 플레이어 > {item} 메뉴를 고르세요.',
  'Le nom d’un camp semble avoir été retapé dans sa cellule : {names}. Choisissez Joueurs > {item}, pour que ses lignes, ses ordres et ses dés le suivent.',
);
export const nothingTypedOver = words(
  'No side’s name has been typed over since the last action.',
  'С прошлого действия названия сторон в ячейках не меняли.',
  '마지막 작업 이후 셀에서 직접 고친 진영 이름이 없습니다.',
  'Aucun nom de camp n’a été retapé depuis la dernière action.',
);
export const namesGuessed = phrase(
  'The names in these cells could mean either side, so check them afterwards: {cells}.',
  'Названия в этих ячейках могут означать любую из сторон, проверьте их потом: {cells}.',
  '다음 셀의 이름은 어느 진영인지 확실하지 않으니 나중에 확인하세요: {cells}.',
  'Dans ces cellules, le nom peut désigner l’un ou l’autre camp : vérifiez-les ensuite ({cells}).',
);

export const nameTooLong = phrase(
  'The name “{name}…” is longer than {most} characters.',
  'Имя «{name}…» длиннее {most} знаков.',
  '“{name}…” 이름이 {most}자를 넘습니다.',
  'Le nom « {name}… » dépasse {most} caractères.',
);
export const nameWithSemicolon = phrase(
  'The name “{name}” has a semicolon, which separates names in a list.',
  'В имени «{name}» есть точка с запятой, а она разделяет имена в списках.',
  '“{name}” 이름에 세미콜론이 있습니다. 세미콜론은 목록에서 이름을 구분하는 데 쓰입니다.',
  'Le nom « {name} » contient un point-virgule, qui sépare les noms d’une liste.',
);
export const nameIsGm = phrase(
  '“{name}” stands for the GM in Orders. Choose another name.',
  '«{name}» в приказах означает ведущего. Выберите другое имя.',
  '“{name}”: 명령에서 GM을 뜻하는 이름입니다. 다른 이름을 고르세요.',
  '« {name} » désigne le MJ dans les ordres. Choisissez un autre nom.',
);
export const nameTwice = phrase(
  '“{name}” is named twice.',
  'Имя «{name}» указано дважды.',
  '“{name}” 이름이 두 번 적혀 있습니다.',
  '« {name} » est nommé deux fois.',
);
