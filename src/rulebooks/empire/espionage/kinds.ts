/** The four plots, and their numbers. */
import { houseRule, inEveryLanguage, percent, phrase, term, whole } from '../../../engine';
import type { HouseRule, Kind, Text } from '../../../engine';

export const PLOTTING = 'empire/plots';

export const PLOTS = {
  information: term('information', { also: 'info' }),
  rumours: term('rumours', { also: 'rumour, rumors, rumor' }),
  sabotage: term('sabotage'),
  assault: term('assault'),
};
export type PlotKind = keyof typeof PLOTS;

const costs = phrase('The network that a plot costs: {plot}.');
const succeeds = phrase('The chance that a plot succeeds: {plot}.');
const isDiscovered = phrase('The chance that a failed plot is discovered: {plot}.');

function odds(id: PlotKind, cost: number, success: number, discovery: number) {
  const rule = (
    name: string,
    kind: Kind<number>,
    printed: number,
    meaning: Text,
  ): HouseRule<number> =>
    houseRule({
      id: `${PLOTTING}.${id}-${name}`,
      kind,
      default: printed,
      source: 'rulebook',
      meaning: inEveryLanguage(meaning),
    });
  const [plot, chance] = [PLOTS[id], percent({ least: 0, most: 1 })];
  return {
    cost: rule('cost', whole({ least: 0 }), cost, costs({ plot })),
    success: rule('success', chance, success, succeeds({ plot })),
    discovery: rule('discovery', chance, discovery, isDiscovered({ plot })),
  };
}

export const ODDS = {
  information: odds('information', 50, 0.75, 0.25),
  rumours: odds('rumours', 75, 0.6, 0.3),
  sabotage: odds('sabotage', 100, 0.5, 0.35),
  assault: odds('assault', 150, 0.25, 0.5),
};
