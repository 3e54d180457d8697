import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const gameReady = phrase(
  'The game is set up. When the orders are in, play turn {turn}.',
  'Игра готова. Соберите приказы и сыграйте ход {turn}.',
  '게임 준비가 끝났습니다. 명령이 모이면 {turn}턴을 진행하세요.',
  'La partie est prête. Une fois les ordres reçus, jouez le tour {turn}.',
);
export const setUpAgain = phrase(
  'This spreadsheet already had a campaign, so only what was missing has been added. It is still turn {turn}.',
  'В этой таблице уже есть кампания, поэтому добавлено только недостающее. Ход прежний: {turn}.',
  '이미 캠페인이 있어 빠진 것만 추가했습니다. 여전히 {turn}턴입니다.',
  'Ce classeur avait déjà une campagne : seul ce qui manquait a été ajouté. C’est toujours le tour {turn}.',
);
export const noSidesMade = phrase(
  'The game already has sides, so none was made for: {names}. Add a side on its rulebook’s tab, then name it in Players.',
  'В игре уже есть стороны, поэтому новые не созданы для: {names}. Добавьте сторону на лист её правил, затем укажите её на листе «Игроки».',
  '게임에 이미 진영이 있어 다음 플레이어의 진영은 만들지 않았습니다: {names}. 규칙서의 탭에 진영을 추가한 뒤 플레이어 탭에 적으세요.',
  'La partie a déjà des camps ; aucun n’a été créé pour : {names}. Ajoutez un camp dans l’onglet de ses règles, puis nommez-le dans Joueurs.',
);
export const repaired = words(
  'The layout has been repaired.',
  'Оформление восстановлено.',
  '레이아웃을 복구했습니다.',
  'La mise en page est réparée.',
);
export const headerRaised = phrase(
  'The header of the tab {tab} is back above its rows.',
  'Заголовок листа «{tab}» снова стоит над строками.',
  '{tab} 탭의 머리글을 맨 위로 되돌렸습니다.',
  'L’en-tête de l’onglet {tab} est de nouveau au-dessus de ses lignes.',
);

export const repairAnyway = words(
  'Repair the layout all the same?',
  'Всё равно починить оформление?',
  '그래도 레이아웃을 복구할까요?',
  'Réparer tout de même la mise en page ?',
);
export const wouldLose = words(
  'Nothing was changed, because some cells cannot be brought back. To go on without them, choose Repair layout and confirm.',
  'Ничего не изменено: часть ячеек вернуть нельзя. Чтобы продолжить без них, выберите «Починить оформление» и подтвердите.',
  '되살릴 수 없는 셀이 있어 아무것도 바꾸지 않았습니다. 그대로 진행하려면 ‘레이아웃 복구’를 선택하고 확인하세요.',
  'Rien n’a été modifié, car certaines cellules ne peuvent pas être rétablies. Pour continuer sans elles, choisissez Réparer la mise en page et confirmez.',
);
export const changedSinceAsked = words(
  'The spreadsheet changed while you were being asked, so nothing was repaired. Choose Repair layout again.',
  'Пока шло подтверждение, таблица изменилась, поэтому ничего не исправлено. Выберите «Починить оформление» ещё раз.',
  '확인하는 사이에 스프레드시트가 바뀌어 아무것도 복구하지 않았습니다. ‘레이아웃 복구’를 다시 선택하세요.',
  'Le classeur a changé pendant la confirmation : rien n’a été réparé. Choisissez de nouveau Réparer la mise en page.',
);
export const tabFromHistory = phrase(
  'The tab {tab} can come back only as the last action left it. What was typed or filed there since cannot.',
  'Лист «{tab}» вернётся только таким, каким был после последнего действия. Всё, что внесено туда позже, вернуть нельзя.',
  '{tab} 탭은 마지막 작업 직후의 상태로만 돌아옵니다. 그 뒤에 입력하거나 접수한 내용은 되살릴 수 없습니다.',
  'L’onglet {tab} ne peut revenir que tel que la dernière action l’a laissé. Ce qui y a été saisi ou déposé depuis est perdu.',
);
export const columnFromHistory = phrase(
  '{tab}: the column “{column}” can come back only as the last action left it. Your edits since then, and your formulas, cannot.',
  '{tab}: столбец «{column}» вернётся только таким, каким был после последнего действия. Более поздние правки и ваши формулы вернуть нельзя.',
  '{tab}: “{column}” 열은 마지막 작업 직후의 값으로만 돌아옵니다. 그 뒤의 수정과 직접 넣은 수식은 되살릴 수 없습니다.',
  '{tab} : la colonne « {column} » ne peut revenir que telle que la dernière action l’a laissée, sans vos modifications ultérieures ni vos formules.',
);
export const cellsLost = phrase(
  '{tab}: what the column “{column}” held cannot be brought back for certain in these rows: {rows}.',
  '{tab}: содержимое столбца «{column}» нельзя надёжно вернуть в строках: {rows}.',
  '{tab}: 다음 행에서는 “{column}” 열의 내용을 확실히 되살릴 수 없습니다: {rows}.',
  '{tab} : le contenu de la colonne « {column} » ne peut pas être rétabli à coup sûr aux lignes : {rows}.',
);
export const renameInstead = phrase(
  '{tab}: if “{found}” is that column, correct its heading to “{column}” instead, and nothing is lost.',
  '{tab}: если «{found}» и есть этот столбец, просто исправьте заголовок на «{column}», и ничего не пропадёт.',
  '{tab}: “{found}” 열이 그 열이라면 머리글만 “{column}”(으)로 고치세요. 아무것도 잃지 않습니다.',
  '{tab} : si « {found} » est cette colonne, corrigez plutôt son en-tête en « {column} », et rien ne sera perdu.',
);
export const rowsWillJoin = phrase(
  '{tab}: the header will go above these rows, which will then be played: {rows}.',
  '{tab}: заголовок встанет над этими строками, и они войдут в игру: {rows}.',
  '{tab}: 머리글을 다음 행 위로 옮기며, 이 행들은 게임에 들어갑니다: {rows}.',
  '{tab} : l’en-tête passera au-dessus de ces lignes, qui seront alors jouées : {rows}.',
);
export const undoInstead = words(
  'If this was a slip, do not repair: press Ctrl+Z (⌘Z on a Mac) in the spreadsheet, or use File → Version history, and everything is back as it was.',
  'Если это вышло случайно, не чините: нажмите в таблице Ctrl+Z (⌘Z на Mac) или откройте «Файл → История версий», и всё вернётся как было.',
  '실수였다면 복구하지 말고 스프레드시트에서 Ctrl+Z(Mac은 ⌘Z)를 누르거나 ‘파일 → 버전 기록’을 쓰세요. 모든 것이 그대로 돌아옵니다.',
  'Si c’est une fausse manœuvre, ne réparez pas : faites Ctrl+Z (⌘Z sur Mac) dans le classeur, ou passez par Fichier → Historique des versions, et tout reviendra comme avant.',
);

export const demoPlayer = phrase('Player {n}', 'Игрок {n}', '플레이어 {n}', 'Joueur {n}');
export const scaleTooLarge = phrase(
  'A demo can be {most} times the usual size at most.',
  'Демо может быть больше обычного не более чем в {most} раз.',
  '데모는 보통 크기의 {most}배까지만 만들 수 있습니다.',
  'Une démo peut faire au plus {most} fois la taille habituelle.',
);
export const playerCount = phrase(
  'Name from 1 to {most} players.',
  'Укажите от 1 до {most} игроков.',
  '플레이어를 1명 이상 {most}명 이하로 적으세요.',
  'Nommez de 1 à {most} joueurs.',
);

export const importNeedsABlank = words(
  'Tabs can be loaded only into a new, empty spreadsheet.',
  'Загрузить листы можно только в новую пустую таблицу.',
  '탭은 비어 있는 새 스프레드시트에만 불러올 수 있습니다.',
  'Les onglets ne se chargent que dans un classeur neuf et vide.',
);
export const noRulebookTabs = phrase(
  'No rulebook’s tabs were found. Name each after the tab that it holds, such as: {tabs}.',
  'Не найдено листов ни одних правил. Назовите каждый по его содержимому, например: {tabs}.',
  '어느 규칙서의 탭도 찾지 못했습니다. 내용에 맞는 탭 이름을 붙이세요. 예: {tabs}.',
  'Aucun onglet de règles n’a été trouvé. Donnez à chacun le nom de son onglet, par exemple : {tabs}.',
);
export const emptyTab = words(
  'This tab is empty. Save it again with its rows, or leave it out to start as a new game does.',
  'Этот лист пуст. Сохраните его заново со строками или уберите, чтобы начать как в новой игре.',
  '이 탭은 비어 있습니다. 내용과 함께 다시 저장하거나, 새 게임처럼 시작하려면 빼세요.',
  'Cet onglet est vide. Enregistrez-le de nouveau avec ses lignes, ou retirez-le pour commencer comme une nouvelle partie.',
);
export const wasEmpty = phrase(
  'The tab {tab} was empty, so it starts as in a new game.',
  'Лист «{tab}» был пуст, поэтому он такой же, как в новой игре.',
  '{tab} 탭이 비어 있어 새 게임처럼 시작합니다.',
  'L’onglet {tab} était vide : il commence comme dans une nouvelle partie.',
);
export const hadNoRows = phrase(
  'The tab {tab} had no rows, so it was given the usual ones.',
  'На листе «{tab}» не было строк, поэтому добавлены обычные.',
  '{tab} 탭에 행이 없어 기본 내용을 넣었습니다.',
  'L’onglet {tab} n’avait pas de lignes : il a reçu les lignes habituelles.',
);
export const onlyNames = phrase(
  'The tab {tab} had only names. Wherever the rulebook has starting values for them, they were filled in.',
  'На листе «{tab}» были только названия. Где правила задают для них начальные значения, они вписаны.',
  '{tab} 탭에 이름만 있어, 규칙서에 시작값이 있는 것은 그 값으로 채웠습니다.',
  'L’onglet {tab} n’avait que des noms. Là où les règles leur donnent des valeurs de départ, elles ont été inscrites.',
);
export const onlyOneColumn = phrase(
  'Only one column of the tab {tab} is read. These headings are not the game’s: {others}.',
  'На листе «{tab}» учитывается только один столбец. Эти заголовки игре неизвестны: {others}.',
  '{tab} 탭에서는 열 하나만 읽습니다. 다음 머리글은 게임의 것이 아닙니다: {others}.',
  'Une seule colonne de l’onglet {tab} est lue. Ces en-têtes ne sont pas ceux du jeu : {others}.',
);
export const badTitle = phrase(
  'A tab’s name must have from 1 to {most} characters.',
  'В названии листа должно быть от 1 до {most} знаков.',
  '탭 이름은 1자 이상 {most}자 이하여야 합니다.',
  'Le nom d’un onglet doit compter de 1 à {most} caractères.',
);
export const cellTooLong = phrase(
  'A cell holds {most} characters at most.',
  'В ячейке помещается не больше {most} знаков.',
  '셀 하나에는 {most}자까지만 들어갑니다.',
  'Une cellule contient {most} caractères au plus.',
);
export const noSuchPreset = phrase(
  'No rulebook that is being started has the preset “{preset}”.',
  'Среди начинаемых правил нет варианта игры «{preset}».',
  '새로 시작하는 규칙서 중에 “{preset}” 방식이 있는 것이 없습니다.',
  'Aucune des règles à lancer ne propose le mode « {preset} ».',
);
export const tabNotUsed = phrase(
  '“{title}” is not a tab of the game. It is kept as your own, and no turn reads it.',
  '«{title}» — не игровой лист. Он сохранён как ваш собственный и в ходах не учитывается.',
  '“{title}” 탭은 게임의 탭이 아닙니다. 개인 탭으로 남겨 두며, 턴에서는 읽지 않습니다.',
  '« {title} » n’est pas un onglet du jeu. Il est gardé comme le vôtre, et aucun tour ne le lit.',
);
export const tabResembles = phrase(
  '“{title}” is not used: no turn reads it. It resembles the tab {name}. If it is meant as that, make it the only file or tab of that name, and import again.',
  '«{title}» не используется и в ходах не учитывается. Он похож на лист «{name}». Если это он и есть, дайте это название только ему и повторите импорт.',
  '“{title}” 탭은 쓰이지 않으며 턴에서 읽지 않습니다. {name} 탭과 비슷합니다. 그 탭이 맞다면 이 파일이나 탭에만 그 이름을 붙여 다시 가져오세요.',
  '« {title} » n’est pas utilisé : aucun tour ne le lit. Il ressemble à l’onglet {name}. Si c’est bien lui, donnez ce nom à ce seul fichier ou onglet, puis importez de nouveau.',
);
export const tabNotInPlay = phrase(
  '“{title}” is not used: no turn reads it. Its rulebook is not in play, or its headings are not that tab’s.',
  '«{title}» не используется и в ходах не учитывается: его правила не включены или у него другие заголовки.',
  '“{title}” 탭은 쓰이지 않으며 턴에서 읽지 않습니다. 해당 규칙서를 쓰지 않거나 머리글이 다릅니다.',
  '« {title} » n’est pas utilisé : aucun tour ne le lit. Ses règles ne sont pas en jeu, ou ses en-têtes ne sont pas ceux de cet onglet.',
);
