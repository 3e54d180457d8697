import type { Text } from '../../../engine/text/language';
import type { FindingKind } from '../../protocol';

/** One thing that was checked, or is worth telling. What is in order has no text, and is counted. */
export type Finding =
  | { readonly kind: FindingKind; readonly text: Text }
  | { readonly kind: 'hash' | 'roll' | 'replay' };

export const failure = (text: Text): Finding => ({ kind: 'failure', text });
export const unchecked = (text: Text): Finding => ({ kind: 'unchecked', text });
