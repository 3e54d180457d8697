/** One post or a whole thread, from the text that the GM pastes to the rows of Orders. */
import { orders, typedLine } from '../../../engine/common/orders';
import { OrderReader } from '../../../engine/orders/reading';
import { joined, say } from '../../../engine/text/language';
import { LONGEST_HTML, LONGEST_PAGE } from '../../../engine/thread/index';
import { linesInPlay } from '../../../workbook/sheet';
import { editTabs } from '../../actions/edit';
import type { Paste, PasteReading } from '../../protocol';
import { Refusal } from '../../refusal';
import type { Campaign } from '../../storage/campaign';
import { mostSupportedFirst } from '../orders/proposals';
import { asKnownTo, prospectsIn, type Prospects } from '../orders/prospects';
import { senderOf } from '../orders/sender';
import { looksLikeAnOrder } from './clauses';
import { filingOf, type Filing } from './filing';
import { linesOf } from './lines';
import { replyTo } from './reply';
import * as texts from './texts';

/** Before anything is read. */
export function demandWithinLimits({ text, html = '' }: Paste): void {
  if (text.length > LONGEST_PAGE) throw new Refusal(texts.tooLong({ most: LONGEST_PAGE }));
  if (html.length > LONGEST_HTML) throw new Refusal(texts.tooMuchHtml({ most: LONGEST_HTML }));
}

export function readPaste(campaign: Campaign, paste: Paste): PasteReading {
  return readingOf(filingOf(campaign, paste), paste);
}

/** `campaign` must have been read under the lock. */
export function filePaste(
  campaign: Campaign,
  paste: Paste & { readonly turn: number },
): PasteReading {
  const filing = filingOf(campaign, paste);
  const { turn } = filing.world;
  if (paste.turn !== turn) throw new Refusal(texts.turnHasPassed({ read: paste.turn, turn }));
  if (filing.idle) throw new Refusal(filing.idle);
  demandTheirRowsReadable(filing);

  // Nothing after the write may fail, or the GM would be told that nothing was changed.
  const reading = readingOf(filing, paste);
  if (!filing.isUnchanged) editTabs(filing.campaign, filing.edits);
  return reading;
}

/** With its Status or its Turn unreadable, there is no telling whether a row should be replaced. */
function demandTheirRowsReadable({ campaign, world, plan }: Filing): void {
  const sheet = campaign.sheets.get(orders);
  const reader = new OrderReader(world);
  const replacing = plan.deliveries.flatMap(({ mode, sender }) =>
    mode === 'replace' ? sender.sides : [],
  );
  const unreadable = (sheet ? linesInPlay(sheet) : []).filter(({ sound }) => !sound);
  const sides = unreadable.flatMap(({ values: { from } }) =>
    typeof from === 'string' ? reader.sender(from).sides : [],
  );
  if (sides.some((side) => replacing.includes(side))) {
    throw new Refusal(
      texts.cannotReplace,
      campaign.troubles.filter(({ tab }) => tab === sheet?.tab.title),
    );
  }
}

/** Two rehearsals, however many authors: one of everything, and one of what the reply may tell. */
function readingOf(filing: Filing, paste: Paste): PasteReading {
  const { campaign, world, plan, motions, after, idle } = filing;
  const { language } = world;
  const all = prospectsIn(campaign, after);
  const warnings = [
    ...(all.rehearsed ? [] : [texts.notRehearsed]),
    ...(idle === texts.alreadyFiled ? [idle] : []),
  ];
  const senders = plan.deliveries.map(({ sender, existing }) => ({
    name: sender.name,
    existing: existing.map(typedLine),
  }));
  return {
    turn: world.turn,
    lines: linesOf(world, plan.posts, all),
    existing: senders.flatMap(({ existing }) => existing),
    reply: replyIn(filing, paste, all),
    warning: warnings.length ? say(joined(warnings, ' '), language) : undefined,
    senders,
    strangers: strangersIn(filing),
    votes: mostSupportedFirst(motions).map(({ key, line, shared = '', rows }) => ({
      key,
      side: shared,
      line: say(line, language),
      supporters: rows.map(({ from }) => from),
    })),
    withdrawn: [...plan.withdrawn.values()].map((text) => say(text, language)),
    idle: idle && say(idle, language),
  };
}

function replyIn(
  { campaign, world, from, plan, after }: Filing,
  paste: Paste,
  all: Prospects,
): string {
  const asked = paste.replyTo === undefined ? from : senderOf(campaign, paste.replyTo);
  const sender = asked ?? plan.deliveries[0]?.sender;
  if (!sender) return '';
  const under = (names: readonly string[]) =>
    plan.deliveries.find((each) => names.includes(each.sender.name));
  // Votes with no name are under their side's.
  const delivery = under([sender.name]) ??
    (paste.replyTo ? undefined : under(sender.sides)) ?? {
      sender,
      mode: paste.mode,
      entries: [],
      existing: [],
    };
  const hasOrders = delivery.entries.some(({ row, filed }) => row ?? filed[0]);
  if (!hasOrders) return replyTo(delivery, world.turn, new Map());
  const known = sender.isGm ? all : prospectsIn(campaign, asKnownTo(sender, campaign, after));
  return replyTo(delivery, world.turn, known.byRow);
}

/** Someone who has only chatted is not worth a question. */
function strangersIn({ plan }: Filing): PasteReading['strangers'] {
  const strangers = plan.posts.flatMap(({ post: { author, isStranger, sender }, entries }) =>
    isStranger && author !== undefined && entries.some(looksLikeAnOrder)
      ? [[author, { author, sender: sender?.name }] as const]
      : [],
  );
  return [...new Map(strangers).values()];
}
