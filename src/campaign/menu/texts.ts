import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const newGame = words('New game', 'Новая игра', '새 게임', 'Nouvelle partie');
export const newGameByPrompts = words(
  'New game, step by step',
  'Новая игра по шагам',
  '새 게임 (단계별)',
  'Nouvelle partie, pas à pas',
);
export const previewAsText = words(
  'Preview as text',
  'Предпросмотр текстом',
  '텍스트로 미리 보기',
  'Aperçu en texte',
);
export const players = words('Players', 'Игроки', '플레이어', 'Joueurs');
export const advanceTurn = words('Advance turn', 'Сыграть ход', '턴 진행', 'Jouer le tour');
export const undo = words('Undo', 'Отменить', '되돌리기', 'Annuler');
export const advanced = words('Advanced', 'Дополнительно', '고급', 'Avancé');
export const undoTurns = words(
  'Undo several turns',
  'Отменить несколько ходов',
  '여러 턴 되돌리기',
  'Annuler plusieurs tours',
);
export const repairLayout = words(
  'Repair layout',
  'Починить оформление',
  '레이아웃 복구',
  'Réparer la mise en page',
);

export const whichLanguage = words(
  'Which language? English, Русский, 한국어 or Français. Leave it blank for English.',
  'На каком языке? English, Русский, 한국어 или Français. Пусто — русский.',
  '어느 언어로 할까요? English, Русский, 한국어, Français 중에서 고르세요. 비워 두면 한국어입니다.',
  'Dans quelle langue ? English, Русский, 한국어 ou Français. Laissez vide pour le français.',
);
export const whichRulebooks = phrase(
  'Which rulebook? Name one, or several separated by commas: {choices}.',
  'По каким правилам? Назовите одни или несколько через запятую: {choices}.',
  '어느 규칙서로 할까요? 하나, 또는 쉼표로 구분해 여럿을 적으세요: {choices}.',
  'Quelles règles ? Nommez-en une, ou plusieurs séparées par des virgules : {choices}.',
);
export const whichPlayers = words(
  'Who plays? Give their names, separated by commas. Leave it blank for a demo with orders waiting.',
  'Кто играет? Перечислите имена через запятую. Пусто — демо с готовыми приказами.',
  '누가 플레이하나요? 이름을 쉼표로 구분해 적으세요. 비워 두면 명령이 준비된 데모를 만듭니다.',
  'Qui joue ? Donnez les noms, séparés par des virgules. Laissez vide pour une démo aux ordres déjà prêts.',
);
export const howManyTurns = words(
  'How many turns should be undone?',
  'Сколько ходов отменить?',
  '몇 턴을 되돌릴까요?',
  'Combien de tours faut-il annuler ?',
);
export const wantNewDice = words(
  'Do you want new dice? Choose Yes if players may change their orders, since they have seen the rolls. Choose No to correct a mistake and keep the same rolls.',
  'Взять новые кубики? «Да» — если игроки смогут менять приказы, ведь броски они уже видели. «Нет» — чтобы исправить ошибку и сохранить те же броски.',
  '새 주사위를 쓸까요? 플레이어들이 이미 굴림을 보았으므로 명령을 다시 받으려면 ‘예’를, 같은 굴림으로 실수만 고치려면 ‘아니요’를 고르세요.',
  'Voulez-vous de nouveaux dés ? Oui si les joueurs peuvent changer leurs ordres, car ils ont vu les jets. Non pour corriger une erreur en gardant les mêmes jets.',
);
export const moreLines = phrase(
  '…and {n} more {n|line|lines}.',
  '…и ещё {n} {n|строка|строки|строк}.',
  '…외 {n}줄.',
  '…et {n} {n|autre ligne|autres lignes}.',
);
