/** Names for the characters whom the rules bring into the game. */
import { term, type Language, type Term } from '../../../engine';

export const GIVEN_NAMES = {
  male: [
    term('Aldric'),
    term('Baldwin'),
    term('Casimir'),
    term('Dorian'),
    term('Edmund'),
    term('Florian'),
    term('Godfrey'),
    term('Hector'),
    term('Isidore'),
    term('Justin'),
    term('Konrad'),
    term('Lothar'),
    term('Maxim'),
    term('Nestor'),
    term('Oswald'),
    term('Percival'),
    term('Roland'),
    term('Sigmund'),
    term('Tristan'),
    term('Ulrich'),
  ],
  female: [
    term('Adela'),
    term('Beatrice'),
    term('Clotilde'),
    term('Daphne'),
    term('Eleanor'),
    term('Freya'),
    term('Gisela'),
    term('Helena'),
    term('Isolde'),
    term('Judith'),
    term('Katarina'),
    term('Livia'),
    term('Matilda'),
    term('Nadia'),
    term('Octavia'),
    term('Rosalind'),
    term('Sibyl'),
    term('Theodora'),
    term('Ursula'),
    term('Yolanda'),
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
