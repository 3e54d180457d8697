/** A player's file: their orders, their report, and their own part of the tables. */
import { maySee } from '../../../engine/audience';
import { orders, typedLine } from '../../../engine/common/orders';
import { usageOf } from '../../../engine/orders/order';
import { ownerOf } from '../../../engine/tables/table';
import { say } from '../../../engine/text/language';
import { isSwitchedOn } from '../../../engine/world';
import type { SharedFile } from '../../platform';
import { markOfRow, rowMarkIn } from '../../storage/sharing/filed-lines';
import type { PlayerFile, Register } from '../../storage/sharing/register';
import { COMMON_COLOUR } from '../../storage/tables';
import { displayOf, type Display } from '../views/display';
import { carriedOver } from './carry';
import { drawForms, isKept } from './draw-form';
import { mapsPart } from './map';
import { UnusableFile } from './mishaps';
import { isIntact, turnOf } from './order-form';
import { GAP, logsPart, reportPart, tablesPart, tablesSeen, tableTab } from './parts';
import { isPassing, rewriteTabs, titler } from './rewrite-tabs';
import { sceneOf, type TabMaker, type ReaderStory, type Story } from './scene';
import type { Seat } from './seats';
import { line, sharedTabOf } from './shared-tab';
import * as texts from './texts';

/** `former` are the files that this one replaces, latest first. Gives how many lines it carried over. */
export function writePlayerFile(
  file: SharedFile,
  story: Story,
  register: Register,
  seat: Seat & { readonly file: PlayerFile },
  former: readonly PlayerFile[],
): number {
  const { platform, head } = story.campaign;
  const { turn } = story.world;
  const tabs = file.tabs();
  const forms = tabs.filter((tab) => turnOf(tab) !== undefined);
  if (forms.some((tab) => turnOf(tab) === turn && !isIntact(tab)))
    throw new UnusableFile('mangled');

  const scene = sceneOf(story, { player: seat.player, sides: seat.sides }, seat.language);
  const kept = forms.filter((tab) => isKept(tab, turn)).map(turnOf);
  const taken = Object.fromEntries(
    Object.entries(seat.file.taken).filter(([of]) => kept.includes(Number(of))),
  );
  const earlier = kept.includes(turn)
    ? undefined
    : [seat.file, ...former].find((each) => each.taken[turn])?.taken[turn];
  const carried =
    earlier &&
    carriedOver(scene, seat, { ...earlier, takes: story.renames.follow(earlier), top: head.top });
  if (carried) taken[turn] = carried.taken;
  register.updateFile(seat.file, { taken });

  const { hasBoard, board } = register.state;
  const boardAddress = hasBoard && board.id ? platform.file(board.id).address : undefined;
  const parts = [
    reportPart,
    heldOrdersPart(story.renames.follow(taken[turn]).map(rowMarkIn)),
    helpPart(boardAddress),
    mapsPart,
    logsPart,
    boardAddress ? ownTablesPart : tablesPart,
  ];
  const titleOf = titler(tabs.filter((tab) => !isPassing(tab) && !forms.includes(tab)));
  const editor = platform.account();
  const lasting = drawForms(scene, forms, { titleOf, editor }, carried?.filling);
  const sharedTabs = parts.flatMap((part) => part(scene));
  file.write(rewriteTabs({ tabs, sharedTabs, titleOf, editor, lasting, ahead: 0 }));
  return carried?.filling.lines.length ?? 0;
}

function ownRows({ sight }: ReaderStory, { table, rows }: Display) {
  return rows.filter((row) => sight.viewer.sides.includes(ownerOf(table, row) ?? ''));
}

/** The board has the rest. */
const ownTablesPart: TabMaker = (scene) =>
  tablesSeen(scene)
    .map((display) => displayOf(display.table, ownRows(scene, display)))
    .filter(({ rows }) => rows.length > 0)
    .map((display) => tableTab(scene, display));

/**
 * The orders that the GM has for them beside those on the order form: standing ones, or pasted
 * ones.
 */
function heldOrdersPart(taken: readonly string[]): TabMaker {
  return (scene) => {
    const { world, reader, sight, language } = scene;
    const isOurs = (side: string) => sight.viewer.sides.includes(side);
    const held = world
      .rows(orders)
      .filter((row) => typedLine(row) && reader.sender(row.from).sides.some(isOurs))
      .filter((row) => maySee(sight.viewer, reader.read(row.from, typedLine(row)).audience))
      .filter((row) => row.status !== null || !taken.includes(markOfRow(row)))
      .map((row) => ({ order: typedLine(row), status: row.status, turn: row.turn }));
    if (held.length === 0) return [];
    return [{ ...tableTab(scene, displayOf(orders, held)), title: texts.heldOrders[language] }];
  };
}

function helpPart(boardAddress: string | undefined): TabMaker {
  return ({ world, reader, sight, language }) => {
    const known = new Set(sight.viewer.sides.flatMap((side) => reader.ordersOf(side)));
    const title = texts.help[language];
    const lines = [
      line(title, 'title'),
      ...texts.howToOrder.map((text) => line(text[language])),
      ...(boardAddress ? [GAP, line(texts.board[language], 'heading'), line(boardAddress)] : []),
      ...[...known]
        .filter((order) => isSwitchedOn(world, order))
        .flatMap((order) => [
          GAP,
          line(say(usageOf(order), language), 'heading'),
          line(order.help[language]),
          line(order.example[language], 'note'),
        ]),
    ];
    return [sharedTabOf({ key: 'help', title, colour: COMMON_COLOUR }, lines)];
  };
}
