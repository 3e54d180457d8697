/** What the GM is told about the shared files. */
import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export * from './reader-texts';

export const about = phrase(
  '{name}: {text}',
  '{name}: {text}',
  '{name}: {text}',
  '{name} : {text}',
);

export const nothingShared = words(
  'Nothing is shared yet. Choose Share → Board and player files.',
  'Пока ничем не поделились. Выберите «Доступ → Табло и файлы игроков».',
  '아직 공유한 것이 없습니다. ‘공유 → 현황판과 플레이어 파일’을 고르세요.',
  'Rien n’est encore partagé. Choisissez Partager → Tableau et fichiers des joueurs.',
);
export const noPlayerFiles = words(
  'The players have no files to collect orders from. Choose Share → Board and player files.',
  'У игроков нет файлов, из которых можно собрать приказы. Выберите «Доступ → Табло и файлы игроков».',
  '명령을 거둘 플레이어 파일이 없습니다. ‘공유 → 현황판과 플레이어 파일’을 고르세요.',
  'Les joueurs n’ont pas de fichiers où relever des ordres. Choisissez Partager → Tableau et fichiers des joueurs.',
);
export const hasNoFile = phrase(
  'No player named “{player}” has a file.',
  'Игрока «{player}» с файлом нет.',
  '파일이 있는 플레이어 중에 “{player}” 님은 없습니다.',
  'Aucun joueur nommé « {player} » n’a de fichier.',
);
export const notOpen = phrase(
  'This game has secrets, and a viewer of this file could read them all. To share it anyway, first tick {rule} in House rules.',
  'В этой игре есть тайны, и любой читатель файла увидит их все. Чтобы всё же открыть его, сначала отметьте {rule} в домашних правилах.',
  '이 게임에는 비밀이 있고, 이 파일을 보는 사람은 그것을 모두 읽을 수 있습니다. 그래도 공유하려면 먼저 하우스 룰에서 {rule} 항목을 체크하세요.',
  'Cette partie a des secrets, et un lecteur de ce fichier les verrait tous. Pour le partager quand même, cochez d’abord {rule} dans les règles maison.',
);
export const noAddress = words(
  'No e-mail address in Players, so no file.',
  'На листе «Игроки» нет эл. почты, поэтому нет и файла.',
  '플레이어 탭에 이메일이 없어 파일이 없습니다.',
  'Pas de courriel dans Joueurs, donc pas de fichier.',
);
export const notAnAddress = phrase(
  '“{email}” in Players is not one e-mail address, so there is no file.',
  '«{email}» на листе «Игроки» — не один адрес эл. почты, поэтому файла нет.',
  '플레이어 탭의 “{email}” 값이 이메일 주소 하나가 아니어서 파일이 없습니다.',
  '« {email} » dans Joueurs n’est pas une adresse de courriel : pas de fichier.',
);
export const mishaps = {
  gone: words(
    'The file was deleted. Restore it from the bin, or make it again.',
    'Файл удалён. Восстановите его из корзины или создайте заново.',
    '파일이 삭제되었습니다. 휴지통에서 복원하거나 다시 만드세요.',
    'Le fichier a été supprimé. Sortez-le de la corbeille, ou refaites-le.',
  ),
  unlinkable: words(
    'Google Drive does not let Turnwright change this file’s link. To share it, make it again. To close it, open it, click Share and choose Restricted.',
    'Google Диск не даёт Turnwright менять доступ по ссылке к этому файлу. Чтобы открыть доступ, создайте файл заново. Чтобы закрыть, откройте его, нажмите «Настройки доступа» и выберите «Доступ ограничен».',
    'Google 드라이브가 Turnwright에 이 파일의 링크 변경을 허용하지 않습니다. 공유하려면 다시 만드세요. 닫으려면 파일을 열어 ‘공유’에서 ‘제한됨’을 고르세요.',
    'Google Drive ne laisse pas Turnwright modifier le lien de ce fichier. Pour le partager, refaites-le. Pour le fermer, ouvrez-le, cliquez sur Partager et choisissez Limité.',
  ),
  mangled: words(
    'This turn’s Orders tab is missing or has lost its shape. Choose Publish now, and if that does not help, make the file again.',
    'Лист приказов на этот ход пропал или испорчен. Выберите «Обновить сейчас», а если не поможет, создайте файл заново.',
    '이번 턴의 명령 탭이 없거나 모양이 망가졌습니다. ‘지금 게시’를 고르고, 그래도 안 되면 파일을 다시 만드세요.',
    'L’onglet Ordres de ce tour manque ou est déformé. Choisissez Publier maintenant et, si cela ne suffit pas, refaites le fichier.',
  ),
};
export const foreign = phrase(
  'The file belongs to {owner}, and this account cannot open it. Use that account, or make the file again.',
  'Файл принадлежит {owner}, и этот аккаунт не может его открыть. Войдите в тот аккаунт или создайте файл заново.',
  '{owner} 계정의 파일이어서 이 계정으로는 열 수 없습니다. 그 계정을 쓰거나 파일을 다시 만드세요.',
  'Le fichier appartient à {owner}, et ce compte ne peut pas l’ouvrir. Utilisez ce compte-là, ou refaites le fichier.',
);
export const reassigned = phrase(
  'Held back: {email} would see the secrets of {sides}, which another player had. Correct Players, or choose Share → Publish now and confirm.',
  'Файл задержан: {email} увидит тайны стороны другого игрока ({sides}). Исправьте лист «Игроки» или выберите «Доступ → Обновить сейчас» и подтвердите.',
  '보류했습니다. 다른 플레이어가 맡던 {sides}의 비밀이 {email} 주소에 공개됩니다. 플레이어 탭을 고치거나, ‘공유 → 지금 게시’를 고르고 확인하세요.',
  'Fichier retenu : {email} verrait les secrets de {sides}, qu’avait un autre joueur. Corrigez Joueurs, ou choisissez Partager → Publier maintenant et confirmez.',
);
export const sendAnyway = words(
  'Sides have changed hands in Players. Send these files?',
  'На листе «Игроки» стороны перешли к другим. Отправить эти файлы?',
  '플레이어 탭에서 진영의 주인이 바뀌었습니다. 이 파일들을 보낼까요?',
  'Des camps ont changé de mains dans Joueurs. Envoyer ces fichiers ?',
);
export const wouldSee = phrase(
  '{player} ({email}) will see the secrets of {sides}.',
  '{player} ({email}) увидит тайны: {sides}.',
  '{player}({email}) 님이 {sides}의 비밀을 보게 됩니다.',
  '{player} ({email}) verra les secrets de {sides}.',
);
export const hasNewFile = phrase(
  'They have a new file. Send them its link: {address}',
  'У игрока новый файл. Отправьте ему ссылку: {address}',
  '새 파일이 생겼습니다. 링크를 보내 주세요: {address}',
  'Son fichier est nouveau. Envoyez-lui le lien : {address}',
);
export const carriedOver = phrase(
  '{n} collected {n|order was|orders were} carried over to their new Orders tab.',
  'На новый лист приказов перенесено собранных приказов: {n}.',
  '거둔 명령 {n}개를 새 명령 탭으로 옮겼습니다.',
  '{n} {n|ordre relevé a été repris|ordres relevés ont été repris} dans son nouvel onglet Ordres.',
);

export const lockedOut = phrase(
  'No longer able to open their files: {players}.',
  'Больше не могут открыть свои файлы: {players}.',
  '이제 파일을 열 수 없는 분: {players}.',
  'N’ont plus accès à leur fichier : {players}.',
);
export const boardClosed = words(
  'The board is closed, and its link no longer works.',
  'Табло закрыто, ссылка на него больше не работает.',
  '현황판을 닫았습니다. 링크는 더 이상 열리지 않습니다.',
  'Le tableau est fermé, et son lien ne fonctionne plus.',
);
export const notShutOut = words(
  'Not everyone could be shut out.',
  'Закрыть доступ удалось не всем.',
  '접근을 막지 못한 사람이 있습니다.',
  'L’accès n’a pas pu être retiré à tous.',
);
export const linkUnseen = words(
  'Everyone who was let in by name is shut out. Turnwright cannot see this file’s link, so if somebody opened that, close it with the file’s Share button.',
  'Всем, кого добавили по адресу, доступ закрыт. Доступ по ссылке Turnwright не видит: если его кто-то включил, отключите его в настройках доступа файла.',
  '이메일로 초대된 사람은 모두 차단했습니다. Turnwright는 이 파일의 링크 설정을 볼 수 없으니, 누군가 링크를 열었다면 파일의 ‘공유’ 버튼으로 닫으세요.',
  'Tous les invités ont perdu l’accès. Turnwright ne voit pas le lien de ce fichier : si quelqu’un l’a ouvert, fermez-le avec le bouton Partager du fichier.',
);
export const notRemade = words(
  'The old file could not be closed to everyone, so no new one was made. Choose Make again once more, or Publish now to go on with the old one.',
  'Старый файл не удалось закрыть для всех, поэтому новый не создан. Ещё раз выберите «Создать заново» или «Обновить сейчас», чтобы оставить старый.',
  '예전 파일의 공유를 모두 해제하지 못해 새 파일을 만들지 않았습니다. ‘다시 만들기’를 한 번 더 고르거나, 예전 파일을 계속 쓰려면 ‘지금 게시’를 고르세요.',
  'L’ancien fichier n’a pas pu être fermé à tous, donc aucun nouveau n’a été créé. Choisissez encore Refaire, ou Publier maintenant pour garder l’ancien.',
);
export const oldFileOpen = phrase(
  'The old file may still be shared, and Turnwright cannot close it. Its owner can, with its Share button: {address}',
  'Старый файл может быть ещё открыт, и Turnwright не может его закрыть. Это может сделать владелец в настройках доступа: {address}',
  '예전 파일이 아직 공유되어 있을 수 있지만 Turnwright는 닫을 수 없습니다. 소유자가 파일의 ‘공유’ 버튼으로 닫아야 합니다: {address}',
  'L’ancien fichier est peut-être encore partagé, et Turnwright ne peut pas le fermer. Son propriétaire le peut, avec son bouton Partager : {address}',
);
export const sharingStopped = words(
  'The work on the shared files stopped part-way. Share → Board and player files shows how they stand.',
  'Работа с общими файлами прервалась на полпути. Их состояние видно в «Доступ → Табло и файлы игроков».',
  '공유 파일 작업이 도중에 멈췄습니다. ‘공유 → 현황판과 플레이어 파일’에서 현재 상태를 볼 수 있습니다.',
  'Le travail sur les fichiers partagés s’est arrêté en route. Partager → Tableau et fichiers des joueurs montre où ils en sont.',
);
export const problemsFirst = phrase(
  'The shared files cannot be written until {n} {n|problem is|problems are} put right.',
  'Общие файлы не обновятся, пока вы не исправите {n} {n|ошибку|ошибки|ошибок}.',
  '문제 {n}개를 고치기 전에는 공유 파일을 갱신할 수 없습니다.',
  'Les fichiers partagés ne peuvent pas être écrits tant qu’il reste {n} {n|problème|problèmes} à corriger.',
);

export const published = phrase(
  '{n} {n|file is|files are} up to date.',
  'Обновлено файлов: {n}.',
  '파일 {n}개가 최신 상태입니다.',
  '{n} {n|fichier est|fichiers sont} à jour.',
);
export const accessUpdated = words(
  'Access is up to date.',
  'Доступ обновлён.',
  '접근 권한이 최신 상태입니다.',
  'Les accès sont à jour.',
);
export const someFailed = phrase('{n} failed.', 'С ошибкой: {n}.', '{n}개 실패.', '{n} en échec.');
export const publishedSoFar = phrase(
  'Time ran out after {n} of {all} files. Choose Share → Publish now to go on.',
  'Время вышло, пройдено файлов: {n} из {all}. Чтобы продолжить, выберите «Доступ → Обновить сейчас».',
  '파일 {all}개 중 {n}개를 처리하고 시간이 다 되었습니다. ‘공유 → 지금 게시’로 이어서 하세요.',
  'Le temps a manqué après {n} {n|fichier|fichiers} sur {all}. Choisissez Partager → Publier maintenant pour continuer.',
);
export const onlySharingFailed = words(
  'This is done and saved: do not do it again. Only the shared files are behind.',
  'Всё выполнено и сохранено, повторять не нужно. Отстают только общие файлы.',
  '이 작업은 끝났고 저장되었으니 다시 하지 마세요. 공유 파일만 갱신이 덜 되었습니다.',
  'C’est fait et enregistré : ne recommencez pas. Seuls les fichiers partagés sont en retard.',
);
export const publishLater = words(
  'Choose Share → Publish now to try again.',
  'Чтобы повторить, выберите «Доступ → Обновить сейчас».',
  '다시 시도하려면 ‘공유 → 지금 게시’를 고르세요.',
  'Choisissez Partager → Publier maintenant pour réessayer.',
);

export const collected = phrase(
  'The players’ files hold {n} {n|order|orders}. Done: {done} of {all}.',
  'В файлах игроков {n} {n|приказ|приказа|приказов}. Готовы: {done} из {all}.',
  '플레이어 파일에 명령이 {n}개 있습니다. 완료: {all}명 중 {done}명.',
  'Les fichiers des joueurs contiennent {n} {n|ordre|ordres}. Prêts : {done} sur {all}.',
);
export const collectedSoFar = phrase(
  'Time ran out after {n} of {all} files. Choose Share → Collect orders to go on.',
  'Время вышло, пройдено файлов: {n} из {all}. Чтобы продолжить, выберите «Доступ → Собрать приказы».',
  '파일 {all}개 중 {n}개를 처리하고 시간이 다 되었습니다. ‘공유 → 명령 거두기’로 이어서 하세요.',
  'Le temps a manqué après {n} {n|fichier|fichiers} sur {all}. Choisissez Partager → Relever les ordres pour continuer.',
);
export const collectingStopped = words(
  'Collecting stopped part-way, so Orders may have only some of the players’ changes. Choose Share → Collect orders again.',
  'Сбор прервался на полпути, и на лист «Приказы» могли попасть не все изменения игроков. Ещё раз выберите «Доступ → Собрать приказы».',
  '명령을 거두다가 도중에 멈춰, 플레이어가 바꾼 내용 중 일부만 명령 탭에 들어갔을 수 있습니다. ‘공유 → 명령 거두기’를 다시 고르세요.',
  'Le relevé s’est arrêté en route : Ordres n’a peut-être qu’une partie des changements des joueurs. Choisissez de nouveau Partager → Relever les ordres.',
);
export const unread = words(
  'Their file could not be read, and may hold orders that are not in Orders.',
  'Файл игрока не удалось прочитать; в нём могут быть приказы, которых нет на листе «Приказы».',
  '파일을 읽지 못했습니다. 명령 탭에 없는 명령이 들어 있을 수 있습니다.',
  'Son fichier n’a pas pu être lu, et contient peut-être des ordres absents de l’onglet Ordres.',
);
export const doubled = words(
  'They changed or deleted a line that you had edited in Orders. If your version is still there, it will be played too.',
  'Игрок изменил или удалил строку, которую вы правили на листе «Приказы». Если ваш вариант остался, он тоже будет исполнен.',
  'GM이 명령 탭에서 고친 줄을 플레이어가 바꾸거나 지웠습니다. 고친 행이 남아 있으면 그것도 실행됩니다.',
  'Une ligne que vous aviez retouchée dans Ordres a été changée ou effacée dans son fichier. Si votre version y est encore, elle sera jouée aussi.',
);
export const notDone = phrase(
  'Not done yet: {players}.',
  'Ещё не готовы: {players}.',
  '아직 완료하지 않은 분: {players}.',
  'Pas encore prêts : {players}.',
);
export const lateLines = phrase(
  '{n} {n|order was|orders were} written for a turn that has been played, and not taken.',
  'Приказов на уже сыгранный ход: {n}. Они не приняты.',
  '이미 진행된 턴에 적은 명령 {n}개는 접수하지 않았습니다.',
  '{n} {n|ordre écrit|ordres écrits} pour un tour déjà joué, donc sans suite.',
);
export const refusedLines = phrase(
  '{n} {n|line was|lines were} not taken. Their file says why.',
  'Не принято строк: {n}. Причина указана в файле игрока.',
  '{n}줄은 접수하지 않았습니다. 이유는 그 파일에 적혀 있습니다.',
  '{n} {n|ligne n’a pas été retenue|lignes n’ont pas été retenues}. Son fichier dit pourquoi.',
);
export const leftOut = phrase(
  'Collected before, but no longer in Orders as written, so left out: {lines}. To have one played, type it in Orders with the player’s name in From.',
  'Уже собирались, но на листе «Приказы» их в таком виде больше нет, поэтому пропущены: {lines}. Чтобы приказ был исполнен, впишите его туда от имени игрока.',
  '전에 거두었지만 명령 탭에 그대로 남아 있지 않아 제외했습니다: {lines}. 실행하려면 명령 탭에 그 플레이어의 이름으로 적으세요.',
  'Déjà relevé, mais ne figure plus tel quel dans Ordres, donc laissé de côté : {lines}. Pour qu’un ordre soit joué, saisissez-le dans Ordres au nom du joueur.',
);
export const lastCollected = phrase(
  'Orders were last collected {ago}. To play what the players have changed since, choose Share → Collect orders first.',
  'Последний раз приказы собраны {ago}. Чтобы учесть более поздние правки игроков, сначала выберите «Доступ → Собрать приказы».',
  '명령을 마지막으로 거둔 때는 {ago}입니다. 그 뒤 플레이어가 바꾼 내용을 반영하려면 먼저 ‘공유 → 명령 거두기’를 고르세요.',
  'Les ordres ont été relevés {ago}. Pour jouer ce que les joueurs ont changé depuis, choisissez d’abord Partager → Relever les ordres.',
);
export const minutesAgo = phrase(
  '{n} {n|minute|minutes} ago',
  '{n} {n|минуту|минуты|минут} назад',
  '{n}분 전',
  'il y a {n} {n|minute|minutes}',
);
export const hoursAgo = phrase(
  '{n} {n|hour|hours} ago',
  '{n} {n|час|часа|часов} назад',
  '{n}시간 전',
  'il y a {n} {n|heure|heures}',
);
export const notCollected = words(
  'This turn’s orders have not been collected from the players’ files. Choose Share → Collect orders first.',
  'Приказы на этот ход не собраны из файлов игроков. Сначала выберите «Доступ → Собрать приказы».',
  '이번 턴의 명령을 플레이어 파일에서 거두지 않았습니다. 먼저 ‘공유 → 명령 거두기’를 고르세요.',
  'Les ordres de ce tour n’ont pas été relevés dans les fichiers des joueurs. Choisissez d’abord Partager → Relever les ordres.',
);
export const collectedLongAgo = words(
  'The players’ files may hold orders that have not been collected. Choose Share → Collect orders first.',
  'В файлах игроков могут быть несобранные приказы. Сначала выберите «Доступ → Собрать приказы».',
  '플레이어 파일에 아직 거두지 않은 명령이 있을 수 있습니다. 먼저 ‘공유 → 명령 거두기’를 고르세요.',
  'Les fichiers des joueurs contiennent peut-être des ordres non relevés. Choisissez d’abord Partager → Relever les ordres.',
);

export const share = words('Share', 'Доступ', '공유', 'Partager');
export const collectOrders = words(
  'Collect orders',
  'Собрать приказы',
  '명령 거두기',
  'Relever les ordres',
);
export const publishNow = words(
  'Publish now',
  'Обновить сейчас',
  '지금 게시',
  'Publier maintenant',
);
