/** A plot is paid for in network, win or lose. The victim learns who did it only on discovery. */
import { houseRule, noteList, only, order, phrase, reject } from '../../../engine';
import { slot, term, tryToPay, whole, words } from '../../../engine';
import type { Given, Rejection, Turn, World } from '../../../engine';
import { notForeign, sway } from '../diplomacy/relations';
import { factionSlot } from '../shared/slots';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { assault } from './assault';
import { gatherInformation } from './information';
import { ODDS, PLOTS, PLOTTING } from './kinds';
import { makeMischief, regionMeant } from './mischief';
import { networkOf, networks } from './networks';
import type { Plot } from './plot-table';
import { forgetStruckOut, plotInWords } from './successes';

/** Judged on the map alone: whether a character, an agent or an army exists is a secret. */
function faultIn(world: World, plot: Plot): Rejection | undefined {
  const { faction, victim, target } = plot;
  if (victim === faction) return reject(notForeign);
  if (plot.plot === 'information') return undefined;
  if (!target) return reject(noTarget);
  const [region] = world.names(regions).named(target);
  if (region === undefined) return undefined;
  if (plot.plot === 'assault') return reject(notOnRegions);
  return regionMeant(world, plot) ? undefined : reject(notTheirs({ region, victim }));
}

const hatched = noteList<{ plot: Plot; conclude: Given['conclude'] }>();

export const hatchPlot = order({
  rule: PLOTTING,
  system: SYSTEMS.espionage,
  verb: term('plot'),
  help: words(
    'Spends network on information, rumours, sabotage or an assault. Write the target last, in your own words.',
  ),
  example: words('plot assault against Anatolin kidnap the heir'),
  slots: {
    kind: slot.keyword(PLOTS, words('PLOT')),
    victim: factionSlot(),
    target: slot.maybe(slot.freeText(words('TARGET'))),
  },
  inKorean: ['victim', 'kind', 'target'],
  apply(turn, { kind, victim, target }, { side, conclude }) {
    const plot = { faction: side, victim, plot: kind, target: target ?? '' };
    const fault = faultIn(turn, plot);
    if (fault) return fault;
    const [network, cost] = [networkOf(turn, side, victim), turn.rule(ODDS[kind].cost)];
    const cause = { rule: PLOTTING, working: plotInWords(plot) };
    if (!tryToPay(turn, networks, network, { network: cost }, cause)) {
      return reject(tooSmall({ cost, victim, held: network.network }));
    }
    turn.note(hatched, { plot, conclude });
    return afoot;
  },
});

function comesOff(turn: Turn, { faction, victim, plot }: Plot, roll: 'success' | 'discovery') {
  const chance = turn.rule(ODDS[plot][roll]);
  const subject = [faction, plot, { side: victim }, roll];
  return (
    chance > 0 && turn.dice.chance(chance, { rule: PLOTTING, subject, audience: only(faction) })
  );
}

function succeed(turn: Turn, plot: Plot): void {
  if (plot.plot === 'information') gatherInformation(turn, plot);
  else if (plot.plot === 'assault') assault(turn, plot);
  else makeMischief(turn, plot, plot.plot);
}

function discover(turn: Turn, { faction, victim, plot }: Plot): void {
  const told = discovered({ faction, victim, plot: PLOTS[plot] });
  sway(turn, faction, victim, -turn.rule(discoveryOffends), { rule: PLOTTING, working: told });
  turn.tell(PLOTTING, told, only(victim));
}

export function carryOutPlots(turn: Turn): void {
  forgetStruckOut(turn);
  for (const { plot, conclude } of turn.notes(hatched)) {
    if (comesOff(turn, plot, 'success')) {
      succeed(turn, plot);
      conclude(succeeds);
    } else if (comesOff(turn, plot, 'discovery')) {
      discover(turn, plot);
      conclude(caught);
    } else conclude(unnoticed);
  }
}

export const discoveryOffends = houseRule({
  id: `${PLOTTING}.discovery-offends`,
  kind: whole({ least: 0 }),
  default: 15,
  source: 'turnwright',
  meaning: words('The base opinion that a discovered plotter loses with the victim.'),
});

const tooSmall = phrase('It takes a network of {cost} in {victim}, and yours is {held}.');
const noTarget = words(
  'Add the target: a region, or a character, agent or army by name or by role.',
);
const notTheirs = phrase('{region} does not belong to {victim}.');
const notOnRegions = words('An assault is on a character or an agent, not on a region.');
const afoot = words('The plot is afoot.');
const succeeds = words('It succeeds, and the GM decides what comes of it.');
const unnoticed = words('It fails, unnoticed.');
const caught = words('It fails, and is discovered.');
const discovered = phrase('{victim} foils a plot of {faction}: {plot}.');
