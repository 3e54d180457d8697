/** A player's departure, with or without a successor. */
import { COMMON_TABLES } from '../../../engine/common';
import { lastOrders, orders, typedLine, type OrderRow } from '../../../engine/common/orders';
import { players } from '../../../engine/common/players';
import { OrderReader, type OrderReading } from '../../../engine/orders/reading';
import { resolveSteps } from '../../../engine/play/resolve';
import type { Tables } from '../../../engine/tables/store';
import { hasTable, ownerOf, type AnyRow, type Table } from '../../../engine/tables/table';
import type { Outcome, Turn } from '../../../engine/turn/turn';
import type { Campaign } from '../../storage/campaign';
import { notice } from '../../storage/history/log';
import { tablesOf } from '../../storage/rulebooks';
import { demandFreeForPlayer, playerNamed, refuse, wellFormed } from './naming';
import { announce, playersIn, rosterDice, rowsOf, RULE, worldWith } from './plan';
import type { RosterRequest, RosterPlan } from './plan';
import { autopilotName, isAutopilot, seated } from './seats';
import { withSendersKept } from './senders';
import * as texts from './texts';

/** The newcomer gets a row of their own, so nothing that was said of the old player sticks to them. */
export function replacePlayer(
  campaign: Campaign,
  asked: RosterRequest<'replacePlayer'>,
): RosterPlan {
  const { tables } = campaign.position;
  const world = worldWith(campaign);
  const { player, sides } = world.get(players, playerNamed(world, asked.player));
  const typed = wellFormed(world, asked.by);
  const [known] = world.names(players).named(typed);
  const by = known ?? typed;
  if (by === player) refuse(texts.replacesThemself({ player }));
  if (known === undefined) demandFreeForPlayer(world, by, sides);

  const staying = playersIn(tables).filter((row) => row.player !== player);
  const seats = seated(staying, { player: by, sides });
  return {
    title: texts.replaceTitle({ player, by }),
    tables: withSendersKept(campaign, { ...tables, [players.id]: seats }),
    events: [announce(texts.replaces({ player, by }))],
    notes: [
      ...(sides.length ? [texts.willSeeSecrets({ player: by, sides: sides.join(', ') })] : []),
      texts.notInherited({ player }),
    ],
    names: known === undefined ? [{ of: 'player', from: null, to: by }] : [],
  };
}

export function retirePlayer(campaign: Campaign, asked: RosterRequest<'retirePlayer'>): RosterPlan {
  const { position, language } = campaign;
  const world = worldWith(campaign);
  const { player, sides: all } = world.get(players, playerNamed(world, asked.player));
  const staying = playersIn(position.tables).filter((row) => row.player !== player);
  const sides = all.filter((side) => !staying.some((row) => row.sides.includes(side)));
  const fate = sides.length ? asked.sides : 'gm';

  const caretaker = staying.find(isAutopilot)?.player ?? autopilotName[language];
  if (fate === 'autopilot' && staying.some((row) => row.player === caretaker && !row.autopilot)) {
    refuse(texts.takenByPlayer({ name: caretaker }));
  }
  const seats =
    fate === 'autopilot' ? seated(staying, { player: caretaker, sides, autopilot: true }) : staying;

  // A side with any order of its own is not flown by the autopilot.
  const lapses = ({ status, turn }: OrderRow, { frames }: OrderReading) =>
    status === 'standing' || frames.has('standing') || (turn ?? 0) > position.turn;
  const reader = new OrderReader(world);
  const queue = rowsOf(position.tables, orders).filter((row) => {
    const reading = reader.read(row.from, typedLine(row));
    const theirs = reading.sides.length > 0 && reading.sides.every((side) => sides.includes(side));
    return !theirs || fate === 'gm' || (fate === 'autopilot' && !lapses(row, reading));
  });
  const dropped = rowsOf(position.tables, orders).length - queue.length;

  const tables = withSendersKept(campaign, {
    ...position.tables,
    [players.id]: seats,
    [orders.id]: queue,
  });
  const leaving = fate === 'leave' ? leave(campaign, tables, sides) : undefined;
  return {
    ...(leaving ?? { tables }),
    title: texts.retireTitle({ player }),
    events: [
      announce(texts.retires({ player })),
      ...(sides.length ? [announce(texts.fates[fate]({ sides: sides.join(', ') }))] : []),
      ...(leaving?.events ?? []),
      ...(dropped ? [notice('roster', texts.ordersDropped({ n: dropped }))] : []),
    ],
  };
}

function leave(campaign: Campaign, tables: Tables, sides: readonly string[]): Outcome {
  const { position, rulebooks } = campaign;
  const world = worldWith(campaign);
  const steps = sides.map((side) => {
    const rulebook = world.rulebookOf(side);
    const step = (turn: Turn) => {
      if (!rulebook?.setup.leave) refuse(texts.cannotLeave({ side }));
      rulebook.setup.leave(turn, { side, cause: { rule: RULE, working: texts.leftPlay } });
    };
    return [rulebook?.id ?? '', step] as const;
  });
  const outcome = resolveSteps({ ...position, tables }, rulebooks, rosterDice(campaign), steps);

  const after = worldWith(campaign, outcome.tables);
  const removed: unknown[] = sides.filter((side) => !after.rulebookOf(side));
  const isTheirs = (table: Table, row: AnyRow) =>
    table.id === lastOrders.id
      ? sides.includes(ownerOf(table, row) ?? '')
      : Object.entries(table.columns).some(
          ([name, { kind }]) =>
            (kind.refers === 'side' || name === table.owner) && removed.includes(row[name]),
        );
  const swept = tablesOf(campaign)
    .filter((table) => (hasTable(COMMON_TABLES, table) || table.output) && outcome.tables[table.id])
    .map((table) => {
      const rows = rowsOf(outcome.tables, table).filter((row) => !isTheirs(table, row));
      return [table.id, rows] as const;
    });
  return { ...outcome, tables: { ...outcome.tables, ...Object.fromEntries(swept) } };
}
