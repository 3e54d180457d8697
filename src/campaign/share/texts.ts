/** What the GM is told about the shared files. */
import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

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
    'The file was deleted, or was made from another Google account. Restore it from the bin, or make it again.',
    'Файл удалён или создан из другого аккаунта Google. Восстановите его из корзины или создайте заново.',
    '파일이 삭제되었거나 다른 Google 계정에서 만들어졌습니다. 휴지통에서 복원하거나 다시 만드세요.',
    'Le fichier a été supprimé, ou créé depuis un autre compte Google. Sortez-le de la corbeille, ou refaites-le.',
  ),
  mangled: words(
    'This turn’s Orders tab is missing or has lost its shape. Choose Publish now, and if that does not help, make the file again.',
    'Лист приказов на этот ход пропал или испорчен. Выберите «Обновить сейчас», а если не поможет, создайте файл заново.',
    '이번 턴의 명령 탭이 없거나 모양이 망가졌습니다. ‘지금 게시’를 고르고, 그래도 안 되면 파일을 다시 만드세요.',
    'L’onglet Ordres de ce tour manque ou est déformé. Choisissez Publier maintenant et, si cela ne suffit pas, refaites le fichier.',
  ),
};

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
