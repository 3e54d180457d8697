/** What the players read in the shared files. */
import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const board = words('Board', 'Табло', '현황판', 'Tableau');
export const standings = words('Standings', 'Положение', '현황', 'Classement');
export const map = words('Map', 'Карта', '지도', 'Carte');
export const chronicle = words('Chronicle', 'Летопись', '연대기', 'Chronique');
export const stamp = phrase(
  'Before turn {turn} · revision {revision}',
  'Перед ходом {turn} · редакция {revision}',
  '{turn}턴 시작 전 · 개정 {revision}',
  'Avant le tour {turn} · révision {revision}',
);
export const untold = words(
  'The record of this turn could not be read.',
  'Запись об этом ходе не удалось прочитать.',
  '이 턴의 기록을 읽지 못했습니다.',
  'Le récit de ce tour n’a pas pu être lu.',
);

export const heldOrders = words('Other orders', 'Прочие приказы', '그 밖의 명령', 'Autres ordres');
export const help = words('Help', 'Справка', '도움말', 'Aide');
export const howToOrder = [
  words(
    'Write one order a row in the yellow cells of the Orders tab. Pick a verb and add the details, or type the whole order in one cell.',
    'Пишите по одному приказу в строке, в жёлтых ячейках листа «Приказы». Выберите глагол и допишите подробности или впишите весь приказ в одну ячейку.',
    '명령 탭의 노란 칸에 한 줄에 하나씩 적으세요. 동사를 고르고 내용을 덧붙이거나, 한 칸에 명령 전체를 적어도 됩니다.',
    'Écrivez un ordre par ligne dans les cases jaunes de l’onglet Ordres. Choisissez un verbe et ajoutez les détails, ou tapez l’ordre entier dans une case.',
  ),
  words(
    'Once they are collected, each order has beside it how it was understood. You may change or delete it until the turn is played.',
    'После сбора рядом с каждым приказом появится, как он понят. До хода его можно изменить или удалить.',
    '명령을 거두고 나면 어떻게 이해했는지 옆에 표시됩니다. 턴이 진행되기 전까지는 고치거나 지울 수 있습니다.',
    'Une fois relevé, chaque ordre indique à côté comment il a été compris. Vous pouvez le changer ou l’effacer jusqu’à ce que le tour soit joué.',
  ),
  words(
    'Tick the box when you are done. With no orders, that is a pass.',
    'Закончив, поставьте галочку. Без приказов это пас.',
    '다 적었으면 체크하세요. 명령 없이 체크하면 패스입니다.',
    'Cochez la case quand vous avez fini. Sans ordres, vous passez.',
  ),
];

export const forExample = words('For example:', 'Например:', '예시:', 'Par exemple :');
export const tickWhenDone = words(
  '← Tick when you are done',
  '← Отметьте, когда закончите',
  '← 다 적었으면 체크하세요',
  '← Cochez une fois prêt',
);
export const asUnderstood = words('As understood', 'Как понято', '이해한 내용', 'Tel que compris');
export const otherForm = phrase(
  'Orders, turn {turn}',
  'Приказы, ход {turn}',
  '{turn}턴 명령',
  'Ordres, tour {turn}',
);
export const turnIsOver = words(
  'This turn is over. Use the first tab.',
  'Этот ход сыгран. Пишите на первом листе.',
  '끝난 턴입니다. 첫 번째 탭에 적으세요.',
  'Ce tour est joué. Utilisez le premier onglet.',
);
export const turnIsAhead = words(
  'The GM went back. These wait for their turn.',
  'ГМ вернул ход. Эти приказы ждут своего.',
  'GM이 턴을 되돌렸습니다. 이 명령은 해당 턴을 기다립니다.',
  'Le MJ est revenu en arrière. Ceux-ci attendent.',
);

export const tooLate = phrase(
  'Not taken: turn {turn} was played without it. Write it on the first tab if you still mean it.',
  'Не принят: ход {turn} сыгран без него. Если он ещё нужен, впишите его на первом листе.',
  '접수되지 않음: {turn}턴은 이 명령 없이 진행되었습니다. 여전히 원하면 첫 번째 탭에 적으세요.',
  'Non retenu : le tour {turn} a été joué sans lui. Écrivez-le dans le premier onglet s’il vaut toujours.',
);
export const tooLong = phrase(
  'Not taken: an order may have {most} characters at most.',
  'Не принят: в приказе должно быть не больше {most} символов.',
  '접수되지 않음: 명령은 {most}자까지입니다.',
  'Non retenu : un ordre compte {most} caractères au plus.',
);
export const notYourSide = phrase(
  'Not taken: you do not play “{side}”. You play {sides}.',
  'Не принят: вы не играете за «{side}». Ваши стороны: {sides}.',
  '접수되지 않음: “{side}” 진영은 맡고 있지 않습니다. 맡은 진영: {sides}.',
  'Non retenu : vous ne jouez pas « {side} ». Vous jouez {sides}.',
);
export const whichSide = words(
  'Not taken: choose one of your sides for it.',
  'Не принят: выберите для него одну из своих сторон.',
  '접수되지 않음: 맡은 진영 중 하나를 고르세요.',
  'Non retenu : choisissez pour lui l’un de vos camps.',
);
export const nameInUse = words(
  'Not taken: your side shares its name with another player. Ask the GM to rename one of them.',
  'Не принят: ваша сторона зовётся так же, как другой игрок. Попросите ГМ переименовать одного из них.',
  '접수되지 않음: 진영 이름이 다른 플레이어의 이름과 같습니다. GM에게 둘 중 하나의 이름을 바꿔 달라고 하세요.',
  'Non retenu : votre camp porte le nom d’un autre joueur. Demandez au MJ de renommer l’un des deux.',
);
export const changedByTheGm = words(
  'Received. The GM has since changed or removed it.',
  'Получен. Затем ГМ изменил или убрал его.',
  '접수했습니다. 그 뒤 GM이 고치거나 지웠습니다.',
  'Reçu. Le MJ l’a depuis modifié ou retiré.',
);
