import { inEveryLanguage, joined, phrase, slot, words, type Slot } from '../../../engine';
import { hexes } from '../tables/hexes';
import { resourceNames, type Resource } from '../tables/resources';

type Token = Parameters<Slot['match']>[0][number];

const BEFORE_A_HEX = 'hex in on at гекс гексе гекса в на 헥스 hexagone case en sur dans'.split(' ');

/** Cyrillic capitals that cannot be told from Latin ones, folded. */
const [CYRILLIC, LATIN] = ['авсенкмортх', 'abcehkmoptx'];

function inLatin(token: Token): Token {
  if (!/^[а-я]+\d+$/.test(token.word)) return token;
  return {
    ...token,
    word: token.word.replace(/./g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter),
  };
}

const isFigure = (token?: Token) => /^\d+$/.test(token?.word ?? '');

/** A hex by its name, even with A1 typed on a Russian keyboard. */
export function hexSlot(markers: readonly string[] = []): Slot<string> {
  const after = [...BEFORE_A_HEX, ...markers];
  const named = slot.named(hexes, words('HEX'), { after });
  return {
    ...named,
    field: { type: 'name', of: hexes, own: true },
    match: (tokens, at, scope) => {
      // Where hexes are numbered, the first number of a line is the hex unless a word says otherwise.
      const marked = after.includes(tokens[at - 1]?.word ?? '');
      if (isFigure(tokens[at]) && !marked && tokens.slice(0, at).some(isFigure)) return [];
      const asTyped = named.match(tokens, at, scope);
      const found = asTyped.length ? asTyped : named.match(tokens.map(inLatin), at, scope);
      // Korean puts the word for a hex after its name.
      return found.map((match) =>
        tokens[match.end]?.word.startsWith('헥스') ? { ...match, end: match.end + 1 } : match,
      );
    },
  };
}

const FAMILIES = 'families family семей семья семьи семью 가구 가족 세대 famille familles'.split(
  ' ',
);
const OF_THE = 'of the my our les des de mes nos'.split(' ');

/** `2000 families`, `all`, `the rest of my families`. */
export function familiesSlot(): Slot<number | 'all' | 'rest'> {
  const amount = slot.amount(words('FAMILIES'), { units: FAMILIES });
  return {
    ...amount,
    match: (tokens, at, scope) =>
      amount.match(tokens, at, scope).map((match) => {
        let next = match.end;
        while (OF_THE.includes(tokens[next]?.word ?? '')) next++;
        return FAMILIES.includes(tokens[next]?.word ?? '') ? { ...match, end: next + 1 } : match;
      }),
  };
}

const weightLabel = phrase('{resource} xWEIGHT');

/** `food`, `food 2`, `2 food` or `food x2`. The last is how it is written, as it has one reading. */
export function weightSlot(resource: Resource): Slot<number> {
  const name = resourceNames[resource];
  const label = inEveryLanguage(weightLabel({ resource: name }));
  const [keyword, figure] = [slot.keyword({ [resource]: name }, label), slot.anyFigure(label)];
  const weighted = (times: string) => inEveryLanguage(joined([name, times], ''));
  return {
    ...keyword,
    field: { type: 'choice', choices: ['', ' x2', ' x3', ' x5', ' x10'].map(weighted) },
    match: (tokens, at, scope) => {
      const weightsAt = (from: readonly Token[], start: number) =>
        figure.match(from, start, scope).map((match) => ({ ...match, value: match.value.value }));
      const leading = weightsAt(tokens, at).flatMap(({ value, end }) =>
        keyword.match(tokens, end, scope).map((match) => ({ ...match, value })),
      );
      const trailing = keyword
        .match(tokens, at, scope)
        .flatMap((match) => [
          { ...match, value: 1 },
          ...weightsAt(tokens.map(withoutTimes), match.end),
        ]);
      return [...leading, ...trailing];
    },
    write: (value, language) =>
      value === 1
        ? name[language]
        : `${name[language]} x${figure.write({ value, percent: false, signed: false }, language)}`,
  };
}

function withoutTimes(token: Token): Token {
  return /^[xх×*]-?\d/.test(token.word)
    ? { ...token, word: token.word.slice(1), start: token.start + 1 }
    : token;
}
