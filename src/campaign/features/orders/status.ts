import { orders } from '../../../engine/common/orders';
import { gmName, isGm, GM, players } from '../../../engine/common/players';
import { answers } from '../../../engine/play/bookkeeping';
import { understood } from '../../../engine/play/carry-out';
import { forecast, readiness } from '../../../engine/play/forecast';
import { writtenOrders, type QueuedOrder } from '../../../engine/play/order-queue';
import { settleTurn } from '../../../engine/play/resolve';
import { Halt } from '../../../engine/problem';
import { hasSides } from '../../../engine/rulebook';
import { say, type Text } from '../../../engine/text/language';
import { worldOf, type World } from '../../../engine/world';
import type { Trouble } from '../../../workbook/trouble';
import { withAnnounced } from '../../actions/announced';
import { cautionsOf } from '../../actions/cautions';
import { deadlineOf } from '../../actions/clock/in-words';
import { demandKnownFormat } from '../../actions/record';
import { renameNotice } from '../../actions/roster/by-hand';
import { finishRename } from '../../actions/roster/texts';
import type { PlayerStatus, Status } from '../../protocol';
import { Refusal, worded } from '../../refusal';
import {
  demandWritable,
  isStarted,
  troubleOf,
  troublesIn,
  type Campaign,
} from '../../storage/campaign';
import { throwawayDice } from '../../storage/secret';
import { timingOf } from '../deadline/schedule';
import { templatesIn } from '../setup/template';
import { openDecisions } from './decisions';
import { openDoubts } from './doubts';
import { guideOf } from './phases';
import { openProposals } from './proposals';
import * as texts from './texts';

export function statusOf(campaign: Campaign): Status {
  const { position, rulebooks, language, settings, head } = campaign;
  const started = isStarted(campaign);
  const world = worldOf(position, rulebooks);
  const written = writtenOrders(world);
  const { problems, rejected, warned } = started
    ? outlook(campaign, written)
    : { problems: [], rejected: [], warned: [] };
  const offer = started ? renameNotice(campaign) : undefined;
  const status: Status = {
    started,
    language,
    name: settings.name ?? '',
    turn: position.turn,
    deadline: deadlineOf(campaign),
    timing: timingOf(campaign),
    rulebooks: campaign.known.filter(hasSides).map((rulebook) => ({
      id: rulebook.id,
      name: rulebook.name[language],
      enabled: rulebooks.some(({ id }) => id === rulebook.id),
      errands: (rulebook.rules.menuCommands ?? []).map(({ id, name }) => ({
        id,
        name: name[language],
      })),
      hasContests: rulebook.rules.contests !== undefined,
      presets: (rulebook.setup.presets ?? []).map(({ id, name, about }) => ({
        id,
        name: name[language],
        about: about[language],
      })),
    })),
    templates: templatesIn(language),
    players: playersOf(
      world,
      written,
      started && problems.length === 0
        ? readiness(withAnnounced(campaign), rulebooks, throwawayDice(campaign.platform))
        : new Map(),
    ),
    sides: rulebooks.flatMap((rulebook) =>
      world.sides(rulebook).map((name) => ({
        name,
        rulebook: rulebook.id,
        inPlay: !rulebook.rules.outOfPlay?.(world, name),
      })),
    ),
    gm: gmName[language],
    typedOver: offer && { notice: say(offer, language), button: finishRename[language] },
    problems: problems.map((each) => worded(each, language)),
    cautions: started ? cautionsOf(campaign).map((each) => say(each, language)) : [],
    rejected: rejected.map((item) => worded(remarkOn(campaign, item, item.outcome), language)),
    warnings: warned.map((item) => worded(remarkOn(campaign, item, item.warning), language)),
    decisions: openDecisions(world),
    proposals: openProposals(world, written),
    doubts: openDoubts(campaign, world, written),
    canUndo: head.top > 0,
  };
  const guide = started ? guideOf(campaign, world, status) : undefined;
  return { ...status, ...(guide && { guide }) };
}

/** No rule runs on tabs with problems, so then only the orders that cannot be read are known. */
function outlook(
  campaign: Campaign,
  written: readonly QueuedOrder[],
): { problems: Trouble[]; rejected: QueuedOrder[]; warned: QueuedOrder[] } {
  const { rulebooks, platform } = campaign;
  const isRejected = ({ row, state }: QueuedOrder) => row !== undefined && state === 'rejected';
  const stopped = (problems: Trouble[]) => ({
    problems,
    rejected: written.filter(isRejected),
    warned: [],
  });
  try {
    demandKnownFormat(campaign);
    demandWritable(campaign);
    const troubles = troublesIn(campaign);
    if (troubles.length) return stopped(troubles);

    const [position, dice] = [withAnnounced(campaign), throwawayDice(platform)];
    const played = settleTurn(position, rulebooks, { dice }).orders;
    const warned = played.filter(({ row, warning }) => row && warning);
    const anyRejected = played.some(isRejected);
    const prospects = anyRejected ? [...forecast(position, rulebooks, dice).values()] : [];
    const certain = prospects.filter(({ byDice }) => !byDice.acceptance).map(({ item }) => item);
    return { problems: [], rejected: certain.filter(isRejected), warned };
  } catch (error) {
    if (error instanceof Halt)
      return stopped(error.problems.map((each) => troubleOf(campaign, each)));
    if (!(error instanceof Refusal)) throw error;
    return stopped(error.troubles.length ? [...error.troubles] : [{ text: error.title }]);
  }
}

function remarkOn(campaign: Campaign, item: QueuedOrder, reason: Text | string = ''): Trouble {
  const { row } = item;
  const text = texts.remarkOnOrder({ from: row?.from ?? '', line: understood(item), reason });
  return troubleOf(campaign, { place: { table: orders, row, column: 'order' }, text });
}

function playersOf(
  world: World,
  written: readonly QueuedOrder[],
  ready: ReadonlyMap<string, boolean>,
): PlayerStatus[] {
  const answered = answers(world, written);
  return world.rows(players).map(({ player, sides, missed }) => {
    const theirs = isGm(player) ? [GM, ...sides] : sides;
    const due = written.filter((item) => item.sides.some((side) => theirs.includes(side)));
    const told = sides.flatMap((side) => ready.get(side) ?? []);
    return {
      name: player,
      sides,
      answer: answered.get(player),
      orders: due.length,
      missed,
      ...(told.length > 0 && { done: told.every(Boolean) }),
    };
  });
}
