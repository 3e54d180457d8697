/** All that a new faction has besides its land. */
import { filled, type Filled, type Founding, type Rules } from '../../../engine';
import { startingCourt } from '../characters/court';
import { characters } from '../characters/tables';
import { ESTATES, estates } from '../estates/tables';
import { factions } from '../realm/factions';
import { religionNames } from '../realm/names';
import * as starting from './house-rules';

const USUAL_ESTATES = [ESTATES.nobles, ESTATES.clergy, ESTATES.merchants, ESTATES.citizens];

/** `index` counts the factions founded before this one. */
export function household(
  faction: string,
  index: number,
  rules: Rules,
  founding: Founding,
): Filled[] {
  const { language } = founding;
  const stocks = rules
    .rule(starting.startingStocks)
    .map(({ target, value }) => [target, value] as const);
  return [
    filled(factions, [
      {
        faction,
        ...Object.fromEntries(stocks),
        mercantilism: rules.rule(starting.startingMercantilism),
        unity: rules.rule(starting.startingUnity),
        religion: religionNames[index % religionNames.length]?.[language] ?? '',
      },
    ]),
    filled(characters, startingCourt(faction, founding)),
    filled(
      estates,
      USUAL_ESTATES.map((estate) => ({
        ...{ faction, estate: estate[language] },
        support: rules.rule(starting.startingSupport),
        influence: rules.rule(starting.startingInfluence),
      })),
    ),
  ];
}
