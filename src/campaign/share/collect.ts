/** Bringing the orders in from the players' files. It can be cut short anywhere, and run again. */
import { addUp } from '../../engine/collections';
import { orders } from '../../engine/desk/orders';
import { OrderReader } from '../../engine/orders/reading';
import type { Text } from '../../engine/text/language';
import { worldOf } from '../../engine/world';
import { demandStarted, openCampaign, type Campaign } from '../campaign';
import { editRows } from '../desk/edit';
import { withOrders } from '../game';
import type { Platform } from '../platform';
import type { Headway } from '../protocol';
import { Refusal } from '../refusal';
import { answerTo, lateReplies } from './answer';
import { headwayOf, named } from './headway';
import { merge } from './merge';
import { demandTime, inTime, LAST_START_MS, livingFile, mishapIn } from './patience';
import { patient, Spoilt } from './patience';
import { Register, type Collected, type PlayerFile } from './register';
import { seatsIn, type Seat } from './seats';
import { replying, slipIn, turnOf, type Slip } from './slip';
import * as texts from './texts';

const FILES_A_WRITE = 20;
/** Orders that have been read are still answered for a minute after the last file is begun. */
const LAST_REPLY_MS = LAST_START_MS + 60_000;
/** What was read longer ago than this is read again, rather than passed for the latest. */
const FRESH_MS = 15 * 60_000;

type Holder = Seat & { readonly file: PlayerFile & { readonly id: string } };

export interface Collection extends Headway {
  /** The players who have ticked their box for this turn. */
  readonly done: readonly string[];
}

export function hasPlayerFiles(platform: Platform): boolean {
  return new Register(platform).state.hasPlayerFiles;
}

/** Call it under the lock. No file is begun once the execution is `until` milliseconds old. */
export function collect(hasty: Platform, { until = LAST_START_MS } = {}): Collection {
  const platform = patient(hasty);
  const register = new Register(platform);
  if (!register.state.hasPlayerFiles) throw new Refusal(texts.noPlayerFiles);
  const campaign = openCampaign(platform);
  demandStarted(campaign);
  const { turn } = campaign.position;
  const last = register.state.collecting;
  const goesOn = !last.finished && isFresh(platform, register, turn);
  const round = goesOn ? last : { number: last.number + 1, turn, began: platform.now() };
  register.update({ collecting: { ...round, finished: false } });

  const isDue = ({ file }: Holder) => file.collected?.round !== round.number;
  const due = holdersIn(campaign, register).filter(isDue);
  const finished = inTime(() => {
    while (due.length > 0) {
      demandTime(platform, until);
      const read = new Map<number, Slip[]>();
      const batch = due.splice(0, FILES_A_WRITE);
      const isWhole = inTime(() => {
        for (const holder of batch) {
          demandTime(platform, until);
          read.set(holder.file.slot, slipsOf(campaign, register, holder));
        }
      });
      // Read again, as the GM may have been typing in Orders all this while.
      bringIn(openCampaign(platform), register, read);
      if (!isWhole) due.unshift(...batch.slice(read.size));
    }
  });
  register.update({ collecting: { ...round, finished } });
  return accountOf(campaign, register, finished);
}

/** For the confirmation of a turn. It opens no file. */
export function uncollected({ platform, position }: Campaign): Text[] {
  const register = new Register(platform);
  const { hasPlayerFiles: isOn, collecting } = register.state;
  if (!isOn || (collecting.finished && isFresh(platform, register, position.turn))) return [];
  return [collecting.turn === position.turn ? texts.collectedLongAgo : texts.notCollected];
}

function isFresh(platform: Platform, { state: { collecting } }: Register, turn: number): boolean {
  const age = Date.parse(platform.now()) - Date.parse(collecting.began);
  return collecting.turn === turn && age < FRESH_MS;
}

function holdersIn({ position, rulebooks }: Campaign, register: Register): Holder[] {
  return seatsIn(worldOf(position, rulebooks), register.files).filter(
    (seat): seat is Holder => seat.file?.id !== undefined && !!seat.file.delivered,
  );
}

const nothingIn = ({ state: { collecting } }: Register): Collected => ({
  ...{ round: collecting.number, turn: collecting.turn },
  ...{ orders: 0, done: false, late: 0, refused: 0 },
});

/** None, if the file fails. That is noted, and its orders stay as they were last collected. */
function slipsOf(campaign: Campaign, register: Register, { file }: Holder): Slip[] {
  const { platform, position } = campaign;
  let slips: Slip[] = [];
  const mishap = mishapIn(platform, () => {
    const book = livingFile(platform, file.id);
    const tabs = book.tabs().filter((tab) => (turnOf(tab) ?? Infinity) <= position.turn);
    const found = book.read(tabs.map((tab) => ({ tab }))).flatMap((grid) => slipIn(grid) ?? []);
    if (!found.some(({ turn }) => turn === position.turn)) throw new Spoilt('mangled');
    slips = found;
  });
  if (mishap) {
    const cause = failureToPublish(campaign, file) ?? mishap;
    register.updateFile(file, { mishap: cause, collected: nothingIn(register) });
  }
  return slips;
}

/** One write to Orders for all these files, then one to each file that has replies to be changed. */
function bringIn(campaign: Campaign, register: Register, read: ReadonlyMap<number, Slip[]>): void {
  const { platform, position, rulebooks } = campaign;
  const world = worldOf(position, rulebooks);
  const reader = new OrderReader(world);
  const deliveries = holdersIn(campaign, register).flatMap((holder) => {
    const slips = read.get(holder.file.slot) ?? [];
    const slip = slips.find(({ turn }) => turn === world.turn);
    if (!slip) return [];
    const merger = merge(world, reader, holder, slip, holder.file.taken[world.turn] ?? []);
    return { holder, slip, merger, past: slips.filter((each) => each !== slip) };
  });
  const removed = deliveries.flatMap(({ merger }) => merger.removed);
  const added = deliveries.flatMap(({ merger }) => merger.added);
  if (removed.length + added.length > 0) editRows(campaign, orders, { removed, added });
  for (const { holder, merger } of deliveries) {
    register.updateFile(holder.file, {
      taken: { ...holder.file.taken, [world.turn]: merger.taken },
    });
  }

  const filed = withOrders(position, removed, added);
  for (const { holder, slip, merger, past } of deliveries) {
    demandTime(platform, LAST_REPLY_MS);
    const late = past.map(
      (each) => [each, lateReplies(holder, each, holder.file.taken[each.turn])] as const,
    );
    const answer = answerTo(campaign, filed, holder, slip, merger);
    // A slip that was made anew may have the same lines, but has no replies.
    const isAnswered =
      answer.print === holder.file.collected?.answered &&
      slip.lines.every(({ row }) => slip.replies.get(row));
    const collected = {
      ...nothingIn(register),
      orders: slip.lines.length - merger.refusals.size,
      done: slip.done,
      late: late.reduce((sum, [, { size }]) => sum + size, 0),
      refused: merger.refusals.size,
    };
    const mishap = mishapIn(platform, () => {
      const requests = [
        ...(isAnswered ? [] : replying(slip, answer.replies())),
        ...late.flatMap(([each, replies]) => replying(each, replies, false)),
      ];
      if (requests.length > 0) platform.file(holder.file.id).write(requests);
    });
    register.updateFile(holder.file, {
      collected: { ...collected, answered: mishap ? undefined : answer.print },
      mishap: mishap ?? failureToPublish(campaign, holder.file),
    });
  }
}

/** It explains a slip that is missing, and a collection that goes well does not mend it. */
function failureToPublish({ head }: Campaign, { revision, mishap }: PlayerFile) {
  return revision !== head.revision && mishap?.kind === 'refused' ? mishap : undefined;
}

function accountOf(campaign: Campaign, register: Register, finished: boolean): Collection {
  const holders = holdersIn(campaign, register);
  const reached = holders.flatMap(({ player, file: { collected, mishap } }) =>
    collected?.round === register.state.collecting.number ? { player, mishap, ...collected } : [],
  );
  const done = reached.filter((each) => each.done).map(({ player }) => player);
  const notDone = reached.filter((each) => !each.done && !each.mishap).map(({ player }) => player);
  const notes = [
    ...reached.flatMap(({ player, late, refused }) => [
      ...(late ? [named(player, texts.lateLines({ n: late }))] : []),
      ...(refused ? [named(player, texts.refusedLines({ n: refused }))] : []),
    ]),
    ...(notDone.length ? [texts.notDone({ players: notDone.join(', ') })] : []),
  ];
  const n = addUp(reached, (each) => each.orders);
  const all = holders.length;
  const account = {
    title: texts.collected({ n, done: done.length, all }),
    failed: reached.flatMap(({ player, mishap }) => (mishap ? [[player, mishap] as const] : [])),
    notes,
    unfinished: finished ? undefined : texts.collectedSoFar({ n: reached.length, all }),
  };
  return { ...headwayOf(account, campaign.language), done };
}
