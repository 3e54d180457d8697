/** New game, from one of the ready-made games in the GM's own rules. */
import type { Language } from '../../../engine/text/language';
import { own } from '../../../rulebooks/own';
import { TEMPLATES } from '../../../rulebooks/own/templates';
import type { Platform } from '../../platform';
import type { Calls, Done, Status } from '../../protocol';
import { languageOf } from '../../storage/campaign';
import { startOwnGame } from './own-game';
import { checkedNames, checkedScale, wrong } from './request';
import * as texts from './texts';

type Asked = Calls['newGame']['request'];

export function templatesIn(language: Language): Status['templates'] {
  return TEMPLATES.map(({ id, name, about }) => ({
    id,
    name: name[language],
    about: about[language],
  }));
}

export function isFromTemplate({ start, preset }: Asked): boolean {
  if (start.kind === 'demo') return start.demo === own.id;
  return start.kind === 'game' && start.rulebooks.join() === own.id && preset !== undefined;
}

/** `preset` names the template. A demo without it is the first. */
export function startTemplate(platform: Platform, asked: Asked): Done {
  const { start, preset, language = languageOf(platform.locale()) } = asked;
  const template = TEMPLATES.find(({ id }) => id === (preset ?? id));
  if (!template) {
    const known = TEMPLATES.map(({ id }) => id).join(', ');
    throw wrong(texts.noSuchTemplate({ typed: preset ?? '', known }));
  }
  const sides = start.kind === 'game' ? checkedNames(start.players) : undefined;
  const scale = start.kind === 'demo' ? checkedScale(start.scale) : undefined;
  return startOwnGame(platform, template.cells(language, sides, scale), { ...asked, language });
}
