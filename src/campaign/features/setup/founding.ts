/** The sides, players and orders with which a game begins. */
import { orders } from '../../../engine/common/orders';
import { players } from '../../../engine/common/players';
import { lineOf } from '../../../engine/orders/order';
import type { Rulebook } from '../../../engine/rulebook';
import type { Founding } from '../../../engine/rulebook/setup';
import { linksOf } from '../../../engine/rulebook/links';
import { keyOf, rowOf, type RowOf, type Table } from '../../../engine/tables/table';
import { say } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { unknownColumnsIn } from '../../../workbook/lookalikes';
import { autopilotName } from '../../actions/roster/seats';
import { inputsOf, lastResult, type Campaign } from '../../storage/campaign';
import { history } from '../../storage/tables/history';
import type { Additions } from './establish';
import * as texts from './texts';

function sidesIn(campaign: Campaign, { sides }: Rulebook): string[] {
  return (inputsOf(campaign)[sides.id] ?? []).flatMap((row) => keyOf(sides, row));
}

/** A rulebook that has sides, be it on a deleted tab, is being played and is left as it is. */
function unplayed(campaign: Campaign, rulebooks: readonly Rulebook[]): Rulebook[] {
  const { platform, grids, head, sheets } = campaign;
  const allThere = rulebooks.every(({ sides }) => sheets.has(sides));
  const remembered = allThere ? {} : lastResult(platform, grids.get(history), head);
  const tables = { ...remembered, ...inputsOf(campaign) };
  return rulebooks.filter(({ sides }) => !tables[sides.id]?.length);
}

/** Each player gets a side in each rulebook: under their own name while that is free. */
export function forPlayers(
  campaign: Campaign,
  rulebooks: readonly Rulebook[],
  names: readonly string[],
  founding: Founding,
): Additions {
  const taken = new Set(campaign.rulebooks.flatMap((each) => sidesIn(campaign, each)).map(fold));
  const starts = unplayed(campaign, rulebooks).map((rulebook) => {
    const seats = names.map((player) => {
      const side = freeName(player, rulebook.name[founding.language], taken);
      taken.add(fold(side));
      return { player, side };
    });
    return {
      seats,
      tables: rulebook.setup.start(
        seats.map(({ side }) => side),
        founding,
      ),
    };
  });
  return {
    tables: starts.flatMap(({ tables }) => tables),
    players: starts.flatMap(({ seats }) => seats),
    orders: [],
  };
}

export function forImport(campaign: Campaign, founding: Founding): Additions {
  const tables = campaign.rulebooks.flatMap(
    (rulebook) => rulebook.setup.complete?.(sidesIn(campaign, rulebook), founding) ?? [],
  );
  const bare = campaign.rulebooks.flatMap((rulebook) =>
    rulebook.tables.flatMap((table) => {
      const sheet = campaign.sheets.get(table);
      if (table.gmLayout || sheet?.header.columns.size !== 1 || unknownColumnsIn(sheet).length > 0)
        return [];
      return { table, rows: startingRows(campaign, rulebook, table, founding) };
    }),
  );
  return { tables, players: [], orders: [], bare };
}

function startingRows(campaign: Campaign, rulebook: Rulebook, table: Table, founding: Founding) {
  if (table.id !== rulebook.sides.id) return table.printed?.(founding.language) ?? [];
  // Where a name is enough, a side starts with nothing, as it does beside any other column.
  const needsMore = Object.values(table.columns).filter(({ kind }) => kind.blank === undefined);
  if (needsMore.length < 2) return [];
  const start = rulebook.setup.start(sidesIn(campaign, rulebook), founding);
  return start.find((each) => each.table.id === table.id)?.rows ?? [];
}

function freeName(player: string, rulebook: string, taken: ReadonlySet<string>): string {
  let name = player;
  for (let attempt = 1; taken.has(fold(name)); attempt++) {
    name = `${player} (${rulebook}${attempt > 1 ? ` ${attempt}` : ''})`;
  }
  return name;
}

export function forDemo(
  campaign: Campaign,
  rulebooks: readonly Rulebook[],
  founding: Founding,
  scale?: number,
): Additions {
  const { language } = founding;
  const demos = unplayed(campaign, rulebooks).map((rulebook) => {
    const demo = rulebook.setup.demo(founding, scale);
    const rows = demo.tables.find(({ table }) => table.id === rulebook.sides.id)?.rows ?? [];
    return { ...demo, sides: rows.flatMap((row) => keyOf(rulebook.sides, row)) };
  });
  const apart = {
    tables: demos.flatMap(({ tables }) => tables),
    orders: demos.flatMap((demo) => demo.orders),
  };
  const world = linksOf(rulebooks)?.demo(apart, founding) ?? apart;
  return {
    tables: world.tables,
    players: demos.flatMap(({ sides, onAutopilot = [] }) => [
      ...sides
        .filter((side) => !onAutopilot.includes(side))
        .map((side, index) => ({
          side,
          player: say(texts.demoPlayer({ n: String(index + 1) }), language),
        })),
      ...onAutopilot.map((side) => ({ side, player: autopilotName[language], autopilot: true })),
    ]),
    orders: world.orders.map(([from, intent]) =>
      rowOf(orders, { from, order: say(lineOf(intent), language) }),
    ),
  };
}

/** For tables that the GM brings: a player for each side that has none, named after it. Those of `before` are left as they are. */
export function playersForSides(campaign: Campaign, before?: Campaign): Additions['players'] {
  const rows = (inputsOf(campaign)[players.id] ?? []) as Partial<RowOf<typeof players>>[];
  const earlier = before?.rulebooks.flatMap((rulebook) => sidesIn(before, rulebook)) ?? [];
  const played = new Set([...earlier, ...rows.flatMap(({ sides = [] }) => sides)]);
  return campaign.rulebooks
    .flatMap((rulebook) => sidesIn(campaign, rulebook))
    .filter((side) => side && !played.has(side) && played.add(side))
    .map((side) => ({ player: side, side }));
}
