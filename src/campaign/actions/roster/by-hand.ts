/**
 * A rename that the GM began by typing over a name. To finish it, the campaign is read as it was before
 * they typed, and then renamed in the usual way, so that it ends as if they had used the menu.
 */
import { cached } from '../../../engine/collections';
import { players } from '../../../engine/common/players';
import type { Tables } from '../../../engine/tables/store';
import { joined, type Text } from '../../../engine/text/language';
import { campaignIn, inputsOf, lastResult, type Campaign } from '../../storage/campaign';
import { lastNames } from '../../storage/head-backup';
import { renamesOf, type NameChanges } from '../../storage/history/names';
import { printOfNames, typedOver } from '../../storage/history/typed-over';
import { history } from '../../storage/tables/history';
import type { RosterPlan } from './plan';
import { withRowsRenamed } from './references';
import { renameSides } from './rename';
import * as texts from './texts';
import { withOldNames } from './untype';

interface RenameByHand {
  readonly changes: NameChanges;
  /** As the last action left them. */
  readonly before: Tables;
}

const noticed = new WeakMap<Campaign, RenameByHand | null>();

/** It reads History only if the sides' names or players are not as the last action left them. */
function renameByHand(campaign: Campaign): RenameByHand | null {
  return cached(noticed, campaign, () => {
    const { platform, grids, head, known } = campaign;
    const [now, last] = [inputsOf(campaign), lastNames(platform)];
    if (last?.print === printOfNames(known, now)) return null;
    const revision = Math.min(last?.revision ?? Infinity, head.revision);
    const before = lastResult(platform, grids.get(history), { ...head, revision });
    const changes = typedOver(known, before, now);
    return changes.length > 0 ? { changes, before } : null;
  });
}

function listed({ changes }: RenameByHand): Text {
  return joined([...renamesOf(changes, 'side')].map(([from, to]) => `${from} → ${to}`));
}

/** The offer to finish it, if there is one. */
export function renameNotice(campaign: Campaign): Text | undefined {
  const found = renameByHand(campaign);
  return found ? texts.typedOver({ names: listed(found), item: texts.finishRename }) : undefined;
}

/** `former` is the campaign under its old names. The plan needs it to be sound. */
export function finishing(campaign: Campaign): { former: Campaign; plan: () => RosterPlan } {
  const { platform, tabs, position, canvas, chartData } = campaign;
  const found = renameByHand(campaign);
  if (!found) {
    const idle = {
      title: texts.finishRename,
      tables: position.tables,
      idle: texts.nothingTypedOver,
    };
    return { former: campaign, plan: () => idle };
  }
  const { grids, guessed } = withOldNames(campaign, found.changes, found.before);
  const drawn = [canvas, chartData].flatMap((grid) => grid ?? []);
  const former = campaignIn(platform, tabs, [...grids, ...drawn]);
  const plan = (): RosterPlan => {
    const { changes } = found;
    const start = withRowsRenamed(
      former.position.tables,
      former,
      players,
      renamesOf(changes, 'player'),
    );
    const { notes = [], ...renamed } = renameSides(former, renamesOf(changes, 'side'), start);
    return {
      ...renamed,
      title: texts.finishTitle({ names: listed(found) }),
      names: changes,
      notes: [
        ...notes,
        ...(guessed.length ? [texts.namesGuessed({ cells: guessed.join(', ') })] : []),
      ],
    };
  };
  return { former, plan };
}
