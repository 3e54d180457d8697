import { remembering } from '../collections';

const RUSSIAN_CASES =
  'ами ями ьми ого его ому ему ыми ими ов ев ей ам ям ах ях ой ом ем ою ую юю ая яя ое ее ые ие ый ий ых их ым им ию ии ия ью ы и а я у ю е о ь й';
const KOREAN_PARTICLES = '에게 에서 한테 으로 부터 까지 에 을 를 이 가 은 는 로 의 와 과 도 씩';
const KOREAN_VERB_ENDINGS = '하겠습니다 합니다 하겠다 한다 하기 하자 해요 할게 함 해';

const ENDINGS = `${RUSSIAN_CASES} ${KOREAN_PARTICLES} ${KOREAN_VERB_ENDINGS} s`.split(' ');
const NOMINATIVE = /(?<=[а-я]{2})(ая|яя|ое|ее|ые|ие|ый|ий|ой|ия|[ыиаяеоьй])$|(?<=[a-z]{3})s$/;

export interface Split {
  readonly stem: string;
  readonly ending: string;
}

/** What stays of a name's word in every case and number. */
export const stemOf = remembering((word) => word.replace(NOMINATIVE, ''));

/** Every way to read a typed word as a stem and an ending, the bare word first. */
export const splits = remembering((word): readonly Split[] => {
  const found = [{ stem: word, ending: '' }];
  for (const ending of ENDINGS) {
    if (word.length > ending.length && word.endsWith(ending)) {
      found.push({ stem: word.slice(0, -ending.length), ending });
    }
  }
  // The Korean plural stands between a noun and its particle.
  const plurals = found.filter(({ stem }) => stem.length > 1 && stem.endsWith('들'));
  return [...found, ...plurals.map(({ stem, ending }) => ({ stem: stem.slice(0, -1), ending }))];
});
