import { exact, term, type Effect } from '../../../engine';

/** What buildings, technologies and lasting events can modify. */
export const modifiers = {
  tax: term('tax', 'налоги', '세금', 'impôt'),
  trade: term('trade', 'торговля', '무역', 'commerce'),
  science: term('science', 'наука', '과학', 'science'),
  growth: term('growth', 'прирост', '인구 증가', 'croissance'),
  housing: term('housing', 'жильё', '주거', 'logement'),
  calm: term('calm', 'спокойствие', '안정', 'apaisement'),
  recruiting: term('recruiting', 'найм', '모집비', 'recrutement'),
  upkeep: term('upkeep', 'содержание', '유지비', 'entretien'),
  speed: term('speed', 'скорость', '속도', 'vitesse'),
  strength: term('strength', 'сила', '전투력', 'force'),
  defence: term('defence', 'оборона', '방어', 'défense', 'defense'),
  seafaring: term('seafaring', 'мореплавание', '항해', 'navigation'),
};
export type Modifier = keyof typeof modifiers;

export type Terms<Target extends string> = Partial<Record<Target, number | `${number}%`>>;

/** An effect for starter content: `{ tax: '10%', calm: 1 }`. */
export function effectOf<Target extends string>(terms: Terms<Target>): Effect {
  return Object.entries<number | string | undefined>(terms).map(([target, size = 0]) =>
    typeof size === 'number'
      ? { target, value: size, percent: false }
      : { target, value: exact(parseFloat(size)).over(100).toNumber(), percent: true },
  );
}

export const costHeader = term('Cost', 'Стоимость', '비용', 'Coût');
export const needsHeader = term('Needs', 'Требует', '필요 기술', 'Prérequis');
