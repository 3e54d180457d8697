import { orders } from '../../../engine/common/orders';
import type { Place } from '../../../engine/problem';
import type { MenuCommand } from '../../../engine/rulebook/rules';
import type { Contender, Contest } from '../../../engine/rulebook/contests';
import { columnOf } from '../../../engine/tables/table';
import { say } from '../../../engine/text/language';
import type { World } from '../../../engine/world';
import type { Arena, Named, PostStyle, ShownContender, ShownContest } from '../../protocol';
import { troubleOf, type Campaign } from '../../storage/campaign';
import { demandUsable } from '../posts/posts';
import { partsOf, type PostSection } from '../posts/split';
import { cellText } from '../views/display';
import { entriesOnShow } from '../views/entries';
import { soundWorld } from '../views/present';
import { publicOf, Sight } from '../views/sight';

export function arenasOf(campaign: Campaign, style: PostStyle): Arena[] {
  demandUsable(style);
  const { language } = campaign;
  const world = soundWorld(campaign);
  return campaign.rulebooks.flatMap(({ id, name, rules: { contests } }) => {
    if (!contests) return [];
    const { round, prelude, finish } = contests;
    const story = lastPlayed(campaign, world, id, [
      round,
      // Its post is the first half of a round's.
      ...(prelude ? [{ ...prelude, name: round.name }] : []),
      ...(finish ? [finish] : []),
    ]);
    return {
      rulebook: { id, name: name[language] },
      round: named(campaign, round),
      ...(prelude && { prelude: named(campaign, prelude) }),
      ...(finish && { finish: named(campaign, finish) }),
      open: contests.open(world).map((each) => shownContest(campaign, each)),
      free: contests.free(world).map((each) => shownContender(campaign, each)),
      post: story ? partsOf([story], style) : [],
    };
  });
}

function named({ language }: Campaign, { id, name }: MenuCommand): Named {
  return { id, name: name[language] };
}

/** From History, so that it outlasts the page, and goes with an undo. */
function lastPlayed(
  campaign: Campaign,
  world: World,
  rulebook: string,
  menuCommands: readonly MenuCommand[],
): PostSection | undefined {
  const [last] = entriesOnShow(campaign)
    .flatMap((entry) =>
      menuCommands
        .filter(({ id }) => entry.errand?.rulebook === rulebook && entry.errand.id === id)
        .map(({ name }) => ({ entry, name })),
    )
    .slice(-1);
  if (!last) return undefined;
  const { events } = new Sight(publicOf(world), world, campaign).log(
    [last.entry],
    campaign.position.tables,
  );
  const lines = events.flatMap(({ section, text }) =>
    section === rulebook ? text[world.language] : [],
  );
  return { heading: last.name[world.language], kind: 'list', lines };
}

function cellAt(campaign: Campaign, place: Place): ShownContest['row'] {
  const { tab, cell } = troubleOf(campaign, { place, text: place.table.name });
  return { tab, cell };
}

function shownContest(
  campaign: Campaign,
  { title, state, place, sides, next }: Contest,
): ShownContest {
  const [first, second, ...others] = sides;
  const shown = (side: Contender) => shownContender(campaign, side);
  return {
    title: say(title, campaign.language),
    state: say(state, campaign.language),
    row: cellAt(campaign, place),
    sides: [shown(first), shown(second), ...others.map(shown)],
    ...(next && { next: next.map((command) => named(campaign, command)) }),
  };
}

function shownContender(campaign: Campaign, contender: Contender): ShownContender {
  const { language } = campaign;
  const { table, row, columns } = contender.commands;
  const waiting = (contender.orders ?? []).map((order) => ({
    text: say(order.text, language),
    ...cellAt(campaign, { table: orders, row: order.row, column: 'status' }),
  }));
  return {
    id: contender.id,
    name: say(contender.name, language),
    state: say(contender.state, language),
    commands: columns.map((column) => ({
      label: columnOf(table, column).header[language],
      value: cellText(table, row, column, language),
      ...cellAt(campaign, { table, row, column }),
    })),
    ...(waiting.length > 0 && { orders: waiting }),
  };
}
