import { choice, orElse, reference, table, term, whole, words } from '../../../engine';
import type { RowOf, World } from '../../../engine';
import { nationHeader, nations } from './nations';

const TRADE = term('trade');
export const STATES = { trade: TRADE, war: term('war') };
export const OFFERS = { trade: TRADE, peace: term('peace') };

export const relations = table({
  id: 'civilization.relations',
  name: term('Trade and war'),
  about: words('Pairs of nations that trade or are at war. All others are simply at peace.'),
  key: ['nation', 'other'],
  columns: {
    nation: {
      kind: reference(nations),
      header: nationHeader,
      note: words('One of the two.'),
      audience: 'public',
    },
    other: {
      kind: reference(nations),
      header: term('With'),
      note: words('The other. One row serves both.'),
      audience: 'public',
    },
    state: {
      kind: choice(STATES),
      header: term('Relation'),
      note: words('Trade or war.'),
      audience: 'public',
    },
    since: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Since turn'),
      note: words('When it began.'),
      audience: 'public',
    },
  },
});
export type Relation = RowOf<typeof relations>;

export const offers = table({
  id: 'civilization.offers',
  name: term('Offers to nations'),
  about: words('Last turn’s offers of trade and peace. The same order in return accepts one.'),
  key: ['to', 'from'],
  owner: 'to',
  hidden: 'when empty',
  columns: {
    to: {
      kind: reference(nations),
      header: term('To'),
      note: words('Who may accept.'),
      audience: 'owner',
    },
    from: {
      kind: reference(nations),
      header: term('From'),
      note: words('Who offers.'),
      audience: 'owner',
    },
    offer: {
      kind: choice(OFFERS),
      header: term('Offer'),
      note: words('Trade or peace.'),
      audience: 'owner',
    },
  },
});

export function relationBetween(world: World, a: string, b: string): Relation | undefined {
  return world.find(relations, a, b) ?? world.find(relations, b, a);
}

export const atWar = (world: World, a: string, b: string): boolean =>
  relationBetween(world, a, b)?.state === 'war';
