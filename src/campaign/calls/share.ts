import { openGame } from '../../engine/common/house-rules';
import { say, type Text } from '../../engine/text/language';
import { fold } from '../../engine/text/tokens';
import { worldOf } from '../../engine/world';
import { leftOpen, shutBoard, shutPlayerFile } from '../features/share/access';
import { collect } from '../features/share/collect';
import { stepwise, Stopped } from '../features/share/mishaps';
import { isOpen } from '../features/share/open-game';
import { explained, whyNoFile } from '../features/share/progress';
import { publish } from '../features/share/publish';
import { rateLimited } from '../features/share/rate-limit';
import { seatsIn } from '../features/share/seats';
import * as texts from '../features/share/texts';
import type { FileStatus, ShareCalls, ShareProgress, Sharing, Switches } from '../protocol';
import { flag, nothing, someText } from '../protocol/fields';
import { Refusal } from '../refusal';
import { demandSound, demandStarted, type Campaign } from '../storage/campaign';
import { Register, type PublishedFile } from '../storage/sharing/register';
import type { CallHandlers } from './handlers';

export const shareCalls: CallHandlers<keyof ShareCalls> = {
  sharing: { takes: nothing, gives: ({ open }) => sharingOf(open()) },
  share: {
    takes: () => ({ board: flag(), playerFiles: flag(), openGame: flag() }),
    gives: ({ open, locked }, asked) => locked(() => share(open(), asked)),
  },
  publish: {
    takes: () => ({ confirm: someText() }),
    gives: ({ platform, locked }, { confirm }) =>
      locked(() => publish(platform, { afresh: true, confirm })),
  },
  collect: { takes: nothing, gives: ({ platform, locked }) => locked(() => collect(platform)) },
  remake: {
    takes: () => ({ player: someText() }),
    gives: ({ open, locked }, { player }) => locked(() => remake(open(), player)),
  },
  closedByHand: {
    takes: nothing,
    gives: ({ open, locked }) => locked(() => closedByHand(open())),
  },
};

function sharingOf(campaign: Campaign): Sharing {
  demandStarted(campaign);
  const { platform, position, rulebooks, language, head } = campaign;
  const register = new Register(platform);
  const { state, files } = register;
  const statusOf = ({ id, revision, mishap }: PublishedFile = {}, reason?: Text): FileStatus => {
    const trouble = mishap ? explained(mishap) : reason;
    const address = id && platform.file(id).address;
    return { id, address, revision, trouble: trouble && say(trouble, language) };
  };
  const seats = seatsIn(worldOf(position, rulebooks), files);
  const stillOpen = leftOpen(platform, register, seats).map(({ way, name, published }) => ({
    way,
    name: name ?? texts.board[language],
    ...statusOf(published),
  }));
  const wanted = {
    board: state.hasBoard,
    playerFiles: state.hasPlayerFiles,
    openGame: state.isOpenGame,
  };
  const isOn = (name: keyof Switches) => wanted[name] || stillOpen.some(({ way }) => way === name);
  return {
    on: { board: isOn('board'), playerFiles: isOn('playerFiles'), openGame: isOn('openGame') },
    wanted,
    stillOpen,
    revision: head.revision,
    address: platform.file(platform.fileId()).address,
    board: state.hasBoard ? statusOf(state.board) : {},
    players: seats.map((seat) => {
      const file = state.hasPlayerFiles ? seat.file : undefined;
      const last = file?.collected;
      const isOfThisTurn = last?.turn === position.turn && !file?.mishap;
      const collected = isOfThisTurn ? { orders: last.orders, done: last.done } : undefined;
      return {
        name: seat.player,
        email: seat.email,
        collected,
        ...statusOf(file, whyNoFile(seat)),
      };
    }),
  };
}

function share(campaign: Campaign, asked: Partial<Switches>): ShareProgress {
  const { platform, language } = campaign;
  demandStarted(campaign);
  if (Object.values(asked).includes(true)) demandSound(campaign);
  if (asked.openGame && !isOpen(campaign)) throw new Refusal(texts.notOpen({ rule: openGame.id }));
  const register = new Register(platform);
  const { state } = register;
  return stepwise(platform, texts.sharingStopped, () => {
    register.update({
      hasBoard: asked.board ?? state.hasBoard,
      hasPlayerFiles: asked.playerFiles ?? state.hasPlayerFiles,
      isOpenGame: asked.openGame ?? state.isOpenGame,
    });
    if (register.isInUse) return publish(platform);
    return { title: texts.accessUpdated[language], notes: [], finished: true, failed: [] };
  });
}

function closedByHand(campaign: Campaign): object {
  demandStarted(campaign);
  const { platform, position, rulebooks } = campaign;
  const register = new Register(platform);
  const found = leftOpen(platform, register, seatsIn(worldOf(position, rulebooks), register.files));
  return stepwise(platform, texts.sharingStopped, () => {
    for (const { markShut } of found) markShut();
    return {};
  });
}

/** The old file is shut, and left in the GM's Drive with whatever was typed in it. */
function remake(campaign: Campaign, player: string | undefined): ShareProgress {
  demandSound(campaign);
  const { platform, position, rulebooks, language } = campaign;
  const register = new Register(platform);
  const { hasBoard, hasPlayerFiles, board, publishing } = register.state;
  const seats = seatsIn(worldOf(position, rulebooks), hasPlayerFiles ? register.files : []);
  const file = seats.find((seat) => player && fold(seat.player) === fold(player))?.file;
  if (player === undefined && !hasBoard) throw new Refusal(texts.nothingShared);
  if (player !== undefined && !file) throw new Refusal(texts.hasNoFile({ player }), [], 'request');

  return stepwise(platform, texts.sharingStopped, () => {
    const mishap = file
      ? shutPlayerFile(rateLimited(platform), register, file)
      : shutBoard(rateLimited(platform), register);
    // Any other mishap will not pass, and is the very reason for wanting a new file.
    if (mishap?.kind === 'refused') {
      throw new Stopped(texts.notRemade, [{ text: explained(mishap) }]);
    }
    if (file) register.forgetFile(file);
    // The players' files hold the board's address, so all are written again.
    else
      register.update({ board: {}, publishing: { ...publishing, number: publishing.number + 1 } });
    const progress = publish(platform);
    if (!mishap) return progress;
    const { address } = platform.file((file ?? board).id ?? '');
    return {
      ...progress,
      notes: [...progress.notes, say(texts.oldFileOpen({ address }), language)],
    };
  });
}
