/** What a forecast plays from, and what it watches. */
import { range } from '../../../engine/collections';
import { hashOf } from '../../../engine/dice/hash';
import type { Rulebook } from '../../../engine/rulebook';
import type { Chance } from '../../../engine/rulebook/chances';
import { readingsOf, seriesOf, type Series } from '../../../engine/rulebook/series';
import type { Table } from '../../../engine/tables/table';
import { joined, type Text } from '../../../engine/text/language';
import { stocksOf } from '../../../engine/turn/turn';
import type { Position } from '../../../engine/world';
import { withAnnounced } from '../../actions/announced';
import { heldStill } from '../../actions/own-columns';
import type { ForecastQuestion } from '../../protocol';
import { Refusal } from '../../refusal';
import type { Campaign } from '../../storage/campaign';
import { withoutTableDice } from '../../storage/game';
import { fingerprintsOf } from '../../storage/history/fingerprints';
import type { RulebookSet } from '../../storage/rulebooks';
import { soundWorld } from '../views/present';
import { withChanges, type RuleChange } from './changes';
import * as texts from './texts';

export const MOST_TURNS = 100;
export const MOST_RUNS = 2000;
const MOST_POINTS = 10;

/** One row's figure in a series. */
export interface StudiedFigure {
  readonly series: Series;
  readonly name: string;
  readonly now: number;
}

export interface Study {
  readonly set: RulebookSet;
  /** One for each set of house rules. */
  readonly starts: readonly Position[];
  readonly changes: readonly RuleChange[];
  readonly autopilot: boolean;
  /** How many turns from now the figures are taken. The last is the forecast's length. */
  readonly points: readonly number[];
  readonly figures: readonly StudiedFigure[];
  readonly chances: readonly Chance[];
  /** Names the columns whose formulas no run works out again, if there are any. */
  readonly held: readonly Text[];
  /** Differs if the game or the question does, so that runs of two studies are never mixed. */
  readonly print: string;
}

const leavingPlay: Chance = {
  name: texts.leavingPlay,
  befell: ({ before, after }) =>
    before.rulebooks.flatMap((rulebook) =>
      before
        .sides(rulebook)
        .filter((side) => !rulebook.rules.outOfPlay?.(before, side))
        .filter((side) => !after.rulebookOf(side) || rulebook.rules.outOfPlay?.(after, side)),
    ),
};

/** `expected` is the print that an earlier slice gave. */
export function studyOf(campaign: Campaign, asked: ForecastQuestion, expected?: string): Study {
  const world = soundWorld(campaign);
  const { position, rulebooks } = campaign;
  const { turns, autopilot = false } = asked;
  const question = [turns, autopilot, asked.changes ?? []];
  const print = hashOf(JSON.stringify([question, fingerprintsOf(position.tables)]));
  if (expected !== undefined && expected !== print) throw new Refusal(texts.gameChanged);

  const start = withoutTableDice(withAnnounced(campaign));
  const other = asked.changes?.length ? withChanges(start, campaign, asked.changes) : undefined;
  const count = Math.min(turns, MOST_POINTS);
  return {
    set: campaign,
    autopilot,
    print,
    held: heldStill(campaign),
    starts: other ? [start, other.position] : [start],
    changes: other?.changes ?? [],
    points: range(1, count).map((point) => Math.round((point * turns) / count)),
    figures: rulebooks
      .flatMap(({ presentation, sides }) => presentation.series ?? stocksIn(sides))
      .flatMap((series) =>
        [...readingsOf(series, world)].map(([name, now]) => ({ series, name, now })),
      ),
    chances: [
      ...rulebooks.flatMap((rulebook) =>
        (rulebook.presentation.chances ?? []).map((chance) => ({
          ...chance,
          name: nameIn(rulebooks, rulebook, chance.name),
        })),
      ),
      ...(rulebooks.some((each) => each.rules.outOfPlay !== undefined) ? [leavingPlay] : []),
    ],
  };
}

/** Two rulebooks may each have a famine, or a stock of food. */
export function nameIn(all: readonly Rulebook[], own: Rulebook | undefined, name: Text): Text {
  return own && all.length > 1 ? joined([own.name, name], ' · ') : name;
}

function stocksIn(sides: Table): Series[] {
  return stocksOf(sides).map((stock) => seriesOf(sides, stock as never));
}
