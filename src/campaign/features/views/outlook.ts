import { groupBy } from '../../../engine/collections';
import type { DiceSource } from '../../../engine/dice/seeds';
import { exact } from '../../../engine/numbers/exact';
import { echo } from '../../../engine/play/carry-out';
import { resolveTurn } from '../../../engine/play/resolve';
import type { Rulebook } from '../../../engine/rulebook';
import { linksInForce } from '../../../engine/rulebook/links';
import { columnOf, keyOf, ownerOf, type Table } from '../../../engine/tables/table';
import { figure } from '../../../engine/text/figures';
import { say } from '../../../engine/text/language';
import { stocksOf } from '../../../engine/turn/turn';
import { storeOf, worldOf, type World } from '../../../engine/world';
import { withAnnounced } from '../../actions/announced';
import { reportSectionsOf } from '../../actions/log-text';
import { heldStill } from '../../actions/own-columns';
import type { Outlook } from '../../protocol';
import type { Campaign } from '../../storage/campaign';
import { logOf } from '../../storage/history/log';
import { throwawayDice } from '../../storage/secret';
import { soundWorld } from './present';

export function outlook(campaign: Campaign): Outlook {
  const { position, rulebooks, platform, language } = campaign;
  const before = soundWorld(campaign);
  const throwaway = throwawayDice(platform);
  const thrown: string[] = [];
  const dice =
    (turn: number): DiceSource =>
    (label, ...rest) => {
      if (turn === position.turn) thrown.push(label);
      return throwaway(turn)(label, ...rest);
    };
  const outcome = resolveTurn(withAnnounced(campaign), rulebooks, { dice });
  const after = worldOf({ ...position, tables: outcome.tables }, rulebooks);
  const byChance = rulebooksThatThrew(campaign, before, thrown);

  const rejected = outcome.orders.filter(({ state }) => state === 'rejected');
  const owned = rulebooks.map((rulebook) => {
    const changes = rulebook.tables.flatMap((table) =>
      changesIn(table, before, after, table.id === rulebook.sides.id),
    );
    const byOwner = groupBy(changes, ({ owner }) => owner);
    const of = (side: string | undefined) => ({
      name: side ?? rulebook.name[language],
      changes: (byOwner.get(side) ?? []).map(({ shown }) => ({
        ...shown,
        byChance: byChance.some(({ id }) => id === rulebook.id),
      })),
      rejected: rejected
        .filter(({ sides }) => side !== undefined && sides.includes(side))
        .map((item) => say(echo(item), language)),
    });
    return { sides: before.sides(rulebook).map(of), rest: of(undefined) };
  });
  const notes = heldStill(campaign).map((note) => say(note, language));
  return {
    turn: position.turn,
    ...(notes.length > 0 && { notes }),
    sides: [
      ...owned.flatMap(({ sides }) => sides),
      ...owned.flatMap(({ rest }) => (rest.changes.length > 0 ? rest : [])),
    ],
    report: reportSectionsOf(campaign, logOf(position.turn, outcome).events, language),
  };
}

/**
 * Comparing throws would miss a rare outcome, which may touch any stock of its rulebook. But rules
 * are pure, so a rulebook that asked for no die, even for an autopilot, plays the same on all dice.
 * A die that cannot be traced to a rulebook counts against every one, and so does
 * any die once there are links to carry it across.
 */
function rulebooksThatThrew(
  { position, rulebooks }: Campaign,
  world: World,
  labels: readonly string[],
): readonly Rulebook[] {
  if (labels.length > 0 && linksInForce(position, rulebooks)) return rulebooks;
  const store = storeOf(position, rulebooks);
  return labels.flatMap((label) => {
    const byRule = rulebooks.filter(({ id }) => label.startsWith(`${id}/`));
    if (byRule.length > 0) return byRule;
    const bySide = rulebooks.filter((rulebook) =>
      world.sides(rulebook).some((side) => label.includes(store.diceName(side))),
    );
    return /^(gm\/|whim )/.test(label) && bySide.length > 0 ? bySide : rulebooks;
  });
}

/** The stocks that change, or with `all` every one. A row that comes or goes counts as 0. */
function changesIn(table: Table, before: World, after: World, all: boolean) {
  const { language } = before;
  const added = after.rows(table).filter((row) => !before.find(table, ...keyOf(table, row)));
  return [...before.rows(table), ...added].flatMap((row) => {
    const [key, owner] = [keyOf(table, row), ownerOf(table, row)];
    return stocksOf(table).flatMap((stock) => {
      const held = (world: World) => Number(world.find(table, ...key)?.[stock] ?? 0);
      const change = exact(held(after)).minus(held(before));
      if (change.equals(0) && !all) return [];
      const { header, kind } = columnOf(table, stock);
      const style = kind.looks === 'percent' ? '%' : '';
      const shown = {
        item: [...key.filter((part) => part !== owner), header[language]].join(' · '),
        before: figure(held(before), language, style, 2),
        after: figure(held(after), language, style, 2),
        change: figure(change, language, change.equals(0) ? style : `+${style}`, 2),
      };
      return [{ owner, shown }];
    });
  });
}
