import type { Rulebook } from '../engine';
import { diaspora } from './diaspora';
import { empire } from './empire';
import { kiero } from './kiero';

/** Being in this list gives a rulebook its menu, formulas, reference pages and conformance tests. */
export const RULEBOOKS: readonly Rulebook[] = [diaspora, kiero, empire];
