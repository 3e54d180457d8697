import { linkedBy, type Rulebook } from '../engine';
import { civilization } from './civilization';
import { diaspora } from './diaspora';
import { empire } from './empire';
import { islands } from './islands';
import { kiero } from './kiero';
import { LINKS } from './links';

/** Being in this list gives a rulebook its menu, formulas, reference pages and conformance tests. */
export const RULEBOOKS: readonly Rulebook[] = linkedBy(LINKS, [
  diaspora,
  kiero,
  empire,
  civilization,
  islands,
]);
