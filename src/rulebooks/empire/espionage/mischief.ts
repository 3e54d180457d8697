/** Rumours and sabotage, which come to an outcome for the victim. */
import { applyToStocks, decision, glossary, houseRule, inEveryLanguage } from '../../../engine';
import { only, phrase, words } from '../../../engine';
import type { Effect, Turn, World } from '../../../engine';
import { inTheField } from '../forces/movement';
import { FORCES } from '../forces/slots';
import { nameOf } from '../forces/strength';
import { enact } from '../shared/enact';
import { outcome, outcomeInWords, outcomeKind } from '../shared/outcome';
import { armies, type Army } from '../tables/armies';
import { regions } from '../tables/regions';
import { PLOTS, PLOTTING } from './kinds';
import type { Plot } from './plot-table';
import { mentioned, plotInWords, putToGm, takeUp } from './successes';

type Mischief = 'rumours' | 'sabotage';

const MEANINGS = {
  region: phrase('The suggested outcome of a plot against a region: {plot}.'),
  other: phrase('The suggested outcome of a plot against a character or an army: {plot}.'),
};

function suggestion(plot: Mischief, against: keyof typeof MEANINGS, harm: Effect) {
  return houseRule({
    id: `${PLOTTING}.${plot}-${against}`,
    kind: outcomeKind(),
    default: harm,
    source: 'turnwright',
    meaning: inEveryLanguage(MEANINGS[against]({ plot: PLOTS[plot] })),
  });
}

export const HARM = {
  rumours: {
    region: suggestion('rumours', 'region', outcome({ control: -15 })),
    other: suggestion('rumours', 'other', outcome({ prosperity: -30, diplomatic: -30 })),
  },
  sabotage: {
    region: suggestion('sabotage', 'region', outcome({ wealth: -1, control: -10 })),
    other: suggestion('sabotage', 'other', outcome({ food: -300, manpower: -200 })),
  },
};

const question = words('What does the victim suffer?');
const suffered = phrase('{place} suffers from {plot}, by an unknown hand: {harm}.');
const inflicted = phrase('Your plot against {victim} does its work: {plot}, {harm}.');
export const fruitless = phrase('Your plot against {victim} comes to nothing: {plot}.');

const forces = glossary(FORCES);
/** What a sabotaged army loses from its own supplies, in place of its realm's stocks. */
const SUPPLIES = ['food', 'manpower'];

export const gmHarms = decision({
  rule: PLOTTING,
  answer: outcomeKind(),
  unanswered: 'suggestion',
  settle(turn, { answer, subject }) {
    const row = takeUp(turn, subject);
    if (!row) return;
    const { faction, victim, region } = row;
    const [name, plot] = [PLOTS[row.plot], plotInWords(row)];
    const lost = region !== null && turn.get(regions, region).faction !== victim;
    if (lost || answer.length === 0) {
      turn.tell(PLOTTING, fruitless({ victim, plot }), only(faction));
      return;
    }
    const army = row.army === null ? undefined : turn.find(armies, victim, row.army);
    const inCamp = army ? answer.filter(({ target }) => SUPPLIES.includes(target)) : [];
    if (army) applyToStocks(turn, armies, army, [{ name, effect: inCamp }], PLOTTING);
    const atHome = answer.filter((each) => !inCamp.includes(each));
    const hit = enact(turn, atHome, {
      rule: PLOTTING,
      side: victim,
      name,
      region: region ?? undefined,
    });
    const harm = outcomeInWords(answer);
    // The plotter's own words could give them away, so the victim is not shown the target.
    turn.tell(
      PLOTTING,
      suffered({ place: army ? nameOf(army) : (hit ?? region ?? victim), plot: name, harm }),
      only(victim),
    );
    turn.tell(PLOTTING, inflicted({ victim, plot, harm }), only(faction));
  },
});

/** The victim's region that the target names. */
export function regionMeant(world: World, { victim, target }: Plot): string | undefined {
  return mentioned(world.names(regions), target).find(
    (region) => world.get(regions, region).faction === victim,
  );
}

/** By its number, or else the strongest of that service; in the region, if one is named. */
function armyMeant(turn: Turn, plot: Plot, service: Army['service']): Army | undefined {
  const [number] = /\d+/.exec(plot.target) ?? [];
  const region = regionMeant(turn, plot);
  return inTheField(turn)
    .filter((army) => army.faction === plot.victim && army.service === service)
    .find((army) =>
      number ? army.army === Number(number) : army.region === (region ?? army.region),
    );
}

export function makeMischief(turn: Turn, plot: Plot, kind: Mischief): void {
  const [service] = kind === 'sabotage' ? mentioned(forces(), plot.target) : [];
  // The suggestion does not hang on whether the army exists, since the plotter is told the harm.
  const region = service ? null : (regionMeant(turn, plot) ?? null);
  const army = (service && armyMeant(turn, plot, service)?.army) ?? null;
  const suggested = turn.rule(HARM[kind][region === null ? 'other' : 'region']);
  putToGm(turn, gmHarms, { ...plot, region, army }, { question, suggested });
}
