import { houseRule, noteList, only, order, phrase } from '../../../engine';
import { reject, slot, term, whole, words } from '../../../engine';
import type { Turn } from '../../../engine';
import { agents } from '../tables/agents';
import { factions } from '../tables/factions';
import { pay, priceRule } from '../tables/prices';
import { SYSTEMS } from '../tables/systems';
import { expulsions } from './expulsion-table';

const RULE = 'empire/missionaries';

interface Mission {
  readonly faction: string;
  readonly host: string;
}

const intruding = noteList<Mission>();
const decreed = noteList<Mission>();

function missionariesOf(turn: Turn, { faction, host }: Mission) {
  return turn
    .where(agents, 'faction', faction)
    .filter((each) => each.agent === 'missionary' && each.host === host);
}

/** Before any order, so that an expulsion is judged on what its host could know. */
export function noticeMissionaries(turn: Turn): void {
  for (const { faction, host } of turn.where(agents, 'agent', 'missionary')) {
    if (host !== null) turn.note(intruding, { faction, host });
  }
}

export const expel = order({
  rule: RULE,
  system: SYSTEMS.religion,
  verb: term('expel', { also: 'banish' }),
  help: words('Spends faith to keep a faction’s missionaries out of your realm for a time.'),
  example: words('expel Anatolin'),
  slots: { faction: slot.named(factions, words('FACTION')) },
  apply(turn, { faction }, { side: host }) {
    if (faction === host) return reject(ownMissionaries);
    const isMeant = (each: Mission) => each.faction === faction && each.host === host;
    if (!turn.notes(intruding).some(isMeant) || turn.notes(decreed).some(isMeant)) {
      return reject(noIntruder({ faction }));
    }

    const turns = turn.rule(expulsionTurns);
    const working = expelled({ host, faction, turns });
    const unpaid = pay(turn, turn.get(factions, host), turn.rule(expulsionPrice), {
      rule: RULE,
      working,
    });
    if (unpaid) return unpaid;

    turn.note(decreed, { faction, host });
    return working;
  },
});

/** After all orders, so that it does not matter whose were carried out first. */
export function driveOutMissionaries(turn: Turn): void {
  const turns = turn.rule(expulsionTurns);
  for (const mission of turn.notes(decreed)) {
    for (const intruder of missionariesOf(turn, mission)) turn.remove(agents, intruder);
    const running = turn.find(expulsions, mission.faction, mission.host);
    if (running) turn.set(expulsions, running, { turns });
    else turn.insert(expulsions, { ...mission, turns });
    turn.tell(RULE, expelled({ ...mission, turns }), only(mission.faction));
  }
}

export function ageExpulsions(turn: Turn): void {
  if (!turn.rule(SYSTEMS.religion)) return;
  for (const row of turn.rows(expulsions)) {
    if (row.turns > 1) {
      turn.set(expulsions, row, { turns: row.turns - 1 });
    } else {
      turn.remove(expulsions, row);
      turn.tell(RULE, mayReturn(row), only(row.faction, row.host));
    }
  }
}

export const expulsionPrice = priceRule(
  `${RULE}.expulsion-price`,
  { faith: 50 },
  'rulebook',
  words('The price of expelling one faction’s missionaries.'),
);
export const expulsionTurns = houseRule({
  id: `${RULE}.expulsion-turns`,
  kind: whole({ least: 1 }),
  default: 12,
  source: 'rulebook',
  meaning: words('The turns for which expelled missionaries stay out.'),
});

const ownMissionaries = words('You cannot expel your own missionaries.');
const noIntruder = phrase('{faction} has no missionary in your realm.');
const expelled = phrase(
  '{host} expels the missionaries of {faction} for {turns} {turns|turn|turns}.',
);
const mayReturn = phrase('The missionaries of {faction} may return to {host}.');
