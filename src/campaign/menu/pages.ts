import { words, type Words } from '../../engine/text/language';
import type { View } from '../protocol';

export type Frame = 'sidebar' | 'wide' | 'narrow';

/** Each page's name, in the menu and above the page, and where it opens. */
export const VIEWS: Readonly<Record<View, { readonly title: Words; readonly frame: Frame }>> = {
  console: { title: words('Console', 'Пульт', '콘솔', 'Console'), frame: 'sidebar' },
  explain: {
    title: words(
      'Why this number?',
      'Откуда это число?',
      '왜 이 숫자인가요?',
      'Pourquoi ce nombre ?',
    ),
    frame: 'sidebar',
  },
  battles: { title: words('Battles', 'Сражения', '전투', 'Batailles'), frame: 'sidebar' },
  newGame: {
    title: words('New game', 'Новая игра', '새 게임', 'Nouvelle partie'),
    frame: 'narrow',
  },
  paste: {
    title: words('Paste orders', 'Вставить приказы', '명령 붙여넣기', 'Coller les ordres'),
    frame: 'wide',
  },
  preview: { title: words('Preview', 'Предпросмотр', '미리 보기', 'Aperçu'), frame: 'wide' },
  post: {
    title: words('Post the turn', 'Опубликовать ход', '턴 게시', 'Publier le tour'),
    frame: 'wide',
  },
  maps: { title: words('Maps', 'Карты', '지도', 'Cartes'), frame: 'wide' },
  pastTurn: {
    title: words('Show turn…', 'Показать ход…', '턴 보기…', 'Voir un tour…'),
    frame: 'wide',
  },
  addPlayer: {
    title: words('Add a player', 'Добавить игрока', '플레이어 추가', 'Ajouter un joueur'),
    frame: 'narrow',
  },
  replacePlayer: {
    title: words('Replace a player', 'Заменить игрока', '플레이어 교체', 'Remplacer un joueur'),
    frame: 'narrow',
  },
  retirePlayer: {
    title: words('Retire a player', 'Вывести игрока', '플레이어 하차', 'Retirer un joueur'),
    frame: 'narrow',
  },
  rename: { title: words('Rename', 'Переименовать', '이름 바꾸기', 'Renommer'), frame: 'narrow' },
  viewAs: {
    title: words('View as…', 'Глазами игрока…', '플레이어 시점…', 'Voir en tant que…'),
    frame: 'wide',
  },
  remind: { title: words('Remind', 'Напомнить', '제출 알림', 'Relancer'), frame: 'narrow' },
  share: {
    title: words(
      'Board and player files',
      'Табло и файлы игроков',
      '현황판과 플레이어 파일',
      'Tableau et fichiers des joueurs',
    ),
    frame: 'wide',
  },
  forecast: { title: words('Forecast', 'Прогноз', '예측', 'Prévision'), frame: 'wide' },
  verify: { title: words('Verify', 'Проверить историю', '검증', 'Vérifier'), frame: 'wide' },
  deadline: {
    title: words('Set the deadline', 'Задать срок', '마감 정하기', 'Fixer l’échéance'),
    frame: 'narrow',
  },
  language: { title: words('Language', 'Язык', '언어', 'Langue'), frame: 'narrow' },
};

export const viewNames = () => Object.keys(VIEWS) as View[];
