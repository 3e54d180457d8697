import { openGame } from '../../engine/desk/house-rules';
import { say, type Text } from '../../engine/text/language';
import { fold } from '../../engine/text/tokens';
import { worldOf } from '../../engine/world';
import { flag, nothing, someText } from '../calls/fields';
import type { Handlers } from '../calls/handlers';
import { demandSound, demandStarted, type Campaign } from '../campaign';
import type { FileStatus, Headway, ShareCalls, Sharing, Switches } from '../protocol';
import { Refusal } from '../refusal';
import { collect } from './collect';
import { explained, whyNoFile } from './headway';
import { isOpen } from './open-game';
import { closed, publish } from './publish';
import { Register, type Outlet } from './register';
import { seatsIn } from './seats';
import * as texts from './texts';

export const shareCalls: Handlers<keyof ShareCalls> = {
  sharing: { takes: nothing, gives: ({ open }) => sharingOf(open()) },
  share: {
    takes: () => ({ board: flag(), playerFiles: flag(), openGame: flag() }),
    gives: ({ open, locked }, asked) => locked(() => share(open(), asked)),
  },
  publish: {
    takes: nothing,
    gives: ({ platform, locked }) => locked(() => publish(platform, { afresh: true })),
  },
  collect: { takes: nothing, gives: ({ platform, locked }) => locked(() => collect(platform)) },
  remake: {
    takes: () => ({ player: someText() }),
    gives: ({ open, locked }, { player }) => locked(() => remake(open(), player)),
  },
};

function sharingOf(campaign: Campaign): Sharing {
  demandStarted(campaign);
  const { platform, position, rulebooks, language, head } = campaign;
  const { state, files } = new Register(platform);
  const statusOf = ({ id, revision, mishap }: Outlet = {}, reason?: Text): FileStatus => {
    const trouble = mishap ? explained(mishap) : reason;
    const address = id && platform.file(id).address;
    return { id, address, revision, trouble: trouble && say(trouble, language) };
  };
  return {
    on: { board: state.hasBoard, playerFiles: state.hasPlayerFiles, openGame: state.isOpenGame },
    revision: head.revision,
    address: platform.file(platform.fileId()).address,
    board: state.hasBoard ? statusOf(state.board) : {},
    players: seatsIn(worldOf(position, rulebooks), state.hasPlayerFiles ? files : []).map(
      (seat) => {
        const { player: name, email, file } = seat;
        const last = file?.collected;
        const isOfThisTurn = last?.turn === position.turn && !file?.mishap;
        const collected = isOfThisTurn ? { orders: last.orders, done: last.done } : undefined;
        return { name, email, collected, ...statusOf(file, whyNoFile(seat)) };
      },
    ),
  };
}

function share(campaign: Campaign, asked: Partial<Switches>): Headway {
  const { platform, language } = campaign;
  demandStarted(campaign);
  if (Object.values(asked).includes(true)) demandSound(campaign);
  if (asked.openGame && !isOpen(campaign)) throw new Refusal(texts.notOpen({ rule: openGame.id }));
  const register = new Register(platform);
  const { state } = register;
  register.update({
    hasBoard: asked.board ?? state.hasBoard,
    hasPlayerFiles: asked.playerFiles ?? state.hasPlayerFiles,
    isOpenGame: asked.openGame ?? state.isOpenGame,
  });
  if (register.isInUse) return publish(platform);
  return { title: texts.accessUpdated[language], notes: [], finished: true, failed: [] };
}

/** The old file is shut if it can be, and left in the GM's Drive with whatever was typed in it. */
function remake(campaign: Campaign, player: string | undefined): Headway {
  demandSound(campaign);
  const { platform, position, rulebooks } = campaign;
  const register = new Register(platform);
  const { hasBoard, hasPlayerFiles, board } = register.state;
  const unmade = { id: undefined, revision: undefined, printing: undefined, mishap: undefined };
  if (player === undefined) {
    if (!hasBoard) throw new Refusal(texts.nothingShared);
    closed(platform, board);
    register.update({ board: {} });
    // The players' files hold the board's address.
    return publish(platform, { afresh: true });
  }
  const { file } =
    seatsIn(worldOf(position, rulebooks), hasPlayerFiles ? register.files : []).find(
      (seat) => fold(seat.player) === fold(player),
    ) ?? {};
  if (!file) throw new Refusal(texts.hasNoFile({ player }), [], 'request');
  closed(platform, file);
  register.updateFile(file, {
    ...unmade,
    open: false,
    delivered: false,
    taken: {},
    collected: undefined,
  });
  return publish(platform);
}
