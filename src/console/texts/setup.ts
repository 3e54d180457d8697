import { words } from '../../engine/text/language';

export const gameName = words('Name of the game', 'Название игры', '게임 이름', 'Nom de la partie');
export const language = words('Language', 'Язык', '언어', 'Langue');
export const rulebooks = words(
  'Rulebooks (one or more)',
  'Правила (одни или несколько)',
  '규칙서 (하나 이상)',
  'Règles (une ou plusieurs)',
);
export const onePerLine = words(
  'One name on each line, or with commas between.',
  'По имени в строке или через запятую.',
  '한 줄에 한 명씩 적거나 쉼표로 구분하세요.',
  'Un nom par ligne, ou séparés par des virgules.',
);
export const blankForDemo = words(
  'Leave it blank for a demo with orders waiting.',
  'Пусто — демо с готовыми приказами.',
  '비워 두면 명령이 준비된 데모를 만듭니다.',
  'Laissez vide pour une démo aux ordres déjà prêts.',
);
export const alreadyStarted = words(
  'This spreadsheet already has a game, and it will not be reset. You can add a rulebook to it here. For another game, use a new spreadsheet.',
  'В этой таблице уже идёт игра, и она не будет сброшена. Здесь к ней можно добавить правила. Для другой игры создайте новую таблицу.',
  '이 스프레드시트에는 이미 게임이 있으며 초기화되지 않습니다. 여기서 규칙서를 추가할 수 있습니다. 다른 게임은 새 스프레드시트에서 시작하세요.',
  'Ce classeur a déjà une partie, qui ne sera pas effacée. Vous pouvez y ajouter des règles ici. Pour une autre partie, prenez un nouveau classeur.',
);
export const startGame = words('Set up the game', 'Создать игру', '게임 만들기', 'Créer la partie');
export const startDemo = words('Set up a demo', 'Создать демо', '데모 만들기', 'Créer une démo');
export const openConsole = words(
  'Open the console',
  'Открыть пульт',
  '콘솔 열기',
  'Ouvrir la console',
);
export const proceed = words('Continue', 'Продолжить', '계속', 'Continuer');
export const player = words('Player', 'Игрок', '플레이어', 'Joueur');
export const side = words('Side', 'Сторона', '진영', 'Camp');
export const sideHint = words(
  'Type a new name to found a side, or pick one to take over or share.',
  'Введите новое название, чтобы основать сторону, или выберите существующую, чтобы передать её или разделить.',
  '새 이름을 적으면 진영을 세우고, 기존 진영을 고르면 이어받거나 함께 맡습니다.',
  'Tapez un nouveau nom pour fonder un camp, ou choisissez-en un à reprendre ou à partager.',
);
export const rulebook = words('Rulebook', 'Правила', '규칙서', 'Règles');
export const details = words(
  'Details (optional)',
  'Подробности (необязательно)',
  '세부 사항 (선택)',
  'Détails (facultatif)',
);
export const detailsHint = words(
  'Whatever the rulebook asks of a newcomer, such as a place to start.',
  'Что правила требуют от новичка, например место старта.',
  '시작 위치처럼 규칙서가 새 참가자에게 요구하는 내용입니다.',
  'Ce que les règles demandent à un nouveau venu, comme un point de départ.',
);
export const whoLeaves = words('Who leaves', 'Кто уходит', '떠나는 플레이어', 'Qui part');
export const whoTakesOver = words(
  'Who takes over',
  'Кто заменяет',
  '이어받는 플레이어',
  'Qui prend la suite',
);
export const theirSides = words(
  'A side that nobody else plays',
  'Сторона, за которую больше никто не играет',
  '아무도 맡지 않게 되는 진영',
  'Un camp que personne d’autre ne joue',
);
export const FATES = {
  autopilot: words(
    'Goes on autopilot',
    'Переходит на автопилот',
    '자동 진행으로 전환',
    'Passe en pilote automatique',
  ),
  gm: words('Passes to the GM', 'Переходит к мастеру', 'GM이 맡음', 'Revient au MJ'),
  leave: words('Leaves the game', 'Выходит из игры', '게임에서 빠짐', 'Quitte la partie'),
};
export const playerOrSide = words(
  'Player or side',
  'Игрок или сторона',
  '플레이어 또는 진영',
  'Joueur ou camp',
);
export const newName = words('New name', 'Новое имя', '새 이름', 'Nouveau nom');
export const referencesFollow = words(
  'It changes in every table of the game.',
  'Оно изменится во всех таблицах игры.',
  '게임의 모든 표에서 함께 바뀝니다.',
  'Il change dans toutes les tables de la partie.',
);
export const changeLanguage = words(
  'Change the language',
  'Сменить язык',
  '언어 바꾸기',
  'Changer de langue',
);
export const whatIsReworded = words(
  'The menu, tabs, headers, notes and starter content are reworded. Orders are still understood in all four languages.',
  'Меню, листы, заголовки, примечания и начальные данные будут переведены. Приказы по-прежнему понимаются на всех четырёх языках.',
  '메뉴, 탭, 머리글, 메모, 기본 내용이 번역됩니다. 명령은 계속 네 언어 모두로 쓸 수 있습니다.',
  'Le menu, les onglets, les en-têtes, les notes et le contenu de départ sont traduits. Les ordres restent compris dans les quatre langues.',
);
