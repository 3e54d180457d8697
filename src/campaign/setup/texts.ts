import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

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
export const tabRestored = phrase(
  'The tab {tab} was missing. It is back as the last action left it, without any edits made since.',
  'Листа «{tab}» не было. Он восстановлен таким, каким остался после последнего действия, без более поздних правок.',
  '{tab} 탭이 없어 마지막 작업 직후의 상태로 복원했습니다. 그 뒤의 수정은 들어 있지 않습니다.',
  'L’onglet {tab} manquait. Il est rétabli tel que la dernière action l’avait laissé, sans les modifications ultérieures.',
);
export const columnRestored = phrase(
  'The tab {tab} had no column “{column}”. It is back, with the values that the last action left.',
  'На листе «{tab}» не было столбца «{column}». Он восстановлен со значениями после последнего действия.',
  '{tab} 탭에 “{column}” 열이 없어 마지막 작업 직후의 값으로 복원했습니다.',
  'L’onglet {tab} n’avait plus de colonne « {column} ». Elle est rétablie, avec les valeurs laissées par la dernière action.',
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
