import { decisions } from '../../../engine/common/decisions';
import { effects } from '../../../engine/common/effects';
import { formerNames, formerNamesOf, labelsMeant } from '../../../engine/common/former-names';
import { players } from '../../../engine/common/players';
import { tableDice } from '../../../engine/common/table-dice';
import { decisionOf } from '../../../engine/orders/decisions';
import type { Tables } from '../../../engine/tables/store';
import { columnOf, sameTable, type RowOf } from '../../../engine/tables/table';
import { fold } from '../../../engine/text/tokens';
import type { World } from '../../../engine/world';
import type { Campaign } from '../../storage/campaign';
import { properNames, withNewNames, type Renames } from './mentions';
import { demandFreeForPlayer, demandFreeForSide, playerNamed, refuse } from './naming';
import { sideNamed, wellFormed } from './naming';
import { withOrdersReworded } from './order-texts';
import { withOwnRulesReworded } from './own-rules';
import { announce, rowsOf, worldWith, type RosterRequest, type RosterPlan } from './plan';
import { withCells, withRowsRenamed, withSidesRenamed } from './references';
import { withSendersKept } from './senders';
import * as texts from './texts';

export function rename(
  campaign: Campaign,
  { of, name, ...asked }: RosterRequest<'rename'>,
): RosterPlan {
  const world = worldWith(campaign);
  const from = (of === 'player' ? playerNamed : sideNamed)(world, name);
  const to = wellFormed(world, asked.to);
  const title = texts.renameTitle({ from, to });
  if (to === from) return { title, tables: campaign.position.tables, idle: texts.sameName };
  const renamed = of === 'player' ? renamePlayer : renameSide;
  return { ...renamed(campaign, from, to), title, names: [{ of, from, to }] };
}

function renamePlayer(campaign: Campaign, from: string, to: string): Omit<RosterPlan, 'title'> {
  const { position } = campaign;
  const world = worldWith(campaign);
  const [holder = from] = world.names(players).named(to);
  if (holder !== from) refuse(texts.takenByPlayer({ name: holder }));
  demandFreeForPlayer(world, to, world.get(players, from).sides);
  const tables = withRowsRenamed(position.tables, campaign, players, new Map([[from, to]]));
  return {
    tables: withSendersKept(campaign, tables, {
      from: (typed) => (fold(typed) === fold(from) ? to : typed),
    }),
    events: [announce(texts.playerRenamed({ from, to }))],
    notes: [texts.referencesFollow],
  };
}

function renameSide(campaign: Campaign, from: string, to: string): Omit<RosterPlan, 'title'> {
  const world = worldWith(campaign);
  const own = world.rows(players).filter(({ sides }) => sides.includes(from));
  demandFreeForSide(
    world,
    to,
    own.map(({ player }) => player),
    from,
  );
  return renameSides(campaign, new Map([[from, to]]));
}

/** `start` are the campaign's tables, with whatever else the action has changed in them. */
export function renameSides(
  campaign: Campaign,
  renames: Renames,
  start = campaign.position.tables,
): Omit<RosterPlan, 'title'> {
  const world = worldWith(campaign);
  const names = properNames(campaign, campaign.position.tables);
  const referring = withSidesRenamed(
    withFormerNames(world, start, renames),
    campaign,
    world,
    renames,
  );
  const worded = withLabels(campaign, withProse(campaign, referring, renames), renames);
  const { tables, notes } = withOwnRulesReworded(campaign, worded, renames);
  const follow = (name: string) => renames.get(name);
  return {
    tables: withSendersKept(campaign, withOrdersReworded(campaign, tables, renames), {
      side: (side) => follow(side) ?? side,
      from: (typed) => names.named(typed).map(follow).find(Boolean) ?? typed,
    }),
    // Players check a public roll by its label, so they must hear which name it has.
    events: [...renames]
      .flatMap(([from, to]) => [
        texts.sideRenamed({ from, to }),
        ...(world.rulebookOf(from)?.rules.dice === 'none'
          ? []
          : [texts.diceStay({ to, first: world.diceNames.get(from) ?? from })]),
      ])
      .map(announce),
    notes: [texts.referencesFollow, ...notes],
  };
}

/** The first is the name that the dice know, which for a newcomer may not be the one that it bore. */
function withFormerNames(world: World, tables: Tables, renames: Renames): Tables {
  const added = [...renames.keys()].flatMap((side) => {
    const kept = formerNamesOf(world, side);
    return [...new Set([...kept, world.diceNames.get(side) ?? side, side])]
      .map((name, at) => ({ side, number: at + 1, name }))
      .slice(kept.length);
  });
  // Rows may be left of a side that was deleted by hand, and whose name is now being given.
  const live = rowsOf(tables, formerNames).filter(({ side }) => world.rulebookOf(side));
  return { ...tables, [formerNames.id]: [...live, ...added] };
}

/** The sentences that rules wrote into tables, the names of effects, and answers that name a side. */
function withProse(campaign: Campaign, tables: Tables, renames: Renames): Tables {
  const world = worldWith(campaign);
  const names = properNames(campaign, campaign.position.tables);
  const homes = [...renames.keys()].map((side) => world.rulebookOf(side)?.sides);
  const declared = [decisions, effects, ...campaign.rulebooks.flatMap((each) => each.tables)];
  return withCells(tables, declared, (value, column, row, table) => {
    const { kind, role } = columnOf(table, column);
    const isAnswer = table.id === decisions.id && ['answer', 'suggested'].includes(column);
    const refers = isAnswer
      ? decisionOf(world, row as RowOf<typeof decisions>)?.answer.refers
      : undefined;
    const isProse = kind.looks === 'prose' && (role === 'result' || table.output === true);
    const follows = isAnswer
      ? refers === 'side' || homes.some((home) => sameTable(refers, home))
      : isProse || (table.id === effects.id && column === 'name');
    if (!follows || kind.refers || typeof value !== 'string') return value;
    return withNewNames(value, renames, names);
  });
}

/** A result in Table dice stays with its roll: under the new name, unless that would mean another. */
function withLabels(campaign: Campaign, tables: Tables, renames: Renames): Tables {
  const [before, after] = [worldWith(campaign), worldWith(campaign, tables)];
  const names = properNames(campaign, campaign.position.tables);
  return withCells(tables, [tableDice], (label, column) => {
    if (column !== 'label' || typeof label !== 'string') return label;
    const meant = labelsMeant(before, label).pop() ?? label;
    const fits = (text: string) => labelsMeant(after, text).includes(meant);
    return [withNewNames(label, renames, names), label].find(fits) ?? meant;
  });
}
