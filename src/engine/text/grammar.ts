import { josa } from 'es-hangul';
import { en, fr, ru } from 'make-plural/cardinals';
import type { Language } from './language';

/** Picks from `one|other`, or in Russian from `one|few|many`. */
export function plural(count: number, forms: readonly string[], language: Language): string {
  const category = language === 'ko' ? 'other' : { en, fr, ru }[language](Math.abs(count));
  const index = category === 'one' ? 0 : language === 'ru' && category === 'many' ? 2 : 1;
  return forms[Math.min(index, forms.length - 1)] ?? '';
}

const EITHER_PARTICLE = {
  '이/가': '이(가)',
  '을/를': '을(를)',
  '은/는': '은(는)',
  '와/과': '와(과)',
  '으로/로': '(으)로',
} as const;

export type Particle = keyof typeof EITHER_PARTICLE;

export function isParticle(style: string): style is Particle {
  return style in EITHER_PARTICLE;
}

/** The form of a Korean particle that follows `word`; both forms where its sound is unknown. */
export function particleAfter(word: string, particle: Particle): string {
  const last = word.replace(/[\s"'’”»)\]]+$/, '').slice(-1);
  // A figure is spoken to its last unit, and of those only 조 ends in a vowel.
  if (/(,000){4}$/.test(word)) return josa.pick('조', particle);
  const spoken = /\d/.test(last) ? '영일이삼사오육칠팔구'.charAt(+last) : last.replace('%', '트');
  return /[가-힣]/.test(spoken) ? josa.pick(spoken, particle) : EITHER_PARTICLE[particle];
}
