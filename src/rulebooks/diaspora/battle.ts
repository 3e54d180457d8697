import { exact, noteList, sum, type Exact, type Rules, type Text, type Turn } from '../../engine';
import { battleLoss, flatLoss } from './house-rules';
import { diasporas } from './tables';
import * as texts from './texts';
import { wars } from './vote';

export interface Force {
  readonly heads: number;
  /** Attack for the attacker, Defence for the defender. */
  readonly coefficient: number;
}

export interface Loss {
  readonly heads: number;
  readonly working: Text;
}

export const battlesFought = noteList<{ readonly attacker: string; readonly defender: string }>();

const strengthOf = ({ heads, coefficient }: Force): Exact => exact(heads).times(coefficient);

/** What one force loses in a battle with another. */
export function lossOf(rules: Rules, force: Force, enemy: Force): Loss {
  const [own, other] = [strengthOf(force), strengthOf(enemy)];
  if (own.equals(0) || other.equals(0)) return { heads: 0, working: () => '0' };
  const [strong, weak] = [own.atLeast(other), own.atMost(other)];
  const rate = rules.rule(battleLoss);
  const figures = { rate, strong, weak, coefficient: force.coefficient };
  const loss = (strength: Exact, working: Text) => ({
    heads: strength.over(force.coefficient).floor(),
    working,
  });

  const ratio = strong.over(weak);
  const usual = strong.times(rate);
  const wipedOut = !usual.times(ratio).below(weak);
  if (own.below(other)) {
    return wipedOut
      ? loss(weak, sum('{weak} / {coefficient:%}', figures))
      : loss(
          usual.times(ratio),
          sum('{rate:%} x {strong} x {strong} / {weak} / {coefficient:%}', figures),
        );
  }
  const spared = rules.rule(flatLoss) ? usual.above(weak) : wipedOut;
  return spared
    ? loss(weak.over(ratio), sum('{weak} x {weak} / {strong} / {coefficient:%}', figures))
    : loss(usual, sum('{rate:%} x {strong} / {coefficient:%}', figures));
}

/** Attackers fight in turn order, each with the numbers that earlier battles have left. */
export function battles(turn: Turn): void {
  const rule = 'diaspora/battle';
  const fights = turn
    .notes(wars)
    .map(
      ({ attacker, defender }) =>
        [turn.get(diasporas, attacker), turn.get(diasporas, defender)] as const,
    )
    .sort(([a], [b]) => a.turnOrder - b.turnOrder);

  for (const [attacker, defender] of fights) {
    const names = { attacker: attacker.race, defender: defender.race };
    if (attacker.population === 0 || defender.population === 0) {
      turn.tell(rule, texts.noBattle(names), 'public');
      continue;
    }
    turn.note(battlesFought, names);
    const attack = { heads: attacker.population, coefficient: attacker.attack };
    const defence = { heads: defender.population, coefficient: defender.defence };
    const [lost, killed] = [lossOf(turn, attack, defence), lossOf(turn, defence, attack)];
    turn.add(diasporas, attacker, 'population', -lost.heads, { rule, working: lost.working });
    turn.add(diasporas, defender, 'population', -killed.heads, { rule, working: killed.working });

    const figures = { attack: strengthOf(attack), defence: strengthOf(defence) };
    turn.tell(
      rule,
      texts.battle({ ...names, ...figures, lost: lost.heads, killed: killed.heads }),
      'public',
    );
    for (const { race, population } of [attacker, defender]) {
      if (population === 0) turn.tell(rule, texts.diesOut({ race }), 'public');
    }
  }
}
