import { ru as category } from 'make-plural/cardinals';
import type { Locale } from './locale';

/** 1 ход, 2 хода, 5 ходов. A fraction takes the second. */
const FORMS = { one: 0, few: 1, other: 1, many: 2 };

const CASES =
  'ами ями ьми ого его ому ему ыми ими ов ев ей ам ям ах ях ой ом ем ою ую юю ая яя ое ее ые ие ый ий ых их ым им ию ии ия ью ы и а я у ю е о ь й';

export const ru: Locale = {
  decimalMark: ',',
  thousandsMark: '\u00a0',
  percentSign: '%',
  pluralForms: 3,
  pluralForm: (count) => FORMS[category(count)],
  endings: CASES.split(' '),
  baseEnding: /(?<=[а-я]{2})(ая|яя|ое|ее|ые|ие|ый|ий|ой|ия|[ыиаяеоьй])$/,
  dateOrder: 'day first',
  letterWidth: 8,
};
