import { en as category } from 'make-plural/cardinals';
import type { Locale } from './locale';

export const en: Locale = {
  decimalMark: '.',
  thousandsMark: ',',
  percentSign: '%',
  pluralForms: 2,
  pluralForm: (count) => (category(count) === 'one' ? 0 : 1),
  endings: ['s'],
  baseEnding: /(?<=[a-z]{3})s$/,
  letterWidth: 8,
};
