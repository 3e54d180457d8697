/** Bringing every shared file up to date. It can be cut short anywhere, and run again. */
import { orders } from '../../../engine/common/orders';
import { hashOf } from '../../../engine/dice/hash';
import { say, type Text } from '../../../engine/text/language';
import { worldOf } from '../../../engine/world';
import type { Trouble } from '../../../workbook/trouble';
import type { Platform, SharedFile } from '../../platform';
import type { ShareProgress } from '../../protocol';
import { Refusal } from '../../refusal';
import {
  demandStarted,
  inputsOf,
  openCampaign,
  troublesIn,
  type Campaign,
} from '../../storage/campaign';
import { fingerprintsOf } from '../../storage/history/fingerprints';
import { Register, type PlayerFile, type PublishedFile } from '../../storage/sharing/register';
import { leftOpen, setLink, shutBoard, shutPlayerFile } from './access';
import { writeBoard } from './board';
import { isInBin, mishapIn, UnusableFile, stepwise, Stopped } from './mishaps';
import { noteNews } from './news';
import { keepOpenGame } from './open-game';
import { writePlayerFile } from './player-file';
import { named, progressOf, whyNoFile, type Failed } from './progress';
import { demandTime, inTime, rateLimited } from './rate-limit';
import { acceptSides, reassignment, tokenOf } from './reassigned';
import { storyOf, type Story } from './scene';
import { isAddress, seatsIn, type Seat } from './seats';
import * as texts from './texts';

interface Options {
  readonly afresh?: boolean;
  /** The token of a question that the GM has said yes to. */
  readonly confirm?: string | undefined;
}

/**
 * Call it under the lock. It writes the files that do not show the campaign as it stands, and with
 * `afresh` all of them, unless an earlier call is still to be finished.
 */
export function publish(hasty: Platform, { afresh = false, confirm }: Options = {}): ShareProgress {
  const platform = rateLimited(hasty);
  const register = new Register(platform);
  if (!register.isInUse) throw new Refusal(texts.nothingShared);
  const { number, finished: wasFinished } = register.state.publishing;
  const round = afresh && wasFinished ? number + 1 : number;

  return stepwise(platform, texts.sharingStopped, () => {
    if (wasFinished) retryFailures(register);
    register.update({ publishing: { number: round, finished: false } });
    const campaign = openCampaign(platform);
    demandStarted(campaign);
    const { automatic = 'never' } = campaign.settings;
    if (automatic !== 'never' && register.state.hasPlayerFiles) noteNews(platform, register);
    const job = new Publishing(campaign, register);
    const finished = inTime(() => {
      job.shutOut();
      job.holdBack(confirm);
      job.write();
    });
    register.update({ publishing: { number: round, finished } });
    return job.progress(finished);
  });
}

/** Whether some file was not reached, or failed in a way that trying again may mend. */
export function isPublishingUnfinished(campaign: Campaign): boolean {
  const { platform, position, rulebooks, head } = campaign;
  const register = new Register(platform);
  if (!register.isInUse) return false;
  const { publishing, board } = register.state;
  // An execution that was killed just after its action never began to publish.
  const mayMend = ({ mishap, open, revision }: PublishedFile) =>
    mishap ? ['refused', 'mangled'].includes(mishap.kind) : !!open && revision !== head.revision;
  const seats = seatsIn(worldOf(position, rulebooks), register.files);
  return (
    !publishing.finished ||
    [board, ...register.files].some(mayMend) ||
    leftOpen(platform, register, seats).some(({ published }) => !published.mishap)
  );
}

/** Not while a round is unfinished, or a few slow failures could keep it from ever ending. */
function retryFailures(register: Register): void {
  if (register.state.board.mishap) register.updateBoard({ printing: undefined });
  for (const file of register.files.filter(({ mishap }) => mishap)) {
    register.updateFile(file, { printing: undefined });
  }
}

class Publishing {
  private readonly platform: Platform;
  private seats: readonly Seat[] = [];
  /** Stands for all that the files are to show, but the waiting orders, which collecting changes. */
  private readonly printing: string;
  private story: Story | undefined;
  private readonly troubles: readonly Trouble[];
  private uninvited: Failed = [];
  private readonly remarks: Text[] = [];
  private held: readonly Seat[] = [];
  private readonly lockedOut: string[] = [];

  constructor(
    private readonly campaign: Campaign,
    private readonly register: Register,
  ) {
    const { hasBoard, hasPlayerFiles, publishing } = register.state;
    this.platform = campaign.platform;
    this.troubles = hasBoard || hasPlayerFiles ? troublesIn(campaign) : [];
    const tables = fingerprintsOf({ ...inputsOf(campaign), [orders.id]: [] });
    const shown = [publishing.number, hasBoard, campaign.head.stamp, tables];
    this.printing = hashOf(JSON.stringify(shown)).slice(0, 12);
  }

  /** It comes first, so that whoever has left never sees the news of it. */
  shutOut(): void {
    const { register, platform } = this;
    const { hasBoard, board } = register.state;
    if (!hasBoard && board.open && !shutBoard(platform, register)) {
      this.remarks.push(texts.boardClosed);
    }
    this.uninvited = [...keepOpenGame(this.campaign, register)];
    if (register.state.hasPlayerFiles) this.seats = this.seated();
    for (const file of this.unseated().filter(({ open }) => open)) {
      demandTime(platform);
      if (shutPlayerFile(platform, register, file)?.kind === 'unlinkable') {
        this.remarks.push(named(file.player, texts.linkUnseen));
      }
      if (!register.latest(file).open) this.lockedOut.push(`${file.player} (${file.email})`);
    }
  }

  /** All are judged before any is written, as writing one changes what it is known to have shown. */
  holdBack(confirm: string | undefined): void {
    const { register } = this;
    if (confirm === tokenOf(this.seats)) {
      acceptSides(register, this.seats);
      this.seats = this.seats.map((seat) => ({
        ...seat,
        file: seat.file && register.latest(seat.file),
      }));
    }
    this.held = this.seats.filter((seat) => {
      const mishap = reassignment(seat, this.seats, register.files);
      if (mishap && seat.file) register.updateFile(seat.file, { mishap, printing: undefined });
      return mishap && seat.file;
    });
  }

  write(): void {
    this.demandSound();
    if (this.register.state.hasBoard) this.writeBoard();
    for (const seat of this.seats) {
      if (seat.file && !this.held.includes(seat)) this.writeFile(seat, seat.file);
    }
  }

  progress(finished: boolean): ShareProgress {
    const { register, campaign, printing } = this;
    const { hasBoard, board } = register.state;
    const seated = this.seats.flatMap(({ file, player }) =>
      file ? { ...register.latest(file), player } : [],
    );
    const leaving = this.unseated().filter(({ open }) => open);
    const publishedFiles = [
      ...(hasBoard || board.open ? [[texts.board[campaign.language], board] as const] : []),
      ...[...seated, ...leaving].map((file) => [file.player, file] as const),
    ];
    const failed = publishedFiles.flatMap(([name, { mishap }]) =>
      mishap ? [[name, mishap] as const] : [],
    );
    const reached = [...(hasBoard ? [board] : []), ...seated].filter(
      (published) => published.printing === printing,
    );
    const all = Number(hasBoard) + seated.length;
    const n = reached.filter(({ mishap }) => !mishap).length;
    const everyone = seatsIn(worldOf(campaign.position, campaign.rulebooks), register.files);
    const isShut = leftOpen(this.platform, register, everyone).length === 0;
    const success = all > 0 ? texts.published({ n }) : texts.accessUpdated;
    const notes = this.seats.flatMap((seat): Text[] => {
      const reason = whyNoFile(seat);
      return reason ? [named(seat.player, reason)] : [];
    });
    const lockedOut = this.lockedOut.length
      ? [texts.lockedOut({ players: this.lockedOut.join(', ') })]
      : [];
    const progress = progressOf(
      {
        title: isShut ? success : texts.notShutOut,
        failed: [...failed, ...this.uninvited],
        notes: [...this.remarks, ...lockedOut, ...notes],
        unfinished: finished ? undefined : texts.publishedSoFar({ n: reached.length, all }),
      },
      campaign.language,
    );
    return this.held.length > 0 ? { ...progress, question: this.question() } : progress;
  }

  private question() {
    const { language } = this.campaign;
    const lines = this.held.map(({ player, email, sides }) =>
      say(texts.wouldSee({ player, email, sides: sides.join(', ') }), language),
    );
    return {
      title: texts.sendAnyway[language],
      text: lines.join('\n'),
      token: tokenOf(this.seats),
    };
  }

  /** With a mistake in its tabs, a campaign cannot be trusted to say whose a secret is. */
  private demandSound(): void {
    const { troubles } = this;
    if (troubles.length) throw new Stopped(texts.problemsFirst({ n: troubles.length }), troubles);
  }

  private seated(): Seat[] {
    const { campaign, register } = this;
    this.demandSound();
    return seatsIn(worldOf(campaign.position, campaign.rulebooks), register.files).map((seat) =>
      seat.file || !isAddress(seat.email)
        ? seat
        : { ...seat, file: register.addFile(seat.player, seat.email) },
    );
  }

  private unseated(): PlayerFile[] {
    const seated = new Set(this.seats.map(({ file }) => file?.slot));
    return this.register.files.filter(({ slot }) => !seated.has(slot));
  }

  private writeBoard(): void {
    const { register, campaign } = this;
    this.reach(register.state.board, texts.board[campaign.language], {
      note: (changes) => {
        register.updateBoard(changes);
      },
      write: writeBoard,
      letIn: (file) => {
        setLink(campaign.platform, file, true);
      },
    });
  }

  private writeFile(seat: Seat, held: PlayerFile): void {
    const { register, platform } = this;
    const { player, email, sides } = seat;
    const former = this.unseated()
      .filter((file) => file.player === player || file.sides?.some((side) => sides.includes(side)))
      .reverse();
    this.reach(held, player, {
      note: (changes) => {
        register.updateFile(held, { ...changes, player });
      },
      write: (file, story) => {
        const n = writePlayerFile(file, story, register, { ...seat, file: held }, former);
        register.updateFile(held, { sides });
        if (held.revision === undefined && (held.isRemade ?? former.length > 0)) {
          this.remarks.push(named(player, texts.hasNewFile({ address: file.address })));
        }
        if (n > 0) this.remarks.push(named(player, texts.carriedOver({ n })));
      },
      letIn: (file) => {
        if (email !== platform.account()) file.grant(email, 'editor');
      },
    });
  }

  /** Readers are let in only once the tabs are protected. */
  private reach(published: PublishedFile, name: string, steps: Steps): void {
    const { platform, campaign, printing } = this;
    if (published.printing === printing) return;
    demandTime(platform);
    const story = (this.story ??= storyOf(campaign));
    const title = [campaign.settings.name, name].filter(Boolean).join(' · ');
    const mishap = mishapIn(platform, published, () => {
      const file = published.id ? platform.file(published.id) : platform.createFile(title);
      if (!published.id) steps.note({ id: file.id, owner: platform.account() });
      // It can be written to there, but nobody would see it.
      else if (isInBin(platform, file)) throw new UnusableFile('gone');
      steps.write(file, story);
      // Noted first, so that nobody is let in who would not be shut out again.
      steps.note({ revision: campaign.head.revision, open: true });
      if (published.delivered) return;
      steps.letIn(file);
      steps.note({ delivered: true });
    });
    steps.note({ printing, mishap });
  }
}

interface Steps {
  note(changes: Partial<PublishedFile>): void;
  write(file: SharedFile, story: Story): void;
  letIn(file: SharedFile): void;
}
