import { decisionOf, decisions } from '../../engine/desk/decisions';
import { effects } from '../../engine/desk/effects';
import { players } from '../../engine/desk/players';
import { tableDice } from '../../engine/desk/table-dice';
import type { Tables } from '../../engine/tables/store';
import { columnOf, type RowOf } from '../../engine/tables/table';
import { Lexicon } from '../../engine/text/lexicon';
import { fold } from '../../engine/text/tokens';
import { storeOf } from '../../engine/world';
import type { Campaign } from '../campaign';
import { mentionsOf, properNames, replaced } from './mentions';
import { demandFreeForPlayer, demandFreeForSide, playerNamed, refuse } from './naming';
import { sideNamed, wellFormed } from './naming';
import { withOrdersReworded, type Renaming } from './order-texts';
import { announce, worldWith, type Asked, type Plan } from './plan';
import { withCells, withRowsRenamed } from './references';
import { withSendersKept } from './senders';
import * as texts from './texts';

export function rename(campaign: Campaign, { of, name, ...asked }: Asked<'rename'>): Plan {
  const world = worldWith(campaign);
  const from = (of === 'player' ? playerNamed : sideNamed)(world, name);
  const to = wellFormed(world, asked.to);
  const title = texts.renameTitle({ from, to });
  if (to === from) return { title, tables: campaign.position.tables, idle: texts.sameName };
  const renamed = of === 'player' ? renamePlayer : renameSide;
  return { ...renamed(campaign, from, to), title, names: [{ of, from, to }] };
}

function renamePlayer(campaign: Campaign, from: string, to: string): Omit<Plan, 'title'> {
  const { position, rulebooks } = campaign;
  const world = worldWith(campaign);
  const [holder = from] = world.names(players).named(to);
  if (holder !== from) refuse(texts.takenByPlayer({ name: holder }));
  demandFreeForPlayer(world, to, world.get(players, from).sides);
  const tables = withRowsRenamed(position.tables, rulebooks, players, new Map([[from, to]]));
  return {
    tables: withSendersKept(campaign, tables, {
      from: (typed) => (fold(typed) === fold(from) ? to : typed),
    }),
    events: [announce(texts.playerRenamed({ from, to }))],
    notes: [texts.referencesFollow],
  };
}

function renameSide(campaign: Campaign, from: string, to: string): Omit<Plan, 'title'> {
  const { position, rulebooks } = campaign;
  const world = worldWith(campaign);
  const home = world.rulebookOf(from)?.sides ?? refuse(texts.noSuchSide({ name: from }));
  const own = world.rows(players).filter(({ sides }) => sides.includes(from));
  demandFreeForSide(
    world,
    to,
    own.map(({ player }) => player),
    from,
  );

  const renaming = { home, from, to };
  const names = properNames(position.tables);
  const referring = withRowsRenamed(position.tables, rulebooks, home, new Map([[from, to]]));
  const worded = withLabels(campaign, withProse(campaign, referring, renaming), renaming);
  return {
    tables: withSendersKept(campaign, withOrdersReworded(campaign, worded, renaming), {
      side: (side) => (side === from ? to : side),
      from: (typed) => (names.named(typed).includes(from) ? to : typed),
    }),
    // A roll comes from its label, so the players must hear of a rename as they would of new dice.
    events: [texts.sideRenamed({ from, to }), texts.diceChange({ to })].map(announce),
    notes: [texts.referencesFollow],
  };
}

/** The sentences that rules wrote into tables, the names of effects, and answers that name a side. */
function withProse(campaign: Campaign, tables: Tables, { home, from, to }: Renaming): Tables {
  const world = worldWith(campaign);
  const names = properNames(campaign.position.tables);
  const declared = [decisions, effects, ...campaign.rulebooks.flatMap((each) => each.tables)];
  return withCells(tables, declared, (value, column, row, table) => {
    const { kind, role } = columnOf(table, column);
    const isAnswer = table === decisions && ['answer', 'suggested'].includes(column);
    const refers = isAnswer && decisionOf(world, row as RowOf<typeof decisions>)?.answer.refers;
    const isProse = kind.looks === 'prose' && (role === 'result' || table.output === true);
    const follows = isAnswer
      ? refers === 'side' || refers === home
      : isProse || (table === effects && column === 'name');
    if (!follows || kind.refers || typeof value !== 'string') return value;
    return replaced(value, mentionsOf(from, value, names), to);
  });
}

/** A label is a rule's id and then its subject, in which starter content has its English name. */
function withLabels(campaign: Campaign, tables: Tables, { from, to }: Renaming): Tables {
  const { position, rulebooks } = campaign;
  const { neutralName } = storeOf(position, rulebooks);
  const names = rulebooks
    .flatMap((rulebook) => worldWith(campaign).sides(rulebook))
    .map(neutralName)
    .reduce((all, name) => all.add(name, name), new Lexicon<string>());
  return withCells(tables, [tableDice], (value, column) =>
    column === 'label' && typeof value === 'string'
      ? replaced(value, mentionsOf(neutralName(from), value, names), neutralName(to))
      : value,
  );
}
