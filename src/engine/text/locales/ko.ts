import { josa } from 'es-hangul';
import type { Locale } from './locale';

const NOUN_ENDINGS = '에게 에서 한테 으로 부터 까지 에 을 를 이 가 은 는 로 의 와 과 도 씩';
const VERB_ENDINGS = '하겠습니다 합니다 하겠다 한다 하기 하자 해요 할게 함 해';

/** The form of a particle that follows a word, or `either` where the word's sound is unknown. */
function particle(forms: Parameters<typeof josa.pick>[1], either: string) {
  return (word: string) => {
    const last = word.replace(/[\s"'’”»)\]]+$/, '').slice(-1);
    // A figure is spoken to its last unit, and of those only 조 ends in a vowel.
    if (/(,000){4}$/.test(word)) return josa.pick('조', forms);
    const spoken = /\d/.test(last) ? '영일이삼사오육칠팔구'.charAt(+last) : last.replace('%', '트');
    return /[가-힣]/.test(spoken) ? josa.pick(spoken, forms) : either;
  };
}

export const ko: Locale = {
  decimalMark: '.',
  thousandsMark: ',',
  percentSign: '%',
  pluralForms: 1,
  pluralForm: () => 0,
  particles: {
    '이/가': particle('이/가', '이(가)'),
    '을/를': particle('을/를', '을(를)'),
    '은/는': particle('은/는', '은(는)'),
    '와/과': particle('와/과', '와(과)'),
    '으로/로': particle('으로/로', '(으)로'),
  },
  endings: `${NOUN_ENDINGS} ${VERB_ENDINGS}`.split(' '),
  pluralInfix: '들',
  verbLast: true,
  crossMeansNo: true,
  dateOrder: 'year first',
  letterWidth: 13,
};
