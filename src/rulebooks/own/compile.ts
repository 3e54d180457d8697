/** From the three tabs to rulebooks that the engine plays as it plays any other. */
import { carryOutOrders, filled, groupBy, inEveryLanguage, joined, name } from '../../engine';
import { ORDERS_STEP, step, table, words } from '../../engine';
import type { Problem, Rulebook, RulesOfPlay, Table, Term, Turn, World } from '../../engine';
import { STANDING, standingText } from './added-stocks';
import { checkGame, type CheckedGame } from './checked';
import { extended } from './extend';
import { UNDER_WAY, underWayText } from './orders/carry-out';
import { orderInWords } from './orders/check';
import { ASK, askText, judgement } from './play/ask';
import { cutLooseEnds, recompute, ROWS, showComputed } from './play/tidy';
import { commonSeries, seriesFor, standingsFor, statusSheetFor } from './presentation';
import { join, seeOff } from './roster';
import { inWords } from './rules/check';
import { placed, problemAt, type OwnMistake } from './schema/mistakes';
import { spliced, stepsAt, switchesOf } from './sequence';
import { DEFINITION_TABLES, definitionsIn, ownColumns, ownRules } from './tables/definitions';
import type { Definitions } from './tables/definitions';
import { OWN } from './tables/ids';
import { underWay } from './tables/under-way';

export interface Compiled {
  /** The built-in ones with what the GM adds to them, then `own`. */
  readonly rulebooks: readonly Rulebook[];
  /** The GM's own tabs. */
  readonly gmTables: readonly Table[];
  /** Whatever has one is left out of the rulebooks, and `own` stops the turn over it. */
  readonly mistakes: readonly OwnMistake[];
}

/** `builtIn` are the rulebooks in play, and `reserved` the names of the campaign's other tabs. */
export function compileOwn(
  definitions: Definitions,
  builtIn: readonly Rulebook[],
  reserved: readonly Term[] = [],
): Compiled {
  return compiledFrom(checkGame(definitions, builtIn, reserved), builtIn);
}

export function compiledFrom(game: CheckedGame, builtIn: readonly Rulebook[]): Compiled {
  const rulebooks = [...builtIn.map((each) => extended(game, each)), rulebookOf(game, builtIn)];
  return { rulebooks, gmTables: gmTablesOf(game), mistakes: game.mistakes };
}

function gmTablesOf({ model }: CheckedGame): Table[] {
  return model.tabs.filter(({ printed }) => !printed).map(({ id }) => model.table(id));
}

function rulebookOf(game: CheckedGame, builtIn: readonly Rulebook[]): Rulebook {
  const sides = game.sides ?? noSides;
  return {
    id: OWN,
    name: ownRules.name,
    tables: [...gmTablesOf(game), ...DEFINITION_TABLES, underWay],
    sides,
    rules: rulesOf(game, builtIn, sides),
    setup: setupOf(game),
    presentation: presentationOf(game, builtIn),
  };
}

function rulesOf(game: CheckedGame, builtIn: readonly Rulebook[], sides: Table): RulesOfPlay {
  const { model } = game;
  const rolling = [...game.rules, ...game.orders].filter(({ rolls }) => rolls);
  const isPublic = rolling.some(({ seenBy }) => seenBy === 'everyone');
  const bare: RulesOfPlay = {
    dice: isPublic ? 'public' : rolling.length ? 'sealed' : 'none',
    houseRules: [
      ...model.houseRules.values(),
      ...builtIn.flatMap((each) => [...switchesOf(each).values()]),
    ],
    orders: [],
    steps: [step(ORDERS_STEP, carryOutOrders)],
    // Nothing says what is worth ordering in such a game, so a side that plays itself passes.
    autopilot: () => [],
    decisions: [judgement],
    opening: stepsAt(game, 'opening', 'own-opening')[0]?.run,
    recompute: (turn) => {
      recompute(model, turn);
    },
    check: (world) => problemsOf(game, world),
  };
  const rules = spliced(game, { id: OWN, name: ownRules.name, rules: bare, sides });
  const cut = (turn: Turn) => {
    cutLooseEnds(model, turn);
  };
  const show = (turn: Turn) => {
    showComputed(model, turn);
  };
  const closing = stepsAt(game, 'endOfTurn', 'own-end-of-turn');
  return {
    ...rules,
    steps: [...rules.steps, step('own-rows', cut), ...closing, step('own-computed', show)],
  };
}

function problemsOf({ mistakes, model }: CheckedGame, world: World): Problem[] {
  const problems = mistakes.map((mistake) => {
    const cell = world.rows(mistake.table)[mistake.index]?.[mistake.column];
    return problemAt(
      world,
      mistake,
      placed(mistake.text, typeof cell === 'string' ? cell : '', mistake.span),
    );
  });
  const hasSides = model.sides.length > 0;
  return hasSides ? problems : [...problems, { place: { table: ownColumns }, text: needsSides }];
}

function setupOf(game: CheckedGame): Rulebook['setup'] {
  const { sides } = game;
  // A game's rows are in the GM's tabs, or come with its template.
  const demo = () => ({ tables: [], orders: [] });
  if (!sides) return { start: () => [], demo };
  return {
    start: (names) => [
      filled(
        sides,
        names.map((side) => ({ [sides.key[0] ?? '']: side })),
      ),
    ],
    demo,
    join: (turn, newcomer) => join(game, sides, turn, newcomer),
    leave(turn, leaver) {
      turn.remove(sides, turn.get(sides, leaver.side), leaver.cause);
      seeOff(game, turn, leaver);
    },
  };
}

function presentationOf(game: CheckedGame, builtIn: readonly Rulebook[]): Rulebook['presentation'] {
  const { model, sides } = game;
  const sentences = [
    ...game.rules.map((rule) => ({ id: rule.rule, text: inWords(rule) })),
    ...game.orders.map((order) => ({ id: order.rule, text: orderInWords(order) })),
  ];
  const ofRules = [...groupBy(sentences, ({ id }) => id)].map(
    ([id, rows]) =>
      [
        id,
        inEveryLanguage(
          joined(
            rows.map(({ text }) => text),
            ' ',
          ),
        ),
      ] as const,
  );
  return {
    colour: '#4a4f8c',
    ruleTexts: {
      [ASK]: askText,
      [UNDER_WAY]: underWayText,
      [STANDING]: standingText,
      [ROWS]: rowsText,
      ...Object.fromEntries(builtIn.map(({ id }) => [`${id}/step`, stepText])),
      ...Object.fromEntries(ofRules),
    },
    formulas: [],
    series: [...(sides ? seriesFor(model, sides) : []), ...commonSeries(model)],
    standings: (view) => standingsFor(model, sides, view),
    statusSheet: (view) => (sides ? statusSheetFor(model, sides, view) : []),
  };
}

const needsSides = words(
  'No tab has the sides. In Own columns, write “side” under Is for the column that names them.',
);
const rowsText = words(
  'A cell that names a row that has left play is cleared, and a row that is keyed by it leaves too.',
);
const stepText = words(
  'A step that is switched off is skipped, so that rules of your own can replace it.',
);

/** Stands in where the GM's rules only add to other rulebooks. It has no tab and no rows. */
const noSides = table({
  id: 'own.no-sides',
  name: ownRules.name,
  about: ownRules.about,
  key: ['side'],
  columns: {
    side: {
      kind: name(),
      header: underWay.columns.side.header,
      note: ownRules.about,
      audience: 'public',
    },
  },
});

/** With nothing defined, for a campaign that may come to have rules of its own. */
export const own = rulebookOf(checkGame(definitionsIn({}, []), []), []);
