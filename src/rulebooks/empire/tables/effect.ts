import { effectOf, type Source } from '../../../engine';
import type { Modifier } from './modifiers';

/** A standing effect, checked against Empire's modifiers: `{ fundsIncome: '25%' }`. */
export const effect = effectOf<Modifier>;

export interface Benefit extends Source {
  /** The one region that it acts on. Without it, the whole realm. */
  readonly region?: string;
}
