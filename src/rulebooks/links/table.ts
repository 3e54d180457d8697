import { choice, number, optional, percent, reference, stockName } from '../../engine';
import { table, term, words } from '../../engine';
import type { Column, Kind, RowOf, Term, Value, Words } from '../../engine';
import { characters } from '../empire/tables/characters';
import { estateKinds } from '../empire/tables/estates';
import { regions } from '../empire/tables/regions';
import { championHeader, creatures } from '../islands/tables/creatures';
import { domains } from '../kiero/tables/domains';

export const KINDS = {
  transfer: term('transfer', 'передача', '이전', 'transfert'),
  land: term('land', 'земля', '토지', 'terre'),
  city: term('city', 'город', '도시', 'ville'),
  steward: term('steward', 'управляющий', '관리인', 'intendant'),
  champion: term('champion', 'чемпион', '챔피언', 'champion'),
};
export type LinkKind = keyof typeof KINDS;

/** Each kind of link fills some columns, so a GM may delete those of the kinds not in use. */
function detail<T extends Value>(kind: Kind<T>, header: Term, note: Words) {
  return {
    kind: optional(kind),
    header,
    note,
    dispensable: true,
  } as const satisfies Column<T | null>;
}

const share = () => percent({ least: 0, most: 1 });

export const linksName = term('Links', 'Связи', '연결', 'Liens');

export const links = table({
  id: 'links',
  name: linksName,
  about: words(
    'What joins the rulebooks into one world, a row for each link. Only you see it.',
    'Что связывает книги правил в один мир, по строке на связь. Лист видите только вы.',
    '규칙서들을 하나의 세계로 잇는 연결. 한 행에 하나씩 적으며, GM만 봅니다.',
    'Ce qui fait des livres de règles un seul monde, une ligne par lien. Vous seul le voyez.',
  ),
  key: [
    'link',
    'from',
    'gives',
    'to',
    'receives',
    'domain',
    'region',
    'estate',
    'character',
    'champion',
  ],
  hidden: 'when empty',
  dispensable: true,
  columns: {
    link: {
      kind: choice(KINDS),
      header: term('Link', 'Связь', '연결', 'Lien'),
      note: words(
        'Choose a kind, then fill its columns and leave the others blank.\ntransfer: From, Gives, an amount or a share, To, Receives.\nland: Domain, Region.\ncity: Region, and perhaps From, To, Estate.\nsteward: Domain, Character.\nchampion: From, Champion, Character.',
        'Выберите вид и заполните его столбцы, остальные оставьте пустыми.\nпередача: От кого, Отдаёт, количество или доля, Кому, Получает.\nземля: Домен, Регион.\nгород: Регион и, если нужно, От кого, Кому, Сословие.\nуправляющий: Домен, Персонаж.\nчемпион: От кого, Чемпион, Персонаж.',
        '종류를 고른 뒤 해당 열만 채우고 나머지는 비워 두세요.\n이전: 주는 쪽, 주는 자원, 수량 또는 비율, 받는 쪽, 받는 자원.\n토지: 장원, 지역.\n도시: 지역, 필요하면 주는 쪽, 받는 쪽, 계층.\n관리인: 장원, 인물.\n챔피언: 주는 쪽, 챔피언, 인물.',
        'Choisissez un type, remplissez ses colonnes et laissez les autres vides.\ntransfert : De, Donne, un montant ou une part, À, Reçoit.\nterre : Domaine, Région.\nville : Région, et au besoin De, À, Ordre social.\nintendant : Domaine, Personnage.\nchampion : De, Champion, Personnage.',
      ),
    },
    from: detail(
      reference('side'),
      term('From', 'От кого', '주는 쪽', 'De'),
      words(
        'transfer: the side that gives. city: a patron. champion: the island.',
        'передача: кто отдаёт. город: покровитель. чемпион: остров.',
        '이전: 주는 진영. 도시: 후원자. 챔피언: 섬.',
        'transfert : le camp qui donne. ville : un mécène. champion : l’île.',
      ),
    ),
    gives: detail(
      stockName('from'),
      term('Gives', 'Отдаёт', '주는 자원', 'Donne'),
      words(
        'transfer: which of its stocks, by the heading in its own tab.',
        'передача: какой запас, по заголовку на листе этой стороны.',
        '이전: 어느 자원인지. 그 진영 탭의 열 이름으로 적습니다.',
        'transfert : laquelle de ses réserves, par son en-tête dans l’onglet du camp.',
      ),
    ),
    amount: detail(
      number({ least: 0 }),
      term('Amount', 'Количество', '수량', 'Montant'),
      words(
        'transfer: so much each turn. An amount and shares add up.',
        'передача: столько каждый ход. Количество и доли складываются.',
        '이전: 매 턴 옮기는 양. 수량과 비율을 함께 적으면 합산합니다.',
        'transfert : autant à chaque tour. Un montant et des parts s’additionnent.',
      ),
    ),
    ofStock: detail(
      share(),
      term('Share of stock', 'Доля запаса', '보유량 비율', 'Part de la réserve'),
      words(
        'transfer: this much of what the stock holds at the end of the turn.',
        'передача: такая доля запаса на конец хода.',
        '이전: 턴이 끝날 때 보유량에서 옮기는 비율.',
        'transfert : cette part de ce que contient la réserve à la fin du tour.',
      ),
    ),
    ofIncome: detail(
      share(),
      term('Share of income', 'Доля дохода', '수입 비율', 'Part du revenu'),
      words(
        'transfer: this much of the turn’s income or harvest, before upkeep.',
        'передача: такая доля дохода или урожая за ход, до вычета содержания.',
        '이전: 유지비를 빼기 전, 그 턴의 수입이나 수확에서 옮기는 비율.',
        'transfert : cette part du revenu ou de la récolte du tour, avant l’entretien.',
      ),
    ),
    to: detail(
      reference('side'),
      term('To', 'Кому', '받는 쪽', 'À'),
      words(
        'transfer: the side that receives. city: the faction whose patron it is.',
        'передача: кто получает. город: держава, за которую стоит покровитель.',
        '이전: 받는 진영. 도시: 그 후원자를 둔 세력.',
        'transfert : le camp qui reçoit. ville : la faction de ce mécène.',
      ),
    ),
    receives: detail(
      stockName('to'),
      term('Receives', 'Получает', '받는 자원', 'Reçoit'),
      words(
        'transfer: which of its stocks is filled.',
        'передача: какой запас пополняется.',
        '이전: 채워지는 자원.',
        'transfert : la réserve qui se remplit.',
      ),
    ),
    rate: detail(
      number(),
      term('Rate', 'Курс', '환율', 'Taux'),
      words(
        'transfer: how much arrives for each 1 that is given, such as 100 or 0.1. Blank is 1.',
        'передача: сколько приходит за каждую отданную единицу, например 100 или 0,1. Пусто — 1.',
        '이전: 1을 줄 때 도착하는 양(예: 100, 0.1). 비워 두면 1입니다.',
        'transfert : ce qui arrive pour 1 donné, par exemple 100 ou 0,1. Vide : 1.',
      ),
    ),
    domain: detail(
      reference(domains),
      domains.columns.domain.header,
      words(
        'land and steward: the domain.',
        'земля и управляющий: домен.',
        '토지, 관리인: 해당 장원.',
        'terre et intendant : le domaine.',
      ),
    ),
    region: detail(
      reference(regions),
      regions.columns.region.header,
      words(
        'land: where the domain lies. city: where the city lies.',
        'земля: где лежит домен. город: где стоит город.',
        '토지: 장원이 있는 지역. 도시: 도시가 있는 지역.',
        'terre : où se trouve le domaine. ville : où se trouve la ville.',
      ),
    ),
    estate: detail(
      reference(estateKinds),
      estateKinds.columns.estate.header,
      words(
        'city: whose support the faction gains while its patron holds a majority in a race.',
        'город: чью поддержку получает держава, пока у её покровителя большинство в какой-либо расе.',
        '도시: 후원자가 어느 종족의 과반을 쥐고 있는 동안 세력이 지지를 얻는 계층.',
        'ville : celui dont la faction gagne le soutien tant que son mécène tient la majorité d’un peuple.',
      ),
    ),
    character: detail(
      reference(characters),
      characters.columns.character.header,
      words(
        'steward: who runs the domain. champion: as whom the champion serves.',
        'управляющий: кто ведёт домен. чемпион: каким персонажем он служит.',
        '관리인: 장원을 맡은 인물. 챔피언: 챔피언이 맡는 인물.',
        'intendant : qui tient le domaine. champion : le personnage qu’il incarne.',
      ),
    ),
    champion: detail(
      reference(creatures),
      championHeader,
      words(
        'champion: which of the island’s champions.',
        'чемпион: который из чемпионов острова.',
        '챔피언: 그 섬의 어느 챔피언인지.',
        'champion : lequel des champions de l’île.',
      ),
    ),
  },
});

export type Link = RowOf<typeof links>;
export type Detail = Exclude<keyof Link, 'link'>;
