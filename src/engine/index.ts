/** What a rulebook may use, by subject. Nothing is here that no rulebook uses. */

// The rulebook itself
export { hasSides, type Rulebook } from './rulebook';
export type { Bout, Contender, Contest, Contests, Pair } from './rulebook/contests';
export { gifts } from './rulebook/gifts';
export type { Phases } from './rulebook/phases';
export { linkedBy, type Links } from './rulebook/links';
export type { Content, MenuCommand, RulesOfPlay } from './rulebook/rules';
export { filled } from './rulebook/setup';
export type { Demo, Filled, Founding, Newcomer, Preset, SideChange } from './rulebook/setup';
export { ORDERS_STEP, step, type NamedStep } from './rulebook/steps';

// Tables and house rules
export { contentTable, nameColumn } from './tables/content';
export { houseRule, type HouseRule } from './tables/house-rule';
export { knownAs, nicknamesColumn } from './tables/names';
export { amountsIn, stockName, stockNamed } from './tables/stock-names';
export type { Tables } from './tables/store';
export { columnOf, hasTable, keyOf, ownerOf, rowOf } from './tables/table';
export { sameTable, sameValue, selfReferring, table } from './tables/table';
export type { AnyRow, Column, Limits, RowOf, Table, Value } from './tables/table';

// What a cell can hold
export { choice, diceKind, flag, name, prose, reference } from './tables/kinds';
export { listOf, Misread, optional, orElse, type Kind, type Scalar } from './tables/kinds';
export { number, outOfMaximum, percent, whole, withFractionsBelow } from './tables/number-kinds';

// The tables and house rules that every campaign has
export { COMMON_TABLES } from './common';
export { effectHeader } from './common/columns';
export { decisions } from './common/decisions';
export { effects } from './common/effects';
export { formerNamesOf, labelsMeant } from './common/former-names';
export { ordersAreProposals, playersInPublic, threadDice } from './common/house-rules';
export { isPlayed, sidesNamed } from './common/players';

// Reading the game and changing it
export { maySee, only, type Audience } from './audience';
export { holdingsOf, type Holdings } from './holdings';
export { Halt, type Problem } from './problem';
export type { Cause } from './turn/ledger';
export { noteList, type NoteList, type Turn } from './turn/turn';
export { declaredAudience, viewOf, type View } from './view';
export type { Rules, World } from './world';

// Orders, and the GM's decisions
export { ask, decision, isAsked } from './orders/decisions';
export type { Answered, Decision, Question } from './orders/decisions';
export { intent, lineOf, order, reject, Rejection, sameOrder } from './orders/order';
export type { Given, Intent, Order, Slot, Slots } from './orders/order';
export { isFiller } from './orders/match';
export type { SpecialEffect, TypedEffect } from './orders/special-effects';
export { parseOrder } from './orders/parse';
export { unframe } from './orders/reading';
export * as slot from './orders/slots';
export { atLeastOne } from './orders/texts';
export { carryOutEarly, closeOrders, pendingOrders, takeOrders } from './play/between-turns';
export { carryOutFirst, carryOutOrders, understood, type OrderFilter } from './play/carry-out';
export type { QueuedOrder } from './play/order-queue';

// Orders as players write them
export { amended, hasGroup, idiom } from './reading/idiom';
export type { Clause, Draft, Idiom, NamedThing, Reading } from './reading/idiom';
export { namesIn } from './reading/known';
export { dictionaryForm, isArticle, isNumberWord, isSmallWord } from './reading/languages';
export { isHarmless, isUnknown, thingOf, type Mark } from './reading/mark';
export * as doubts from './reading/texts';
export { isHangul } from './reading/words';

// Effects and bonuses
export { bonusFrom, type Bonus, type Source } from './effects/bonus';
export { effectKind } from './effects/kind';
export { knownEffects } from './effects/known';
export { parseEffect, stockTargetsOf, targetsOf, termsIn } from './effects/notation';
export { writeEffect, type Change, type Effect } from './effects/notation';
export { Purse, tryToPay } from './effects/purse';
export { applyToStocks, limitsOf, stopsAtLimit } from './effects/stocks';
export { effectOf, scaled, type Terms } from './effects/terms';
export { timedEffects } from './effects/timed';

// Dice
export { drawByWeight } from './dice/lots';
export type { Random } from './dice/random';
export type { Occasion, Roll } from './dice/roller';
export { between, dice, writeDice, type DiceSpec } from './numbers/dice';
export { isPastLimits, MOST_DICE, MOST_SIDES, parseDice } from './numbers/dice';

// Arithmetic and lists
export { addUp, cached, groupBy, range } from './collections';
export { asFraction, clamp, exact, Exact, LARGEST, total, type Amount } from './numbers/exact';
export { parseFigure } from './numbers/parse';

// Text
export { figure, type FigureStyle } from './text/figures';
export { splits } from './text/endings';
export { inEveryLanguage, joined, lowerCase, say, spellings } from './text/language';
export { term, verbatim, words } from './text/language';
export type { Language, Term, Text, Words } from './text/language';
export { glossary, Lexicon } from './text/lexicon';
export { phrase, sum } from './text/phrase';
export { fold, foldHeading, tidy, tokenise, typedBetween, type Token } from './text/tokens';
export { proseBetween } from './text/tokens';

// Posts, charts and formulas
export { risk, type Chance } from './rulebook/chances';
export { formula } from './rulebook/formula';
export type { Presentation, SummaryTable } from './rulebook/presentation';
export { seriesOf, type Series } from './rulebook/series';

// Maps
export { bannersOf, counterOf, legendOf } from './maps/banners';
export { mixed } from './maps/colours';
export { freeHue, GROUND, hueAt, hueKind } from './maps/palette';
export { ROAD_SIGN } from './maps/picture';
export type { Hexes, LegendEntry, Network, Spot, Squares } from './maps/picture';
export { inLatin, spotName, spotNamed } from './maps/spots';
