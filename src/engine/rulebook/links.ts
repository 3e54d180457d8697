/** What joins rulebooks into one world. The engine knows when it acts, and nothing of what it does. */
import type { Problem } from '../problem';
import type { HouseRule } from '../tables/house-rule';
import type { Position, World } from '../world';
import type { Rulebook } from '.';
import type { Presentation } from './presentation';
import type { Demo, Founding } from './setup';
import type { Step } from './steps';

/** What has tabs, rules and a section of the report: a rulebook, or the links between rulebooks. */
export interface Part extends Pick<Rulebook, 'id' | 'name' | 'tables'> {
  readonly presentation: Pick<Presentation, 'colour' | 'ruleTexts'>;
}

export interface Links extends Part {
  /** Those of the links that these rulebooks allow. */
  houseRules(rulebooks: readonly Rulebook[]): readonly HouseRule[];
  check(world: World): Problem[];
  /** Takes out the links to what has left play. */
  readonly prune: Step;
  /** They run once every rulebook has settled, so they see the same whichever went first. */
  readonly steps: readonly Step[];
  /** Makes one setting of several rulebooks' demos. */
  demo(apart: Demo, founding: Founding): Demo;
}

/** Rulebooks that bring these links wherever they are played. */
export function linkedBy(links: Links, rulebooks: readonly Rulebook[]): Rulebook[] {
  return rulebooks.map((rulebook) => ({ ...rulebook, links }));
}

export function linksOf(rulebooks: readonly Rulebook[]): Links | undefined {
  return rulebooks.find(({ links }) => links)?.links;
}

export function partsOf(rulebooks: readonly Rulebook[]): Part[] {
  const links = linksOf(rulebooks);
  return [...rulebooks, ...(links ? [links] : [])];
}

/** Nothing until the GM has written a link, so that a campaign without any is not touched. */
export function linksInForce(
  { tables }: Position,
  rulebooks: readonly Rulebook[],
): Links | undefined {
  const links = linksOf(rulebooks);
  return links?.tables.some(({ id }) => tables[id]?.length) ? links : undefined;
}
