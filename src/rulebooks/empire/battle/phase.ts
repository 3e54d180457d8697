import { between, houseRule, percent, phrase, words, type Rules, type Turn } from '../../../engine';
import type { Combat, Opening, Phase } from '../shared/combat';

const PHASE = 'empire/phase';
const PHASES: readonly Phase[] = ['fire', 'shock', 'mobility', 'defence'];

export const environmentAdvantage = houseRule({
  id: `${PHASE}.environment`,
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

/**
 * 1 to 4 is a phase. On 5 the environment favours one side, and the phase is rolled on 1 to 4.
 * `about` labels the dice, if they are not the round's first.
 */
export function rollPhase(turn: Turn, opening: Opening, about = phaseRolls(opening)): Combat {
  const { sides, tell } = opening;
  const first = turn.dice.draw([...PHASES, undefined], about());
  foreseePhase(turn, about);
  const favoured = first ? undefined : turn.dice.draw(sides, about('side'));
  const phase = first ?? turn.dice.draw(PHASES, about('environment'));
  const advantage = turn.rule(environmentAdvantage);
  if (favoured) tell(PHASE, favours({ army: favoured.name, advantage }));
  tell(PHASE, OPENS[phase]);
  return { ...opening, phase, favoured };
}

export function phaseRolls({ occasion, sides }: Opening) {
  return (...more: string[]) => occasion(PHASE, sides[0], ...more);
}

export function foreseePhase(turn: Turn, about: ReturnType<typeof phaseRolls>): void {
  turn.dice.foresee(between(1, PHASES.length + 1), about());
  turn.dice.foresee(between(1, 2), about('side'));
  turn.dice.foresee(between(1, PHASES.length), about('environment'));
}

export function grantAdvantage(rules: Rules, { favoured }: Combat): void {
  const value = rules.rule(environmentAdvantage);
  favoured?.boosts.push({ name: environment, effect: [{ target: 'power', value, percent: true }] });
}
