import { fr as category } from 'make-plural/cardinals';
import type { Locale } from './locale';

export const fr: Locale = {
  decimalMark: ',',
  thousandsMark: '\u00a0',
  percentSign: '\u00a0%',
  pluralForms: 2,
  pluralForm: (count) => (category(count) === 'one' ? 0 : 1),
  endings: ['s'],
  baseEnding: /(?<=[a-z]{3})s$/,
  dateOrder: 'day first',
  dayOfMonth: (day) => (day === 1 ? '1er' : String(day)),
  letterWidth: 8,
};
