import { choice, name, optional, orElse, prose } from '../tables/kinds';
import { whole } from '../tables/number-kinds';
import { table, type RowOf } from '../tables/table';
import { term, words } from '../text/language';
import { tidy } from '../text/tokens';
import { orderHeader, sideHeader, turnHeader } from './columns';

const STATUSES = {
  proposed: term('proposed', 'предложен', '제안', 'proposé', 'false, предложение'),
  approved: term('approved', 'одобрен', '승인', 'approuvé', 'true, yes, ok, x, ✓, ✔, да, 예, oui'),
  struck: term('struck out', 'вычеркнут', '기각', 'rayé'),
  standing: term('standing', 'постоянный', '상시', 'permanent'),
};

export const orders = table({
  id: 'orders',
  name: term('Orders', 'Приказы', '명령', 'Ordres'),
  about: words(
    'Orders for the coming turn. A turn takes out the ones that it has dealt with.',
    'Приказы на ближайший ход. Обработанные приказы исчезают отсюда после хода.',
    '다가오는 턴의 명령. 처리된 명령은 턴이 끝나면 지워집니다.',
    'Les ordres du prochain tour. Le tour retire ceux qu’il a traités.',
  ),
  key: ['from', 'order', 'details'],
  list: true,
  columns: {
    from: {
      // Not a reference: an unknown sender rejects one order rather than stopping the turn.
      kind: orElse(name(), ''),
      header: term('From', 'От кого', '보낸 이', 'De', 'От, Expéditeur'),
      note: words(
        'A side, a player whose side is clear, or GM.',
        'Сторона, игрок (если ясно, за какую сторону) или «ГМ».',
        '진영, 진영이 분명한 플레이어, 또는 GM.',
        'Un camp, un joueur dont le camp est clair, ou MJ.',
      ),
    },
    order: {
      kind: prose(),
      header: orderHeader,
      note: words(
        'The verb, or the whole order.',
        'Глагол или весь приказ целиком.',
        '동사, 또는 명령 전체.',
        'Le verbe, ou l’ordre entier.',
      ),
    },
    details: {
      kind: prose(),
      header: term('Details', 'Подробности', '내용', 'Détails', 'Детали'),
      note: words(
        'The rest of the order, if it is not all in the cell before.',
        'Остальная часть приказа, если он не весь в предыдущей ячейке.',
        '앞 칸에 다 적지 않은 명령의 나머지.',
        'La suite de l’ordre, s’il n’est pas tout entier dans la case précédente.',
      ),
      dispensable: true,
    },
    status: {
      kind: optional(choice(STATUSES)),
      header: term('Status', 'Статус', '상태', 'Statut'),
      note: words(
        'Usually blank. A proposed order waits until you mark it approved or struck out. A standing one runs every turn.',
        'Обычно пусто. Предложенный приказ ждёт, пока вы его не одобрите или не вычеркнете. Постоянный исполняется каждый ход.',
        '보통은 비워 둡니다. 제안된 명령은 승인 또는 기각할 때까지 기다리고, 상시 명령은 매 턴 실행됩니다.',
        'Vide d’ordinaire. Un ordre proposé attend d’être approuvé ou rayé. Un ordre permanent s’applique à chaque tour.',
      ),
      role: 'state',
    },
    turn: {
      kind: optional(whole({ least: 1 })),
      header: turnHeader,
      note: words(
        'Blank for the coming turn. An order for a later turn waits here until then.',
        'Пусто — ближайший ход. Приказ на более поздний ход дождётся его здесь.',
        '비워 두면 다가오는 턴입니다. 이후 턴의 명령은 그때까지 여기 남습니다.',
        'Vide pour le prochain tour. Un ordre pour plus tard attend ici.',
      ),
      dispensable: true,
    },
  },
});

export type OrderRow = RowOf<typeof orders>;

export function typedLine({ order, details }: OrderRow): string {
  return tidy(`${order} ${details}`);
}

export const lastOrders = table({
  id: 'last-orders',
  name: term('Last orders', 'Последние приказы', '마지막 명령', 'Derniers ordres'),
  about: words(
    'What each side last ordered, for the switch that makes silence repeat it.',
    'Последние приказы сторон — для правила, по которому молчание их повторяет.',
    '각 진영의 마지막 명령. 무응답 시 반복하는 규칙에 쓰입니다.',
    'Les derniers ordres de chaque camp, pour la règle qui les reconduit.',
  ),
  key: ['side', 'number'],
  owner: 'side',
  output: true,
  hidden: 'always',
  columns: {
    side: {
      kind: name(),
      header: sideHeader,
      note: words('Whose order.', 'Чей приказ.', '명령을 낸 진영.', 'Le camp qui l’a donné.'),
      role: 'result',
    },
    number: {
      kind: whole({ least: 1 }),
      header: term('Number', 'Номер', '순번', 'Numéro'),
      note: words('Its place in the list.', 'Место в списке.', '목록에서의 순서.', 'Son rang.'),
      role: 'result',
    },
    order: {
      kind: prose(),
      header: orderHeader,
      note: words('As understood.', 'Как он был понят.', '이해한 내용.', 'Tel que compris.'),
      role: 'result',
    },
  },
});
