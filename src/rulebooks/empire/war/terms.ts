/** The terms of a peace: what they are, whether they can be met, and what they are worth. */
import { addUp, houseRule, joined, listOf, optional, phrase } from '../../../engine';
import { reference, table, term, whole, words } from '../../../engine';
import type { Column, Holdings, RowOf, Term, Text, Words, World } from '../../../engine';
import { decisionColumn, lastTurnColumn } from '../diplomacy/pending';
import { isTerritory } from '../shared/colony';
import { factions } from '../tables/factions';
import { regions, totalDevelopment, type Region } from '../tables/regions';
import { parties } from '../tables/relations';
import type { Development } from '../tables/stocks';
import { turnsAtWar, WAR } from '../tables/wars';

function land(header: Term, note: Words) {
  const kind = listOf(reference(regions));
  return { kind, header, note, audience: 'owner' } as const satisfies Column;
}

function funds(header: Term, note: Words) {
  const kind = optional(whole({ least: 0 }));
  return { kind, header, note, audience: 'owner' } as const satisfies Column;
}

export const peaceOffers = table({
  id: 'empire.peace-offers',
  name: term('Peace offers'),
  about: words('The terms that a faction has offered an enemy, until that one answers.'),
  key: ['faction', 'other'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    ...parties,
    taking: land(term('Takes'), words('The regions that it asks for.')),
    giving: land(term('Gives'), words('The regions that it gives up.')),
    demanding: funds(term('Demands'), words('Funds, paid once.', { context: 'demanded' })),
    paying: funds(term('Pays'), words('Funds, paid once.', { context: 'offered' })),
    lastTurn: lastTurnColumn,
    decision: decisionColumn,
  },
});

export type PeaceOffer = RowOf<typeof peaceOffers>;
export type PeaceTerms = Omit<PeaceOffer, 'lastTurn' | 'decision'>;

export const fundsPerDevelopment = houseRule({
  id: `${WAR}.funds-per-development`,
  kind: whole({ least: 1 }),
  default: 25,
  source: 'turnwright',
  meaning: words(
    'When a faction of the GM’s weighs a peace, the funds that are worth one point of development.',
  ),
});

const texts = {
  gains: phrase('{side} gains {land}'),
  pays: phrase('{side} pays {amount} in funds'),
  white: words('nothing changes hands'),
  notTheirs: phrase('{region} is not a region of {side}.'),
  inOtherHands: phrase('{region} is occupied by {occupier}, and cannot be ceded to another.'),
  cannotPay: phrase('{side} cannot pay {amount} in funds.'),
};

/** What one party hands the other. */
export interface Concession {
  readonly from: string;
  readonly to: string;
  readonly land: readonly string[];
  readonly amount: number;
}

/** The offerer's, then the other's. Payments both ways are set off against each other. */
export function concessionsOf(terms: PeaceTerms): [Concession, Concession] {
  const { faction, other } = terms;
  const net = (terms.paying ?? 0) - (terms.demanding ?? 0);
  const each = (names: readonly string[]) => [...new Set(names)].sort();
  return [
    { from: faction, to: other, land: each(terms.giving), amount: Math.max(0, net) },
    { from: other, to: faction, land: each(terms.taking), amount: Math.max(0, -net) },
  ];
}

/** Whether two offers that cross come to the same. */
export function agree(one: PeaceTerms, reply: PeaceTerms): boolean {
  return JSON.stringify(concessionsOf(one)) === JSON.stringify(concessionsOf(reply).reverse());
}

export function termsInWords(terms: PeaceTerms): Text {
  const parts = concessionsOf(terms).flatMap(({ from, to, land, amount }) => [
    ...(land.length ? [texts.gains({ side: to, land: joined(land) })] : []),
    ...(amount ? [texts.pays({ side: from, amount })] : []),
  ]);
  return parts.length ? joined(parts, '; ') : texts.white;
}

/** From the public map alone, so anyone may be told. */
export function faultInLand(world: World, terms: PeaceTerms): Text | undefined {
  for (const { from, to, land } of concessionsOf(terms)) {
    for (const region of land) {
      const { faction, occupier, kind } = world.get(regions, region);
      if (faction !== from || !isTerritory(world, kind))
        return texts.notTheirs({ region, side: from });
      if (occupier && ![from, to].includes(occupier))
        return texts.inOtherHands({ region, occupier });
    }
  }
  return undefined;
}

export function faultInFunds(world: World, terms: PeaceTerms, side: string): Text | undefined {
  const amount = concessionsOf(terms).find(({ from }) => from === side)?.amount ?? 0;
  return amount > world.get(factions, side).funds ? texts.cannotPay({ side, amount }) : undefined;
}

export function occupiedBy(holdings: Holdings, occupier: string, owner: string) {
  return holdings.all(regions).filter((it) => it.occupier === occupier && it.faction === owner);
}

function worthOf(land: readonly Pick<Region, Development>[]): number {
  return addUp(land, totalDevelopment);
}

/** The development that a faction occupies of an enemy's, less what that enemy occupies of its own. */
export function leadOver(holdings: Holdings, other: string): number {
  const { side } = holdings;
  return worthOf(occupiedBy(holdings, side, other)) - worthOf(occupiedBy(holdings, other, side));
}

/**
 * Whether the other party would do well to accept; `holdings` are the offerer's. It yields no more
 * than it is behind by. If it is ahead it wants as much, less a point for each turn of the war.
 */
export function isFair(holdings: Holdings, terms: PeaceTerms): boolean {
  const { faction, other, taking, giving } = terms;
  const among = (names: readonly string[]) =>
    holdings.all(regions).filter(({ region }) => names.includes(region));
  const keepsLand = holdings
    .all(regions)
    .some((it) => it.faction === other && it.kind === 'land' && !taking.includes(it.region));
  if (among(taking).some(({ occupier }) => occupier !== faction)) return false;
  if (taking.length > 0 && !keepsLand) return false;
  const money = ((terms.demanding ?? 0) - (terms.paying ?? 0)) / holdings.rule(fundsPerDevelopment);
  const asked = worthOf(among(taking)) - worthOf(among(giving)) + money;
  const lead = leadOver(holdings, other);
  return asked <= (lead >= 0 ? lead : Math.min(0, lead + turnsAtWar(holdings, other)));
}
