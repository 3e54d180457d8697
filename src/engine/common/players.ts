import { choice, flag, listOf, name, optional, orElse, prose, reference } from '../tables/kinds';
import { whole } from '../tables/number-kinds';
import { table } from '../tables/table';
import { spellings, term, words } from '../text/language';
import { fold } from '../text/tokens';
import type { World } from '../world';

/** The sender of the GM's own orders. No side may have this name. */
export const GM = 'GM';
export const gmName = term('GM', { also: 'game master' });

export function isGm(from: string): boolean {
  return spellings(gmName).map(fold).includes(fold(from));
}

export const languageKind = choice({
  en: term('English', { also: 'en' }),
  ru: term('Русский', { also: 'ru, Russian' }),
  ko: term('한국어', { also: 'ko, Korean' }),
  fr: term('Français', { also: 'fr, French' }),
});

export const ANSWERS = {
  submitted: term('submitted'),
  passed: term('passed'),
  silent: term('silent'),
  autopilot: term('autopilot'),
};

export const players = table({
  id: 'players',
  name: term('Players'),
  about: words('Who plays which side. A side that nobody plays is the GM’s.'),
  key: ['player'],
  columns: {
    player: {
      kind: name(),
      header: term('Player'),
      note: words('The player’s name on the forum. Use GM for the GM’s own sides.'),
      audience: 'public',
    },
    sides: {
      kind: listOf(reference('side')),
      header: term('Sides'),
      note: words('The sides that they play, separated by commas. Several players may share one.'),
      audience: 'public',
    },
    autopilot: {
      kind: flag(),
      header: term('Autopilot'),
      note: words('Ticked, these sides play themselves whenever they send no orders.'),
      dispensable: true,
    },
    answer: {
      kind: optional(choice(ANSWERS)),
      header: term('Last turn'),
      note: words('Whether they submitted orders, passed or stayed silent in the last turn.'),
      role: 'result',
      dispensable: true,
    },
    missed: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Missed turns'),
      note: words('Silent turns in a row. A pass is not a missed turn.'),
      role: 'result',
      dispensable: true,
    },
    email: {
      kind: prose(),
      header: term('E-mail'),
      note: words('Optional.'),
      dispensable: true,
    },
    language: {
      kind: optional(languageKind),
      header: term('Language'),
      note: words('The player’s language, if it is not the campaign’s.'),
      dispensable: true,
    },
  },
});

export function onAutopilot(world: World): Set<string> {
  return new Set(world.rows(players).flatMap(({ autopilot, sides }) => (autopilot ? sides : [])));
}

/** Whether a person other than the GM plays a side. */
export function isPlayed(world: World, side: string): boolean {
  return world
    .rows(players)
    .some(({ player, sides, autopilot }) => !autopilot && !isGm(player) && sides.includes(side));
}

/** The sides that a name stands for: the side of that name, or a player's. */
export function sidesNamed(world: World, name: string): readonly string[] {
  const [player] = world.names(players).named(name);
  const played = player === undefined ? [] : world.get(players, player).sides;
  return [...new Set([...world.names('side').named(name), ...played])];
}
