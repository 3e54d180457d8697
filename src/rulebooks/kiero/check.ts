import { joined, phrase, sum, words, type Problem, type Text, type World } from '../../engine';
import { possibleQualities } from './harvest/modifiers';
import { domains } from './tables/domains';
import { assignedTo, hexes, plotsOf } from './tables/hexes';
import { noYields, yieldTable } from './tables/yield-table';

const overAssigned = phrase(
  '{domain} has {families} {families|family|families}, but {assigned} are assigned in the tab {tab}. Lower those, or raise this or leave it blank.',
);
const masterless = words(
  'Families are assigned to a hex that no domain holds. Give the hex a domain, or clear them.',
);
const noSuchQuality = phrase('No harvest has a quality of {quality}. Use one of: {possible}.');

export function check(world: World): Problem[] {
  return [
    ...(world.rows(yieldTable).length ? [] : [noYields]),
    ...checkDomains(world),
    ...checkHexes(world),
  ];
}

/** Why a last harvest cannot have had this quality, if it cannot. */
export function qualityMistake(world: World, quality: number): Text | undefined {
  const possible = possibleQualities(world.rows(yieldTable));
  if (possible.includes(quality)) return undefined;
  return noSuchQuality({
    quality,
    possible: joined(
      possible.map((each) => sum('{each}', { each })),
      '; ',
    ),
  });
}

function checkDomains(world: World): Problem[] {
  return world.rows(domains).flatMap((row) => {
    const { domain, families } = row;
    const assigned = assignedTo(world.where(hexes, 'domain', domain));
    if (families === null || assigned <= families) return [];
    const text = overAssigned({ domain, families, assigned, tab: hexes.name });
    return [{ place: { table: domains, row, column: 'families' }, text }];
  });
}

function checkHexes(world: World): Problem[] {
  return plotsOf(world.rows(hexes)).flatMap(({ hex: row, resource, families, lastQuality }) => {
    const at = (column: string, text?: Text) =>
      text ? [{ place: { table: hexes, row, column }, text }] : [];
    return [
      ...at(`${resource}Families`, row.domain === null && families > 0 ? masterless : undefined),
      ...at(
        `${resource}Quality`,
        lastQuality === null ? undefined : qualityMistake(world, lastQuality),
      ),
    ];
  });
}
