import { say, words, type Language } from '../../../../engine/text/language';
import { phrase } from '../../../../engine/text/phrase';

const TEXTS = {
  OK: words('OK', 'ОК', '확인', 'OK'),
  CANCEL: words('Cancel', 'Отмена', '취소', 'Annuler'),
  YES: words('Yes', 'Да', '예', 'Oui'),
  NO: words('No', 'Нет', '아니요', 'Non'),
  CLOSE: words('Close', 'Закрыть', '닫기', 'Fermer'),

  menus: words('Menus (F10)', 'Меню (F10)', '메뉴(F10)', 'Menus (F10)'),
  game: words('Game', 'Игра', '게임', 'Partie'),
  language: words('Language', 'Язык', '언어', 'Langue'),
  demo: words('Demo:', 'Демо:', '데모:', 'Démo\u00a0:'),
  all: words('all rulebooks', 'все правила', '모든 규칙서', 'toutes les règles'),
  openAs: words(
    'Open as a player…',
    'Открыть как игрок…',
    '플레이어로 열기…',
    'Ouvrir en tant que joueur…',
  ),
  byLink: words(
    'anyone with the link',
    'все, у кого есть ссылка',
    '링크가 있는 모든 사용자',
    'quiconque a le lien',
  ),
  viewOnly: words('View only', 'Только просмотр', '보기 전용', 'Lecture seule'),
  forbidden: words(
    'You may not change this, so it has been put back.',
    'У вас нет права это менять, поэтому изменение отменено.',
    '변경할 권한이 없어 원래대로 되돌렸습니다.',
    'Vous ne pouvez pas modifier ceci, qui a donc été rétabli.',
  ),
  blank: words('My own game', 'Своя игра', '내 게임', 'Ma propre partie'),
  blankAdvice: words(
    'This spreadsheet is yours. To begin a game, choose Turnwright › New game.',
    'Эта таблица — ваша. Чтобы начать, выберите Turnwright › Новая игра.',
    '자유롭게 쓸 수 있는 스프레드시트입니다. 시작하려면 Turnwright › 새 게임을 선택하세요.',
    'Ce classeur est le vôtre. Pour commencer, choisissez Turnwright › Nouvelle partie.',
  ),
  emptyQuestion: words(
    'Start again with an empty spreadsheet? What you have played is kept in a file of its own.',
    'Начать заново с пустой таблицы? Сыгранное сохранится в отдельном файле.',
    '빈 스프레드시트로 다시 시작할까요? 지금까지 진행한 내용은 별도 파일에 보관됩니다.',
    'Recommencer avec un classeur vide\u00a0? Ce que vous avez joué est conservé dans un fichier à part.',
  ),
  restart: words('Start again', 'Начать заново', '처음부터 다시', 'Recommencer'),
  restartQuestion: words(
    'Start this demo from its first turn? What you have played is kept in a file of its own.',
    'Начать это демо с первого хода? Сыгранное сохранится в отдельном файле.',
    '이 데모를 첫 턴부터 다시 시작할까요? 지금까지 진행한 내용은 별도 파일에 보관됩니다.',
    'Reprendre cette démo au premier tour\u00a0? Ce que vous avez joué est conservé dans un fichier à part.',
  ),
  keptAt: words(
    'The game that you played is kept in',
    'Сыгранная игра сохранена в файле',
    '진행하던 게임이 보관된 파일:',
    'La partie jouée est conservée dans',
  ),
  demoKept: words(
    'Each demo is kept as you left it, in each language. Switch back to play on.',
    'Каждое демо на каждом языке хранится таким, каким вы его оставили. Вернитесь к нему, чтобы продолжить.',
    '데모는 언어별로 마지막 상태 그대로 보관됩니다. 돌아가면 이어서 진행할 수 있습니다.',
    'Chaque démo, dans chaque langue, reste telle que vous l’avez laissée. Revenez-y pour continuer.',
  ),

  running: words(
    'Running the script…',
    'Выполняется скрипт…',
    '스크립트 실행 중…',
    'Exécution du script…',
  ),
  scriptFailed: words(
    'The script stopped:',
    'Скрипт остановлен:',
    '스크립트가 중단되었습니다:',
    'Le script s’est arrêté\u00a0:',
  ),
  saved: words('Saved', 'Сохранено', '저장됨', 'Enregistré'),
  saving: words('Saving…', 'Сохранение…', '저장 중…', 'Enregistrement…'),
  failed: words('Not saved', 'Не сохранено', '저장 안 됨', 'Non enregistré'),
  gone: words('Not connected', 'Нет связи', '연결 끊김', 'Déconnecté'),
  failedAdvice: words(
    'Edits cannot be saved. Keep this page open: it goes on trying.',
    'Не удаётся сохранить правки. Не закрывайте страницу: попытки продолжаются.',
    '수정 내용을 저장할 수 없습니다. 계속 시도하니 이 페이지를 닫지 마세요.',
    'Impossible d’enregistrer. Gardez cette page ouverte\u00a0: elle continue d’essayer.',
  ),
  goneAdvice: words(
    'The sandbox has stopped. Keep this page open and start it again in the terminal: your edits will then be saved.',
    'Песочница остановлена. Не закрывайте страницу и снова запустите песочницу в терминале: тогда правки сохранятся.',
    '샌드박스가 멈췄습니다. 이 페이지를 열어 둔 채 터미널에서 다시 시작하면 수정 내용이 저장됩니다.',
    'Le bac à sable est arrêté. Gardez cette page ouverte et relancez-le dans le terminal\u00a0: vos modifications seront alors enregistrées.',
  ),
  conflict: words(
    'The game changed while you were editing, so your last edit was not saved. This is the newer game: please make the edit again.',
    'Пока вы редактировали, игра изменилась, и последняя правка не сохранена. Перед вами новая версия: повторите правку.',
    '수정하는 동안 게임이 바뀌어 마지막 수정 내용이 저장되지 않았습니다. 지금 보이는 최신 게임에서 다시 수정해 주세요.',
    'La partie a changé pendant votre saisie\u00a0: votre dernière modification n’a pas été enregistrée. Voici la partie à jour, veuillez la refaire.',
  ),

  install: words(
    'Install in Google Sheets',
    'Установить в Google Таблицы',
    'Google 스프레드시트에 설치',
    'Installer dans Google Sheets',
  ),
  openEditor: words(
    'Open your spreadsheet, and choose Extensions → Apps Script.',
    'Откройте свою таблицу и выберите «Расширения → Apps Script».',
    '스프레드시트를 열고 확장 프로그램 → Apps Script를 선택하세요.',
    'Ouvrez votre feuille de calcul et choisissez Extensions → Apps Script.',
  ),
  pasteCode: words(
    'Paste this file over everything in Code.gs, and save. If you have code of your own there, add a new script file with + and paste into that.',
    'Вставьте этот файл вместо всего содержимого Код.gs и сохраните. Если там есть ваш код, добавьте новый файл скрипта кнопкой + и вставьте туда.',
    'Code.gs의 내용 전체를 이 파일로 바꾸고 저장하세요. 직접 작성한 코드가 있다면 +로 새 스크립트 파일을 추가해 거기에 붙여넣으세요.',
    'Collez ce fichier à la place de tout le contenu de Code.gs, puis enregistrez. Si votre propre code s’y trouve, ajoutez un fichier de script avec + et collez-le là.',
  ),
  showManifest: words(
    'Click the cog, Project Settings, and tick the box that shows “appsscript.json” in the editor.',
    'Нажмите на шестерёнку («Настройки проекта») и включите показ файла «appsscript.json» в редакторе.',
    '톱니바퀴(프로젝트 설정)를 누르고 편집기에 “appsscript.json”을 표시하는 항목을 선택하세요.',
    'Cliquez sur la roue dentée, Paramètres du projet, et cochez la case qui affiche «\u00a0appsscript.json\u00a0» dans l’éditeur.',
  ),
  pasteManifest: words(
    'Back in the editor, paste this file over everything in appsscript.json, and save.',
    'Вернитесь в редактор, вставьте этот файл вместо всего содержимого appsscript.json и сохраните.',
    '편집기로 돌아가 appsscript.json의 내용 전체를 이 파일로 바꾸고 저장하세요.',
    'De retour dans l’éditeur, collez ce fichier à la place de tout le contenu d’appsscript.json, puis enregistrez.',
  ),
  reloadSheet: words(
    'Reload the spreadsheet, and start a new game from the Turnwright menu. Google asks you to allow the script.',
    'Обновите страницу таблицы и начните новую игру из меню Turnwright. Google попросит дать скрипту разрешение.',
    '스프레드시트를 새로고침하고 Turnwright 메뉴에서 새 게임을 시작하세요. Google이 스크립트 권한 허용을 요청합니다.',
    'Rechargez la feuille et lancez une nouvelle partie depuis le menu Turnwright. Google vous demande d’autoriser le script.',
  ),
  untried: words(
    'Turnwright is tested on a model of Google Sheets, not on Google itself. Try it on a new spreadsheet, or on a copy of your game.',
    'Turnwright проверен на модели Google Таблиц, а не в самом Google. Попробуйте его в новой таблице или в копии своей игры.',
    'Turnwright는 실제 Google이 아닌 Google 스프레드시트 모형에서 테스트되었습니다. 새 스프레드시트나 게임 사본에서 먼저 사용해 보세요.',
    'Turnwright est testé sur un modèle de Google Sheets, et non sur Google même. Essayez-le sur une nouvelle feuille ou sur une copie de votre partie.',
  ),
  viewFile: words('View the file', 'Открыть файл', '파일 보기', 'Voir le fichier'),
  copied: words('Copied', 'Скопировано', '복사됨', 'Copié'),
  notCopied: words(
    'The browser would not copy it. View the file, and copy all of it.',
    'Браузер не дал скопировать. Откройте файл и скопируйте его целиком.',
    '브라우저가 복사를 막았습니다. 파일을 열어 전체를 복사하세요.',
    'Le navigateur a refusé la copie. Affichez le fichier et copiez-le en entier.',
  ),
};

const copyFile = phrase('Copy {name}', 'Копировать {name}', '{name} 복사', 'Copier {name}');

export type Texts = Readonly<Record<keyof typeof TEXTS, string>> & { copy(name: string): string };

export function textsIn(language: Language): Texts {
  const entries = Object.entries(TEXTS).map(([key, text]) => [key, text[language]]);
  const copy = (name: string) => say(copyFile({ name }), language);
  return { ...Object.fromEntries(entries), copy } as Texts;
}
