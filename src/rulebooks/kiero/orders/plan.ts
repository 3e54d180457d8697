import { cached, knownEffects, type Exact, type View } from '../../../engine';
import { boonOf, godsModifier, lastHarvestModifier, raidModifier } from '../harvest/modifiers';
import { added, certainly, mapped, meanOf, meanQuality, oddsOf, type Odds } from '../harvest/odds';
import { roomFor, yieldOf } from '../harvest/yield';
import { potentialFor, surveyDice } from '../land/survey';
import { domains, type Domain } from '../tables/domains';
import { hexes, plotsOf, type Plot } from '../tables/hexes';
import { qualityDice, stewardDice } from '../tables/house-rules';
import type { Resource } from '../tables/resources';
import { terrains } from '../tables/terrains';
import { yieldTable } from '../tables/yield-table';

export type Weights = Readonly<Record<Resource, number>>;

export interface FamilyPlacing {
  readonly plot: Plot;
  readonly families: number;
}

/** Room on a plot for some families, each of whom can expect the same net output there. */
interface Opening extends FamilyPlacing {
  readonly net: Exact;
}

/**
 * The placing of a domain's families with the highest expected net output this turn, each resource
 * counted by its weight. Of the placings that tie, it has the highest plain total, which is what
 * puts spare families on resources of no weight.
 *
 * A family never adds more to a plot than the one before it did, and plots do not affect each
 * other, so filling the best openings first is optimal.
 */
export function bestPlacing(view: View, weights: Weights): FamilyPlacing[] {
  const [domain] = view.own(domains);
  if (!domain) return [];
  const plots = plotsOf(view.own(hexes));
  const netOf = expectedNet(view, domain);
  const openings = plots
    .flatMap((plot) => openingsOn(view, plot, netOf(plot)))
    .filter(({ net }) => net.above(0))
    .map((opening, index) => ({
      ...opening,
      index,
      worth: opening.net.times(weights[opening.plot.resource]),
    }))
    .sort((a, b) => b.worth.compare(a.worth) || b.net.compare(a.net) || a.index - b.index);

  const placed = new Map<Plot, number>();
  let free = domain.families ?? Infinity;
  for (const { plot, families } of openings) {
    const taken = Math.min(free, families);
    placed.set(plot, (placed.get(plot) ?? 0) + taken);
    free -= taken;
  }
  return plots
    .map((plot) => ({ plot, families: placed.get(plot) ?? 0 }))
    .filter(({ families }) => families > 0);
}

/** What one working family can expect from a plot, over the steward's roll and the harvest's. */
function expectedNet(view: View, domain: Domain): (plot: Plot) => Exact {
  const boon = boonOf(knownEffects(view));
  const fortunes =
    raidModifier(view, domain.raid) + godsModifier(view, domain.gods) + boon.modifier;
  const roll = added(oddsOf(view.rule(qualityDice)), marginOdds(view, domain));
  const byModifier = new Map<number, Exact>();
  return ({ lastQuality }) => {
    const modifier = fortunes + lastHarvestModifier(view, lastQuality);
    return cached(byModifier, modifier, () => {
      const quality = meanQuality(view.all(yieldTable), roll, modifier);
      return yieldOf(view, 1, quality.times(boon.share.plus(1))).net;
    });
  };
}

function marginOdds(view: View, { margin, stewardship }: Domain): Odds {
  if (margin !== null || stewardship === null) return certainly(margin ?? 0);
  return mapped(oddsOf(view.rule(stewardDice)), (roll) => stewardship - roll);
}

/** On a plot still to be surveyed, each further family is less sure to find work. */
function openingsOn(view: View, plot: Plot, net: Exact): Opening[] {
  const room = mapped(potentialOdds(view, plot), (potential) => roomFor(view, potential));
  const sizes = [...room.keys()].filter((size) => size > 0).sort((a, b) => a - b);
  return sizes.map((size, index) => ({
    plot,
    families: size - (sizes[index - 1] ?? 0),
    net: net.times(meanOf(mapped(room, (found) => (found >= size ? 1 : 0)))),
  }));
}

function potentialOdds(view: View, { hex, resource, potential }: Plot): Odds {
  if (potential !== null) return certainly(potential);
  const terrain = view.all(terrains).find((each) => each.terrain === hex.terrain);
  if (!terrain) throw new Error(`${hex.hex} has no terrain`);
  const totals = oddsOf(surveyDice(view, terrain, resource, hex.water));
  return mapped(totals, (total) => potentialFor(view, view.all(yieldTable), total));
}
