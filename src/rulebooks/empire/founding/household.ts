/** All that a new faction has besides its land. */
import { filled, type Filled, type Founding, type Term, type World } from '../../../engine';
import { startingCourt } from '../characters/court';
import { characters } from '../tables/characters';
import { estateKinds, ESTATES, estates } from '../tables/estates';
import { factions } from '../tables/factions';
import { ideaGroups, ideas, ideasOwned } from '../tables/ideas';
import { religionNames } from '../tables/names';
import { unitKinds, units } from '../tables/units';
import * as starting from './house-rules';

/** The house rules and content tabs: the campaign's, or for a new game the printed ones. */
export type FoundingContext = Pick<World, 'rule' | 'rows'> & Founding;

export interface Founder {
  readonly faction: string;
  /** How many factions came before it. */
  readonly index: number;
  readonly capital: string;
}

const GUARDS = 2;

export function household(founder: Founder, setting: FoundingContext): Filled[] {
  const { faction } = founder;
  return [
    treasury(founder, setting),
    filled(characters, startingCourt(faction, setting)),
    usualEstates(faction, setting),
    guard(founder, setting),
    firstIdea(faction, setting),
  ];
}

function treasury({ faction, index }: Founder, setting: FoundingContext): Filled {
  const stocks = setting.rule(starting.startingStocks);
  return filled(factions, [
    {
      faction,
      ...Object.fromEntries(stocks.map(({ target, value }) => [target, value])),
      mercantilism: setting.rule(starting.startingMercantilism),
      unity: setting.rule(starting.startingUnity),
      religion: religionNames[index % religionNames.length]?.[setting.language] ?? '',
    },
  ]);
}

/** Those of the four that the GM has kept. */
function usualEstates(faction: string, setting: FoundingContext): Filled {
  const usual: Term[] = [ESTATES.nobles, ESTATES.clergy, ESTATES.merchants, ESTATES.citizens];
  const support = setting.rule(starting.startingSupport);
  const influence = setting.rule(starting.startingInfluence);
  return filled(
    estates,
    setting
      .rows(estateKinds)
      .filter(({ estate }) => usual.some((each) => Object.values(each).includes(estate)))
      .map(({ estate }) => ({ faction, estate, support, influence })),
  );
}

/** One each of the strongest troops that need no technology. */
function guard({ faction, capital }: Founder, setting: FoundingContext): Filled {
  return filled(
    units,
    setting
      .rows(unitKinds)
      .filter(({ service, technology }) => service === 'land' && technology === 0)
      .sort((a, b) => b.strength - a.strength)
      .slice(0, GUARDS)
      .map(({ unit }) => ({ faction, unit, region: capital })),
  );
}

/** Of a peaceful group, which is of use from the first turn. */
function firstIdea(faction: string, setting: FoundingContext): Filled {
  const peaceful = setting.rows(ideaGroups).filter(({ field }) => field !== 'military');
  const firsts = setting
    .rows(ideas)
    .filter(({ group, position }) => position === 1 && peaceful.some((it) => it.group === group));
  return filled(
    ideasOwned,
    firsts.length ? [{ faction, idea: setting.random.pick(firsts).idea }] : [],
  );
}
