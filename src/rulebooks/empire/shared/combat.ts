/** A round of a battle, as its parts share it. */
import type { Occasion, Source, Text } from '../../../engine';
import type { Army } from '../tables/armies';
import type { Battle, PHASES } from '../tables/battles';
import type { Realm } from './realm';

export type Phase = keyof typeof PHASES;

export interface Combatant {
  readonly realm: Realm;
  readonly army: Army;
  readonly name: Text;
  /** What acts on it for this round alone, through the modifiers `power` and the four phases. */
  readonly boosts: Source[];
}

export interface Combat {
  readonly battle: Battle;
  /** From 1, within this turn. */
  readonly round: number;
  readonly phase: Phase;
  /** In an environment phase, the side that it favours. */
  readonly favoured?: Combatant | undefined;
  /** The sides whose commanders have rolled a feat. The first rules rolled them after the spells. */
  readonly heroes?: readonly Combatant[];
  readonly sides: readonly [attacker: Combatant, defender: Combatant];
  /** A public roll, labelled by its side, army and round, so that a round is the same however it is played. */
  readonly occasion: (rule: string, of: Combatant, ...more: (string | number)[]) => Occasion;
  /** Adds a line to the battle's public log. */
  readonly tell: (rule: string, text: Text) => void;
}

/** How a battle ended. Both armies still have their rows. */
export interface BattleResult {
  readonly battle: Battle;
  readonly winner: Army;
  readonly loser: Army;
  readonly how: 'retreated' | 'broken' | 'destroyed';
}

/** A round before its phase is rolled. */
export type Opening = Omit<Combat, 'phase'>;

export function foeOf({ sides }: Opening, side: Combatant): Combatant {
  return sides[side === sides[0] ? 1 : 0];
}
