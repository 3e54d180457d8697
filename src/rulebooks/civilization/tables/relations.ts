import { choice, orElse, reference, table, term, whole, words } from '../../../engine';
import type { RowOf, World } from '../../../engine';
import { nationHeader, nations } from './nations';

const TRADE = term('trade', 'торговля', '무역', 'commerce');
export const STATES = { trade: TRADE, war: term('war', 'война', '전쟁', 'guerre') };
export const OFFERS = { trade: TRADE, peace: term('peace', 'мир', '평화', 'paix') };

export const relations = table({
  id: 'civilization.relations',
  name: term('Trade and war', 'Торговля и войны', '무역과 전쟁', 'Commerce et guerre'),
  about: words(
    'Pairs of nations that trade or are at war. All others are simply at peace.',
    'Пары стран, которые торгуют или воюют. Между остальными просто мир.',
    '무역하거나 전쟁 중인 국가 쌍. 나머지는 평화 상태입니다.',
    'Les paires de nations qui commercent ou se font la guerre. Les autres sont simplement en paix.',
  ),
  key: ['nation', 'other'],
  columns: {
    nation: {
      kind: reference(nations),
      header: nationHeader,
      note: words('One of the two.', 'Одна из двух.', '두 국가 중 하나.', 'L’une des deux.'),
      audience: 'public',
    },
    other: {
      kind: reference(nations),
      header: term('With', 'С кем', '상대', 'Avec'),
      note: words(
        'The other. One row serves both.',
        'Вторая. Одной строки хватает на обеих.',
        '다른 하나. 한 행이 양쪽에 적용됩니다.',
        'L’autre. Une ligne vaut pour les deux.',
      ),
      audience: 'public',
    },
    state: {
      kind: choice(STATES),
      header: term('Relation', 'Отношения', '관계', 'Relation'),
      note: words('Trade or war.', 'Торговля или война.', '무역 또는 전쟁.', 'Commerce ou guerre.'),
      audience: 'public',
    },
    since: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Since turn', 'С хода', '시작 턴', 'Depuis le tour'),
      note: words('When it began.', 'Когда началось.', '시작된 턴.', 'Son début.'),
      audience: 'public',
    },
  },
});
export type Relation = RowOf<typeof relations>;

export const offers = table({
  id: 'civilization.offers',
  name: term('Offers to nations', 'Предложения странам', '국가 간 제안', 'Offres aux nations'),
  about: words(
    'Last turn’s offers of trade and peace. The same order in return accepts one.',
    'Предложения торговли и мира с прошлого хода. Их принимают таким же встречным приказом.',
    '지난 턴의 무역·평화 제안. 같은 명령으로 답하면 수락됩니다.',
    'Les offres de commerce et de paix du dernier tour. Le même ordre en retour les accepte.',
  ),
  key: ['to', 'from'],
  owner: 'to',
  hidden: 'when empty',
  columns: {
    to: {
      kind: reference(nations),
      header: term('To', 'Кому', '받는 국가', 'À'),
      note: words('Who may accept.', 'Кто может принять.', '수락할 국가.', 'Qui peut accepter.'),
      audience: 'owner',
    },
    from: {
      kind: reference(nations),
      header: term('From', 'От кого', '보낸 국가', 'De'),
      note: words('Who offers.', 'Кто предлагает.', '제안한 국가.', 'Qui propose.'),
      audience: 'owner',
    },
    offer: {
      kind: choice(OFFERS),
      header: term('Offer', 'Предложение', '제안', 'Offre'),
      note: words('Trade or peace.', 'Торговля или мир.', '무역 또는 평화.', 'Commerce ou paix.'),
      audience: 'owner',
    },
  },
});

export function relationBetween(world: World, a: string, b: string): Relation | undefined {
  return world.find(relations, a, b) ?? world.find(relations, b, a);
}

export const atWar = (world: World, a: string, b: string): boolean =>
  relationBetween(world, a, b)?.state === 'war';
