import { addUp, phrase, type Holdings, type Text } from '../../../engine';
import { troops, type Army, type Troop } from '../tables/armies';
import { unitKinds, type UnitKind } from '../tables/units';

export type Rating = 'strength' | 'fire' | 'shock' | 'mobility' | 'defence' | 'wealth';

export interface Rank {
  readonly troop: Troop;
  readonly kind: UnitKind;
}

/** An army's units, the weakest first. `holdings` are its owner's. */
export function ranksOf(holdings: Holdings, { army }: Army): Rank[] {
  return holdings
    .own(troops)
    .filter((troop) => troop.army === army && troop.count > 0)
    .flatMap((troop) =>
      holdings.all(unitKinds).flatMap((kind) => (kind.unit === troop.unit ? { troop, kind } : [])),
    )
    .sort((a, b) => a.kind.strength - b.kind.strength);
}

export function totalOf(ranks: readonly Rank[], rating: Rating): number {
  return addUp(ranks, ({ troop, kind }) => troop.count * kind[rating]);
}

export function headcount(ranks: readonly Rank[]): number {
  return addUp(ranks, ({ troop }) => troop.count);
}

const NAMES = {
  land: phrase('{faction} army {army}'),
  naval: phrase('{faction} fleet {army}'),
  garrison: phrase('{faction} garrison'),
};

export function nameOf(army: Army): Text {
  return NAMES[army.garrison ? 'garrison' : army.service](army);
}
