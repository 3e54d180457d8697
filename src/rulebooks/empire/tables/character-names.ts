/** Names for the characters whom the rules bring into the game. */
import { term, type Language, type Term } from '../../../engine';

export const GIVEN_NAMES = {
  male: [
    term('Aldric', 'Альдрик', '알드릭', 'Aldric'),
    term('Baldwin', 'Балдуин', '볼드윈', 'Baudouin'),
    term('Casimir', 'Казимир', '카시미르', 'Casimir'),
    term('Dorian', 'Дориан', '도리안', 'Dorian'),
    term('Edmund', 'Эдмунд', '에드먼드', 'Edmond'),
    term('Florian', 'Флориан', '플로리안', 'Florian'),
    term('Godfrey', 'Готфрид', '고드프리', 'Godefroy'),
    term('Hector', 'Гектор', '헥토르', 'Hector'),
    term('Isidore', 'Исидор', '이시도르', 'Isidore'),
    term('Justin', 'Юстин', '유스틴', 'Justin'),
    term('Konrad', 'Конрад', '콘라트', 'Conrad'),
    term('Lothar', 'Лотарь', '로타르', 'Lothaire'),
    term('Maxim', 'Максим', '막심', 'Maxime'),
    term('Nestor', 'Нестор', '네스토르', 'Nestor'),
    term('Oswald', 'Освальд', '오스왈드', 'Oswald'),
    term('Percival', 'Персиваль', '퍼시벌', 'Perceval'),
    term('Roland', 'Роланд', '롤랑', 'Roland'),
    term('Sigmund', 'Зигмунд', '지그문트', 'Sigismond'),
    term('Tristan', 'Тристан', '트리스탄', 'Tristan'),
    term('Ulrich', 'Ульрих', '울리히', 'Ulric'),
  ],
  female: [
    term('Adela', 'Адела', '아델라', 'Adèle'),
    term('Beatrice', 'Беатриса', '베아트리체', 'Béatrice'),
    term('Clotilde', 'Клотильда', '클로틸드', 'Clotilde'),
    term('Daphne', 'Дафна', '다프네', 'Daphné'),
    term('Eleanor', 'Элеонора', '엘레노어', 'Aliénor'),
    term('Freya', 'Фрейя', '프레이야', 'Freya'),
    term('Gisela', 'Гизела', '기젤라', 'Gisèle'),
    term('Helena', 'Елена', '헬레나', 'Hélène'),
    term('Isolde', 'Изольда', '이졸데', 'Iseult'),
    term('Judith', 'Юдифь', '유디트', 'Judith'),
    term('Katarina', 'Катарина', '카타리나', 'Catherine'),
    term('Livia', 'Ливия', '리비아', 'Livie'),
    term('Matilda', 'Матильда', '마틸다', 'Mathilde'),
    term('Nadia', 'Надия', '나디아', 'Nadia'),
    term('Octavia', 'Октавия', '옥타비아', 'Octavie'),
    term('Rosalind', 'Розалинда', '로잘린드', 'Rosalinde'),
    term('Sibyl', 'Сибилла', '시빌라', 'Sibylle'),
    term('Theodora', 'Феодора', '테오도라', 'Théodora'),
    term('Ursula', 'Урсула', '우르술라', 'Ursule'),
    term('Yolanda', 'Иоланта', '욜란다', 'Yolande'),
  ],
} satisfies Record<string, Term[]>;
export type Sex = keyof typeof GIVEN_NAMES;

interface Naming {
  readonly faction: string;
  readonly sex: Sex;
  readonly language: Language;
  /** Where in the list to start looking: any whole number from 0. */
  readonly from: number;
  readonly taken: (name: string) => boolean;
}

/**
 * `Aldric Arden`, known at home as `Aldric`; once the list runs out, `Aldric 2 Arden`. With the
 * faction as a surname no two courts compete for a name, so none learns what another has used.
 */
export function freshName({ faction, sex, language, from, taken }: Naming) {
  const list = GIVEN_NAMES[sex].map((name) => name[language]);
  const start = from % list.length;
  const inSequence = [...list.slice(start), ...list.slice(0, start)];
  for (let round = 1; ; round++) {
    const given = inSequence
      .map((name) => (round === 1 ? name : `${name} ${round}`))
      .find((name) => !taken(name) && !taken(`${name} ${faction}`));
    if (given) return { character: `${given} ${faction}`, nicknames: [given] };
  }
}
