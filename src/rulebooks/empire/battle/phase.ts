import { houseRule, percent, phrase, words, type Turn } from '../../../engine';
import type { Combat, Opening, Phase } from '../shared/combat';

const RULE = 'empire/phase';
const PHASES: readonly Phase[] = ['fire', 'shock', 'mobility', 'defence'];

export const environmentAdvantage = houseRule({
  id: `${RULE}.environment`,
  kind: percent({ least: 0 }),
  default: 0.2,
  source: 'turnwright',
  meaning: words('The power added to the side that the environment favours.'),
});

const environment = words('environment');
const favours = phrase('The environment favours {army}: {advantage:+%} power.');
const OPENS = {
  fire: words('Fire phase: the two sides trade volleys.'),
  shock: words('Shock phase: the lines crash together.'),
  mobility: words('Mobility phase: each side reaches for the other’s flank.'),
  defence: words('Defence phase: both sides close ranks.'),
};

/** 1 to 4 is a phase. On 5 the environment favours one side, and the phase is rolled on 1 to 4. */
export function rollPhase(turn: Turn, opening: Opening): Combat {
  const { sides, occasion, tell } = opening;
  const about = (...more: string[]) => occasion(RULE, sides[0], ...more);
  const opened = (combat: Combat) => {
    tell(RULE, OPENS[combat.phase]);
    return combat;
  };

  const phase = turn.dice.draw([...PHASES, undefined], about());
  if (phase) return opened({ ...opening, phase });

  const favoured = turn.dice.draw(sides, about('side'));
  const advantage = turn.rule(environmentAdvantage);
  favoured.boosts.push({
    name: environment,
    effect: [{ target: 'power', value: advantage, percent: true }],
  });
  tell(RULE, favours({ army: favoured.name, advantage }));
  return opened({ ...opening, favoured, phase: turn.dice.draw(PHASES, about('environment')) });
}
