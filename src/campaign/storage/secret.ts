import { hashOf } from '../../engine/dice/hash';
import { seededDice, seedsFor, type DiceSource, type Seeds } from '../../engine/dice/seeds';
import type { Event } from '../../engine/turn/turn';
import type { Platform } from '../platform';
import * as texts from '../texts';
import type { Campaign } from './campaign';
import { attemptAt, type Head } from './history/head';
import { notice } from './history/log';

const PROPERTY = 'secret';

/** What a campaign's dice come from. It is kept in the document's properties, never in a cell. */
export class Secret {
  private constructor(private readonly text: string) {}

  /** Makes one if there is none, so call it under the lock. `seed` fixes it, for tests and demos. */
  static of(platform: Platform, seed?: string): Secret {
    const kept = Secret.kept(platform);
    if (kept) return kept;
    const made = hashOf(seed ?? platform.randomText() + platform.randomText());
    platform.setProperty(PROPERTY, made);
    return new Secret(made);
  }

  /** Nothing in a copy of the file, until its first action. */
  static kept(platform: Platform): Secret | undefined {
    const text = platform.property(PROPERTY);
    return text === undefined ? undefined : new Secret(text);
  }

  get fingerprint(): string {
    return hashOf(`fingerprint ${this.text}`).slice(0, 16);
  }

  seeds(head: Head, turn: number): Seeds {
    return seedsFor(this.text, turn, attemptAt(head, turn));
  }

  /** Tells the players, before they give orders, that a turn's public dice are already fixed. */
  pledge({ rulebooks }: Campaign, head: Head, turn: number): Event[] {
    if (!rulebooks.some(({ rules }) => rules.dice === 'public')) return [];
    const hash = hashOf(this.seeds(head, turn).open);
    return [notice('dice', texts.seedPledged({ turn, hash }), 'public')];
  }
}

/** Dice for previews and rehearsals, which tell nothing of the real ones. */
export function throwawayDice(platform: Platform): (turn: number) => DiceSource {
  const secret = platform.randomText();
  return (turn) => seededDice(seedsFor(secret, turn, 0));
}
