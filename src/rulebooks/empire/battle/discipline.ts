import { exact, houseRule, percent, phrase, sum, words, type Turn } from '../../../engine';
import { armies, type Army } from '../tables/armies';

const RULE = 'empire/discipline';

export function rewardVictory(turn: Turn, army: Army): void {
  const room = exact(turn.rule(mostFromVictories)).minus(army.discipline);
  const gain = room.atMost(turn.rule(perVictory));
  if (!gain.above(0)) return;
  const working = sum('{gain:%} [{victory}]', { gain, victory });
  turn.add(armies, army, 'discipline', gain, { rule: RULE, working });
  turn.tell(RULE, hardened({ gain }), 'public');
}

export const perVictory = houseRule({
  id: `${RULE}.victory`,
  kind: percent({ least: 0 }),
  default: 0.02,
  source: 'turnwright',
  meaning: words('The discipline that an army gains by breaking or destroying another.'),
});

export const mostFromVictories = houseRule({
  id: `${RULE}.victory-limit`,
  kind: percent({ least: 0 }),
  default: 0.3,
  source: 'turnwright',
  meaning: words('Victories raise an army’s own discipline no higher than this.'),
});

const victory = words('victory');
const hardened = phrase('The victory adds {gain:%} to its discipline.');
