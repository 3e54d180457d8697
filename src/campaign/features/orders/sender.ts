import type { Viewer } from '../../../engine/audience';
import { orders, typedLine, type OrderRow } from '../../../engine/common/orders';
import { GM, gmName, players } from '../../../engine/common/players';
import { OrderReader } from '../../../engine/orders/reading';
import type { Language } from '../../../engine/text/language';
import { worldOf, type World } from '../../../engine/world';
import { Refusal } from '../../refusal';
import { demandStarted, type Campaign } from '../../storage/campaign';

export interface Sender extends Viewer {
  /** As it goes in From. */
  readonly name: string;
  readonly isGm: boolean;
  readonly language: Language;
}

export function senderOf(campaign: Campaign, from: string): Sender {
  demandStarted(campaign);
  const world = worldOf(campaign.position, campaign.rulebooks);
  const sender = senderIn(world, from);
  // The sender's own row may be one of those that could not be read.
  if (!sender) throw new Refusal(new OrderReader(world).unknown(from).reason, campaign.troubles);
  return sender;
}

export function senderIn(world: World, from: string): Sender | undefined {
  const { sides, player } = new OrderReader(world).sender(from);
  const [side] = sides;
  if (side === undefined) return undefined;

  const isGm = side === GM;
  const readers = player === undefined ? playersOf(world, side) : [world.get(players, player)];
  const [language, another] = new Set(readers.map((row) => row.language ?? world.language));
  return {
    name: isGm ? gmName[world.language] : (player ?? side),
    sides,
    player,
    isGm,
    language: language && !another ? language : world.language,
  };
}

/**
 * The rows that a new post takes the place of. A Status or another Turn shows that a row is not
 * just this turn's post. Of a side that players share, only the rows under this very name count.
 */
export function replaceable(world: World, sender: Sender): OrderRow[] {
  const reader = new OrderReader(world);
  const theirsAlone = (side: string) =>
    sender.sides.includes(side) && playersOf(world, side).length < 2;
  const isTheirs = (row: OrderRow) => {
    const signed = reader.sender(row.from);
    if ((signed.player ?? signed.sides[0]) === sender.name) return true;
    if (!signed.sides.some(theirsAlone)) return false;
    return reader.read(row.from, typedLine(row)).sides.every(theirsAlone);
  };
  return world
    .rows(orders)
    .filter(
      (row) => typedLine(row) && row.status === null && (row.turn ?? world.turn) === world.turn,
    )
    .filter(isTheirs);
}

/** What goes in From: the sender's name, unless that would not tell which of their sides is meant. */
export function signatureOf(reader: OrderReader, from: string, side: string, line: string): string {
  if (reader.sender(from).sides.length < 2) return from;
  const { sides, meaning } = reader.read(from, line);
  return !meaning || sides.join() === side ? from : side;
}

export function playersOf(world: World, side: string) {
  return world.rows(players).filter(({ sides }) => sides.includes(side));
}
