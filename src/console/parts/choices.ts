/** The dropdowns that several pages share. */
import type { PostStyle, Status } from '../../campaign/protocol';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../engine/text/language';
import { t } from '../speech';
import * as texts from '../texts/common';
import { everyone } from '../texts/views';
import { choicesOf, type Choice } from './controls';

export const LANGUAGE_CHOICES: readonly Choice<Language>[] = LANGUAGES.map((value) => ({
  value,
  label: LANGUAGE_NAMES[value],
}));

export const formatChoices = (): Choice<PostStyle['format']>[] => [
  { value: 'bbcode', label: 'BBCode' },
  { value: 'markdown', label: 'Markdown' },
  { value: 'plain', label: t(texts.plainText) },
];

export const playerNames = ({ players, gm }: Status): string[] =>
  players.map(({ name }) => name).filter((name) => name !== gm);

export const PUBLIC = 'public';

export const readers = (players: readonly string[]) => [
  { value: PUBLIC, label: t(everyone) },
  ...choicesOf(players, t(texts.players)),
];

/** The sides in play, but for any that has its player's name. */
export function sideChoices(status: Status): Choice[] {
  const players = playerNames(status);
  const sides = status.sides.filter(({ name, inPlay }) => inPlay && !players.includes(name));
  return choicesOf(
    sides.map(({ name }) => name),
    t(texts.sides),
  );
}
