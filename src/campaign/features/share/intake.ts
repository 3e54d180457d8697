/** Reading the players' order forms, filing what they say in Orders, and answering on them. */
import { addUp } from '../../../engine/collections';
import { orders } from '../../../engine/common/orders';
import { OrderReader } from '../../../engine/orders/reading';
import { worldOf, type Position } from '../../../engine/world';
import { editRows } from '../../actions/edit';
import { openCampaign, type Campaign } from '../../storage/campaign';
import { withOrders } from '../../storage/game';
import { between, type FiledLine } from '../../storage/sharing/filed-lines';
import type { Collected, PlayerFile, Register } from '../../storage/sharing/register';
import { answerTo, lateReplies } from './answer';
import { replying } from './form-replies';
import { merge, type MergedOrders } from './merge';
import { isInBin, mishapIn, UnusableFile } from './mishaps';
import { turnOf } from './order-form';
import { demandTime, inTime, LAST_START_MS } from './rate-limit';
import { formIn, type FilledForm } from './read-form';
import { reassignment } from './reassigned';
import { RenameHistory } from './renames';
import { seatsIn, type Seat } from './seats';

const FILES_A_WRITE = 20;
/** A file's whole record must fit in one property. */
const LONGEST_QUOTE = 300;
/** Orders that have been read are still answered for a minute after the last file is begun. */
const LAST_REPLY_MS = LAST_START_MS + 60_000;

type Holder = Seat & { readonly file: PlayerFile & { readonly id: string } };

interface Reading {
  readonly form: FilledForm;
  readonly past: readonly FilledForm[];
  readonly isBinned: boolean;
}

interface Delivery extends Reading {
  readonly holder: Holder;
  readonly merged: MergedOrders;
}

/** Those who may have been let into a file, and so may have written orders. */
export function holdersIn({ position, rulebooks }: Campaign, register: Register): Holder[] {
  return seatsIn(worldOf(position, rulebooks), register.files).filter(
    (seat): seat is Holder => seat.file?.id !== undefined && !!seat.file.open,
  );
}

export class Intake {
  /** By slot, the files that have been read and not yet filed. */
  private readings = new Map<number, Reading>();
  private readonly seats: readonly Seat[];

  /** Without a round, it is no part of a collection of all the files. */
  constructor(
    private readonly campaign: Campaign,
    private readonly register: Register,
    private readonly round = 0,
  ) {
    this.seats = seatsIn(worldOf(campaign.position, campaign.rulebooks), register.files);
  }

  /** Whether time sufficed. `work` calls `take`, which tells if that player's box is ticked. */
  run(work: (take: (holder: Holder) => boolean) => void): boolean {
    const isWhole = inTime(() => {
      work((holder) => this.take(holder));
    });
    const isFiled = inTime(() => {
      this.file();
    });
    return isWhole && isFiled;
  }

  /** If the file fails, that is noted, and its orders stay as they were last collected. */
  private take(holder: Holder): boolean {
    const { file } = holder;
    const { campaign, register, readings } = this;
    demandTime(campaign.platform);
    // Its lines would be filed for the other side, and the replies would tell of that side's means.
    const mishap =
      reassignment(holder, this.seats, register.files) ??
      mishapIn(campaign.platform, file, () => {
        readings.set(file.slot, this.read(file.id));
      });
    if (mishap) {
      register.updateFile(file, {
        mishap: mishap.kind === 'mangled' ? (failureToPublish(campaign, file) ?? mishap) : mishap,
        collected: { ...this.nothing(), unread: mishap.kind !== 'gone' },
        hasNews: mishap.kind === 'refused',
      });
    }
    if (readings.size >= FILES_A_WRITE) this.file();
    return readings.get(file.slot)?.form.done ?? false;
  }

  /** A file in the bin is lost to its player, but what they wrote before that still counts. */
  private read(id: string): Reading {
    const { platform, position } = this.campaign;
    const book = platform.file(id);
    const isBinned = isInBin(platform, book);
    const tabs = book.tabs().filter((tab) => (turnOf(tab) ?? Infinity) <= position.turn);
    const forms = book.read(tabs.map((tab) => ({ tab }))).flatMap((grid) => formIn(grid) ?? []);
    const form = forms.find(({ turn }) => turn === position.turn);
    if (!form) throw new UnusableFile(isBinned ? 'gone' : 'mangled');
    return { form, past: forms.filter((each) => each !== form), isBinned };
  }

  /** One write to Orders for all these files, then one to each that has replies to be changed. */
  private file(): void {
    const { register, readings } = this;
    if (readings.size === 0) return;
    this.readings = new Map();
    // Read again, as the GM may have been typing in Orders all this while.
    const campaign = openCampaign(this.campaign.platform);
    const { position, rulebooks, head } = campaign;
    const world = worldOf(position, rulebooks);
    const context = { world, reader: new OrderReader(world), renames: new RenameHistory(campaign) };
    const deliveries = holdersIn(campaign, register).flatMap((holder): Delivery[] => {
      const reading = readings.get(holder.file.slot);
      if (reading?.form.turn !== world.turn) return [];
      const merged = merge(context, holder, reading.form, holder.file.taken[world.turn]);
      return [{ ...reading, holder, merged }];
    });
    const record = ({ file }: Holder, takes: readonly FiledLine[], player: string | undefined) => {
      register.updateFile(file, {
        taken: { ...file.taken, [world.turn]: { takes, top: head.top, player } },
      });
    };

    const changing = deliveries.filter(({ merged }) => merged.removed.length + merged.added.length);
    const removed = changing.flatMap(({ merged }) => merged.removed);
    const added = changing.flatMap(({ merged }) => merged.added);
    for (const { holder, merged } of changing) {
      record(holder, between(merged.before, merged.after), holder.file.taken[world.turn]?.player);
    }
    if (changing.length > 0) editRows(campaign, orders, { removed, added });
    for (const { holder, merged } of deliveries) record(holder, merged.after, holder.player);

    const filed = withOrders(position, removed, added);
    for (const delivery of deliveries) this.answer(campaign, filed, delivery);
  }

  private answer(campaign: Campaign, filed: Position, delivery: Delivery): void {
    const { platform } = campaign;
    const { holder, form, past, merged, isBinned } = delivery;
    const { file } = holder;
    demandTime(platform, LAST_REPLY_MS);
    const late = past.map(
      (each) => [each, lateReplies(holder, each, file.taken[each.turn]?.takes)] as const,
    );
    const answer = answerTo(campaign, filed, holder, form, merged);
    // An order form that was made anew may have the same lines, but has no replies.
    const isAnswered =
      answer.print === file.collected?.answered &&
      form.lines.every(({ row }) => form.replies.get(row));
    const mishap = mishapIn(platform, file, () => {
      if (isBinned) throw new UnusableFile('gone');
      const requests = [
        ...(isAnswered ? [] : replying(form, answer.replies())),
        ...late.flatMap(([each, replies]) => replying(each, replies, false)),
      ];
      if (requests.length > 0) platform.file(file.id).write(requests);
    });
    // The hourly check may be the one to find it, so it is kept until the GM can have seen it.
    const wasDoubled = file.collected?.turn === form.turn && !!file.collected.doubled;
    this.register.updateFile(file, {
      collected: {
        ...this.nothing(),
        orders: form.lines.length - merged.refusals.size,
        done: form.done,
        late: addUp(late, ([, { size }]) => size),
        refused: merged.refusals.size,
        leftOut: quoted(merged.leftOut),
        doubled: merged.hasOthers && (merged.hasLostTrack || wasDoubled),
        answered: mishap ? undefined : answer.print,
      },
      mishap: mishap ?? failureToPublish(campaign, file),
      hasNews: mishap?.kind === 'refused',
    });
  }

  private nothing(): Collected {
    const { turn } = this.campaign.position;
    return { round: this.round, turn, orders: 0, done: false, late: 0, refused: 0 };
  }
}

function quoted(lines: readonly string[]): string | undefined {
  const all = lines.join('; ');
  return all.length > LONGEST_QUOTE ? `${all.slice(0, LONGEST_QUOTE)}…` : all || undefined;
}

/** It explains an order form that is missing, and a collection that goes well does not mend it. */
function failureToPublish({ head }: Campaign, { revision, delivered, mishap }: PlayerFile) {
  const isBehind = revision !== head.revision || !delivered;
  return isBehind && mishap?.kind === 'refused' ? mishap : undefined;
}
