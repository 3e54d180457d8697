/** The post with which a turn is opened. */
import { say } from '../../../engine/text/language';
import { worldOf } from '../../../engine/world';
import { openingAsTold } from '../../actions/announced';
import type { PostStyle } from '../../protocol';
import { Refusal } from '../../refusal';
import { demandSound, type Campaign } from '../../storage/campaign';
import type { LoggedEvent } from '../../storage/history/log';
import { entriesOnShow } from '../views/entries';
import { publicOf, Sight } from '../views/sight';
import { callForOrders, demandUsable } from './posts';
import { partsOf, type PostSection } from './split';
import * as texts from './texts';

export function openingPost(campaign: Campaign, style: PostStyle): string[] {
  demandUsable(style);
  demandSound(campaign);
  const { position, rulebooks, language, settings } = campaign;
  if (!openingAsTold(campaign)) throw new Refusal(texts.notOpened(position));
  const world = worldOf(position, rulebooks);
  const told = new Sight(publicOf(world), world, campaign)
    .log(entriesOnShow(campaign), position.tables)
    .events.filter(({ opening, turn }) => opening && turn === world.turn);
  const linesOf = (events: readonly LoggedEvent[]) => events.map(({ text }) => text[language]);

  const phases = rulebooks.flatMap(({ presentation }) =>
    (presentation.phases?.sequence ?? []).map((phase, index) => ({ ...phase, number: index + 1 })),
  );
  const sections = phases.flatMap(({ number, name, stage, rule }): PostSection[] => {
    const heading = `${String(number)}. ${name[language]}`;
    if (stage === 'orders') return [{ heading, ...callForOrders(campaign, language) }];
    const lines = linesOf(told.filter((event) => event.rule === rule));
    return lines.length > 0 ? [{ heading, kind: 'list', lines }] : [];
  });
  const title = {
    heading: [settings.name, say(texts.turnTitle(world), language)].filter(Boolean).join(' · '),
    lines: linesOf(told.filter((event) => !phases.some(({ rule }) => rule === event.rule))),
  };
  return partsOf([title, ...sections], style);
}
