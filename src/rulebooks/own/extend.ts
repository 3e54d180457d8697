/** A built-in rulebook with what the GM adds to it. */
import { sameTable, type Links, type Rulebook, type Table, type Turn } from '../../engine';
import { decisionsNaming, namingStocks, standingSteps, stocksAdded } from './added-stocks';
import type { CheckedGame } from './checked';
import { cutLooseEnds, recompute, showComputed } from './play/tidy';
import { seriesFor, statusSheetFor } from './presentation';
import { seeOff, welcome } from './roster';
import { spliced } from './sequence';

export function extended(game: CheckedGame, printed: Rulebook): Rulebook {
  const { model } = game;
  const withColumns = (table: Table) =>
    model.tabs.some(({ id }) => id === table.id) ? model.table(table.id) : table;
  const stocks = stocksAdded(printed.sides, withColumns(printed.sides));
  const tables = printed.tables.map((table) => namingStocks(printed, withColumns(table), stocks));
  const sides = tables.find((table) => sameTable(table, printed.sides)) ?? printed.sides;
  const rules = spliced(game, printed);
  const computes = model.fields.some(
    ({ formula, tab }) => formula && tables.some(({ id }) => id === tab.id),
  );
  const recomputeBoth = (turn: Turn) => {
    printed.rules.recompute?.(turn);
    recompute(model, turn);
  };
  return {
    ...printed,
    tables,
    sides,
    rules: {
      ...rules,
      steps: [...standingSteps(printed, stocks), ...rules.steps],
      decisions: decisionsNaming(printed, stocks),
      ...(computes && { recompute: recomputeBoth }),
    },
    setup: setupOf(game, printed),
    presentation: presentationOf(game, printed, sides),
    links: printed.links && linksOf(game, printed.links),
  };
}

function setupOf(game: CheckedGame, { setup, sides }: Rulebook): Rulebook['setup'] {
  const join: typeof setup.join = (turn, newcomer) => {
    const rejection = setup.join?.(turn, newcomer);
    if (rejection) return rejection;
    welcome(game, sides, turn, newcomer);
    recompute(game.model, turn);
    return undefined;
  };
  const leave: typeof setup.leave = (turn, leaver) => {
    setup.leave?.(turn, leaver);
    seeOff(game, turn, leaver);
  };
  return { ...setup, ...(setup.join && { join }), ...(setup.leave && { leave }) };
}

/** A rulebook with no tables of its own for posts shows all its sides' stocks, the added ones too. */
function presentationOf({ model }: CheckedGame, { presentation }: Rulebook, sides: Table) {
  const statusSheet: typeof presentation.statusSheet = (view) => [
    ...(presentation.statusSheet?.(view) ?? []),
    ...statusSheetFor(model, sides, view),
  ];
  return {
    ...presentation,
    series: [...(presentation.series ?? []), ...seriesFor(model, sides)],
    ...(presentation.statusSheet && { statusSheet }),
  };
}

/** Links act after every rulebook, so what they change is computed once more. */
function linksOf({ model }: CheckedGame, links: Links): Links {
  const tidyUp = (turn: Turn) => {
    cutLooseEnds(model, turn);
    showComputed(model, turn);
  };
  return { ...links, steps: [...links.steps, tidyUp] };
}
