import { words, type Turn } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { SYSTEMS } from '../tables/systems';
import { ASSAULT, gmStrikes, robberyTakes, woundTakes } from './assault';
import { gmInforms, INFORMATION } from './information';
import { ODDS, PLOTTING } from './kinds';
import { gmHarms, HARM } from './mischief';
import { networks } from './networks';
import { plan } from './plan';
import { plots } from './plot-table';
import { carryOutPlots, discoveryOffends, hatchPlot } from './plots';
import { baseSkill, sendSpy, spies, SPIES, spiesWork } from './spies';

export function conductEspionage(turn: Turn): void {
  if (!turn.rule(SYSTEMS.espionage)) return;
  carryOutPlots(turn);
  spiesWork(turn);
}

export const espionage: Chapter = {
  ruleTexts: {
    [SPIES]: words(
      'Abroad a spy builds a network and may bring back news. At home one builds counter-intelligence, which cancels foreign networks as they grow.',
    ),
    [PLOTTING]: words(
      'A plot costs network, win or lose. One that fails may be discovered, and the GM decides the effect of one that succeeds.',
    ),
    [INFORMATION]: words('A plot for information brings one fact, which the GM may rewrite.'),
    [ASSAULT]: words(
      'An assault wounds, robs, kidnaps or kills a character or an agent, as the GM decides.',
    ),
  },
  tables: [networks, plots],
  houseRules: [
    ...[spies.atStart, baseSkill],
    ...Object.values(ODDS).flatMap(({ cost, success, discovery }) => [cost, success, discovery]),
    discoveryOffends,
    ...Object.values(HARM).flatMap(({ region, other }) => [region, other]),
    ...[woundTakes, robberyTakes],
  ],
  orders: [sendSpy, hatchPlot],
  decisions: [gmInforms, gmHarms, gmStrikes],
  plan,
};
