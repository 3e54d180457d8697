/** A player's post, from the text that the GM pastes to the rows of Orders. */
import { orders, typedLine, type OrderRow } from '../../engine/desk/orders';
import { understood } from '../../engine/orders/carry-out';
import type { Item } from '../../engine/orders/docket';
import type { Prospect } from '../../engine/orders/forecast';
import { lineOf, Rejection } from '../../engine/orders/order';
import { readPost, type PostLine } from '../../engine/orders/post/read';
import { OrderReader } from '../../engine/orders/reading';
import { rowOf } from '../../engine/tables/table';
import { joined, say, type Language } from '../../engine/text/language';
import { worldOf, type World } from '../../engine/world';
import { linesInPlay } from '../../workbook/sheet';
import type { Campaign } from '../campaign';
import { withOrders } from '../game';
import type { Paste, PastedLine, PasteReading } from '../protocol';
import { Refusal } from '../refusal';
import { editRows } from './edit';
import { asKnownTo, costOf, prospectsIn, type Prospects } from './prospects';
import { replyTo } from './reply';
import { replaceable, senderOf, type Sender } from './sender';
import * as texts from './texts';

interface Delivery {
  readonly mode: Paste['mode'];
  readonly world: World;
  readonly sender: Sender;
  readonly lines: readonly PostLine[];
  /** A new row for each line that is an order. */
  readonly rows: ReadonlyMap<PostLine, OrderRow>;
  readonly existing: readonly OrderRow[];
}

export function readPaste(campaign: Campaign, paste: Paste): PasteReading {
  return readingOf(campaign, deliveryOf(campaign, paste));
}

/** `campaign` must have been read under the lock. */
export function filePaste(
  campaign: Campaign,
  paste: Paste & { readonly turn: number },
): PasteReading {
  const delivery = deliveryOf(campaign, paste);
  const { world, rows, existing, mode } = delivery;
  if (paste.turn !== world.turn)
    throw new Refusal(texts.turnHasPassed({ read: paste.turn, turn: world.turn }));
  if (rows.size === 0) throw new Refusal(texts.nothingToFile);
  if (mode === 'add' && isFiled(delivery)) throw new Refusal(texts.alreadyFiled);
  if (mode === 'replace') demandTheirRowsReadable(campaign, delivery);

  // Nothing after the write may fail, or the GM would be told that nothing was changed.
  const reading = readingOf(campaign, delivery);
  if (isFiled(delivery) && existing.length === rows.size) return reading;
  editRows(campaign, orders, {
    removed: mode === 'replace' ? existing : [],
    added: [...rows.values()],
  });
  return reading;
}

function deliveryOf(campaign: Campaign, { from, text, mode }: Paste): Delivery {
  const sender = senderOf(campaign, from);
  const world = worldOf(campaign.position, campaign.rulebooks);
  const lines = readPost(world, sender.name, text);
  if (lines instanceof Rejection) throw new Refusal(lines.reason);
  const rows = lines
    .filter(({ kind }) => kind === 'order')
    .map((line) => [line, rowOf(orders, { from: sender.name, order: line.text })] as const);
  return { mode, world, sender, lines, rows: new Map(rows), existing: replaceable(world, sender) };
}

/** The sender's rows already hold these very lines, one after another. */
function isFiled({ rows, existing }: Delivery): boolean {
  const listed = (some: readonly OrderRow[]) => `\n${some.map(typedLine).join('\n')}\n`;
  return rows.size > 0 && listed(existing).includes(listed([...rows.values()]));
}

/** With its Status or its Turn unreadable, there is no telling whether a row should go. */
function demandTheirRowsReadable(
  { sheets, troubles }: Campaign,
  { world, sender }: Delivery,
): void {
  const sheet = sheets.get(orders);
  const reader = new OrderReader(world);
  const unreadable = (sheet ? linesInPlay(sheet) : []).filter(({ sound }) => !sound);
  const sides = unreadable.flatMap(({ values: { from } }) =>
    typeof from === 'string' ? reader.sender(from).sides : [],
  );
  if (sides.some((side) => sender.sides.includes(side))) {
    throw new Refusal(
      texts.cannotReplace,
      troubles.filter(({ tab }) => tab === sheet?.tab.title),
    );
  }
}

function readingOf(campaign: Campaign, delivery: Delivery): PasteReading {
  const { position, language } = campaign;
  const { mode, world, sender, lines, rows, existing } = delivery;
  const filed = withOrders(position, mode === 'replace' ? existing : [], [...rows.values()]);
  const all = prospectsIn(campaign, filed);
  const known = sender.isGm ? all : prospectsIn(campaign, asKnownTo(sender, campaign, filed));
  const repeats = repeatsIn(all);

  const warnings = [
    ...(all.rehearsed ? [] : [texts.notRehearsed]),
    ...(mode === 'add' && isFiled(delivery) ? [texts.alreadyFiled] : []),
  ];
  return {
    turn: world.turn,
    lines: lines.map((line) => {
      const row = rows.get(line);
      const prospect = row && all.byRow.get(row);
      return prospect
        ? orderLine(prospect, repeats.has(prospect.item), language)
        : otherLine(line, language);
    }),
    existing: existing.map(typedLine),
    reply: replyTo(sender, {
      ...{ turn: world.turn, lines },
      prospects: [...rows.values()].flatMap((row) => known.byRow.get(row) ?? []),
      earlier: existing.length ? mode : undefined,
    }),
    warning: warnings.length ? say(joined(warnings, ' '), language) : undefined,
  };
}

/** The orders that a row above already gives. A standing order that was cancelled does not count. */
function repeatsIn({ byRow }: Prospects): Set<Item> {
  const seen = new Set<string>();
  const items = [...byRow.values()].map(({ item }) => item);
  return new Set(
    items.filter(({ intent, sides, state }) => {
      if (!intent || state === 'noted') return false;
      const key = JSON.stringify([sides, say(lineOf(intent), 'en')]);
      return seen.has(key) || !seen.add(key);
    }),
  );
}

function orderLine(
  { item, postings, byDice }: Prospect,
  repeated: boolean,
  language: Language,
): PastedLine {
  const unsure = byDice.acceptance || byDice.postings;
  const rejected = item.state === 'rejected' && !byDice.acceptance;
  const remarks = [
    ...(item.outcome && item.state !== 'done' && !byDice.acceptance ? [item.outcome] : []),
    ...(unsure || byDice.outcome ? [texts.dependsOnDice] : []),
    ...(item.warning ? [item.warning] : []),
    ...(repeated ? [texts.repeated] : []),
  ];
  return {
    typed: item.typed,
    state: rejected ? 'rejected' : 'understood',
    understood: say(understood(item), language),
    remark: say(joined(remarks, ' '), language),
    cost: unsure ? '' : say(costOf(postings, item.sides), language),
  };
}

function otherLine(line: PostLine, language: Language): PastedLine {
  return {
    typed: line.text,
    state: line.kind === 'aside' ? 'skipped' : 'unreadable',
    understood: '',
    remark: line.kind === 'order' ? '' : say(line.reason, language),
    cost: '',
  };
}
