/** An assault on a character or an agent: to wound, rob, kidnap or kill. */
import { choice, decision, glossary, houseRule, only } from '../../../engine';
import { phrase, term, whole, words } from '../../../engine';
import type { Text, Turn, World } from '../../../engine';
import { carryOff, injure, kill } from '../characters/fates';
import { agents, AGENTS, type Agent } from '../tables/agents';
import { characters, ROLES, type Character } from '../tables/characters';
import { factions } from '../tables/factions';
import { PLOTS } from './kinds';
import { fruitless } from './mischief';
import type { Plot, Success } from './plot-table';
import { mentioned, plotInWords, putToGm, takeUp } from './successes';

export const ASSAULT = 'empire/plot-assault';

const FATES = {
  wound: term('wound', { also: 'injure' }),
  rob: term('rob', { also: 'steal' }),
  kidnap: term('kidnap', { also: 'abduct' }),
  kill: term('kill', { also: 'assassinate, murder' }),
};
type Fate = keyof typeof FATES;
const nothing = term('nothing', { also: 'none, no' });

const [fates, roles, agentKinds] = [glossary(FATES), glossary(ROLES), glossary(AGENTS)];

/** The first version of the rules knew a role only by its own name, and not by a title. */
const untitled = glossary(
  Object.fromEntries(Object.entries(ROLES).map(([id, role]) => [id, { ...role, also: [] }])),
);

/** By name, or else by role. */
function characterMeant(world: World, { victim, target }: Plot): Character | undefined {
  const living = world.where(characters, 'faction', victim).filter(({ role }) => role !== 'dead');
  const named: string[] = mentioned(world.rulesVersion < 2 ? untitled() : roles(), target);
  return [
    ...mentioned(world.names(characters), target).flatMap((name) =>
      living.filter(({ character }) => character === name),
    ),
    ...named.flatMap((each) => living.filter(({ role }) => role === each)),
  ][0];
}

/** One who is posted in the plotter's realm, before any other of that kind. */
function agentMeant(world: World, { faction, victim, target }: Plot): Agent | undefined {
  const [kind] = mentioned(agentKinds(), target);
  const posted = world.where(agents, 'faction', victim).filter(({ agent }) => agent === kind);
  return posted.find(({ host }) => host === faction) ?? posted[0];
}

const cause = { rule: ASSAULT, working: PLOTS.assault };

function rob(turn: Turn, { faction, victim }: Plot): void {
  const robbed = turn.get(factions, victim);
  const loot = Math.min(robbed.funds, turn.rule(robberyTakes));
  turn.add(factions, robbed, 'funds', -loot, cause);
  turn.add(factions, turn.get(factions, faction), 'funds', loot, cause);
}

/** Returns who was struck, if they were still there to be. */
function strike(turn: Turn, plot: Success, fate: Fate): Text | string | undefined {
  if (plot.character === null) {
    const agent = agentMeant(turn, plot);
    if (agent && fate !== 'rob') turn.remove(agents, agent);
    return agent && AGENTS[agent.agent];
  }
  const struck = turn.get(characters, plot.character);
  if (struck.faction !== plot.victim || struck.role === 'dead') return undefined;
  if (fate === 'kill') kill(turn, struck);
  if (fate === 'kidnap') carryOff(turn, struck, plot.faction);
  if (fate === 'wound') injure(turn, struck, turn.rule(woundTakes), cause);
  return struck.character;
}

export const gmStrikes = decision({
  rule: ASSAULT,
  answer: choice({ ...FATES, nothing }),
  unanswered: 'suggestion',
  settle(turn, { answer, subject }) {
    const plot = takeUp(turn, subject);
    if (!plot) return;
    const { faction, victim } = plot;
    const who = answer === 'nothing' ? undefined : strike(turn, plot, answer);
    if (answer === 'nothing' || who === undefined) {
      turn.tell(ASSAULT, fruitless({ victim, plot: plotInWords(plot) }), only(faction));
      return;
    }
    if (answer === 'rob') rob(turn, plot);
    // Told apart: an audience of both would tell the victim who did it.
    for (const side of [victim, faction])
      turn.tell(ASSAULT, BEFALLS[answer]({ victim, who }), only(side));
  },
});

export function assault(turn: Turn, plot: Plot): void {
  const character = characterMeant(turn, plot);
  const agent = agentMeant(turn, plot);
  const who = character?.character ?? (agent && AGENTS[agent.agent]);
  const [aim = 'wound'] = mentioned(fates(), plot.target);
  // A realm does not lose its ruler because the GM left a cell blank.
  const fate = character?.role === 'ruler' && aim !== 'rob' ? 'wound' : aim;
  putToGm(
    turn,
    gmStrikes,
    { ...plot, character: character?.character ?? null },
    who === undefined
      ? { question: nobody, suggested: 'nothing' }
      : { question: question({ who }), suggested: fate },
  );
}

export const woundTakes = houseRule({
  id: `${ASSAULT}.wound`,
  kind: whole({ least: 0 }),
  default: 10,
  source: 'turnwright',
  meaning: words('The martial that a wounded character loses.'),
});

export const robberyTakes = houseRule({
  id: `${ASSAULT}.robbery`,
  kind: whole({ least: 0 }),
  default: 150,
  source: 'turnwright',
  meaning: words('The most funds that a robbery takes.'),
});

const question = phrase('What befalls {who}? Answer wound, rob, kidnap, kill or nothing.');
const nobody = words(
  'The target fits nobody. To let it strike, name a character in the Plots tab and answer wound, rob, kidnap or kill.',
);
const BEFALLS = {
  wound: phrase('An assault in {victim} wounds {who}.'),
  rob: phrase('An assault in {victim} robs {who}.'),
  kidnap: phrase('An assault in {victim} carries off {who}.'),
  kill: phrase('An assault in {victim} kills {who}.'),
};
