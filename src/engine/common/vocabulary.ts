import { prose } from '../tables/kinds';
import { table } from '../tables/table';
import { spellings, term, words } from '../text/language';
import { fold } from '../text/tokens';

const ignore = term('ignore', 'пропускать', '무시', 'ignorer', 'игнорировать, игнор, пропустить');

export const vocabulary = table({
  id: 'vocabulary',
  name: term('Vocabulary', 'Словарь', '어휘', 'Vocabulaire'),
  about: words(
    'Your players’ own words for orders and things, and words to ignore.',
    'Слова, которыми ваши игроки называют приказы и вещи, и слова, которые нужно пропускать.',
    '플레이어들이 명령과 사물을 부르는 말, 그리고 무시할 말.',
    'Les mots de vos joueurs pour les ordres et les choses, et les mots à ignorer.',
  ),
  key: ['word', 'means'],
  // A word typed twice, or a row half filled in, must not stop a turn.
  list: true,
  dispensable: true,
  outlastsUndo: true,
  hidden: 'when empty',
  columns: {
    word: {
      kind: prose(),
      header: term('Word', 'Слово', '단어', 'Mot'),
      note: words(
        'A word or a phrase, as players write it.',
        'Слово или выражение, как его пишут игроки.',
        '플레이어가 쓰는 그대로의 단어나 구절.',
        'Un mot ou une expression, tels que les joueurs les écrivent.',
      ),
    },
    means: {
      kind: prose(),
      header: term('Means', 'Означает', '뜻', 'Signifie'),
      note: words(
        'An order’s verb, or the name of a thing or a keyword, in any language. Blank, or “ignore”, for a word to ignore.',
        'Глагол приказа, название или ключевое слово на любом языке. Пусто или «пропускать» — слово не учитывается.',
        '명령의 동사, 사물의 이름 또는 키워드(어느 언어든). 비워 두거나 “무시”라고 적으면 그 단어를 무시합니다.',
        'Le verbe d’un ordre, le nom d’une chose ou un mot-clé, en toute langue. Vide, ou « ignorer », pour un mot à ignorer.',
      ),
    },
  },
});

/** Whether a row's Means says that its word is to be ignored. */
export function meansIgnore(means: string): boolean {
  return ['', ...spellings(ignore)].map(fold).includes(fold(means));
}
