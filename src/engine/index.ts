/** What a rulebook may use. */
export { only, type Audience } from './audience';
export { addUp, cached, groupBy, range } from './collections';
export { effectHeader } from './common/columns';
export { decisions } from './common/decisions';
export { effects } from './common/effects';
export { formerNamesOf, labelsMeant } from './common/former-names';
export { ordersAreProposals, playersInPublic, threadDice } from './common/house-rules';
export { isPlayed, sidesNamed } from './common/players';
export type { Random } from './dice/random';
export type { Occasion, Roll } from './dice/roller';
export { bonusFrom, type Bonus, type Source } from './effects/bonus';
export { effectKind } from './effects/kind';
export { knownEffects } from './effects/known';
export { writeEffect, type Change, type Effect } from './effects/notation';
export { applyToStocks } from './effects/stocks';
export { timedEffects } from './effects/timed';
export { bannersOf, counterOf, legendOf } from './maps/banners';
export { mixed } from './maps/colours';
export { freeHue, GROUND, hueAt, hueKind } from './maps/palette';
export { ROAD_SIGN } from './maps/picture';
export type { Hexes, LegendEntry, Network, Spot, Squares } from './maps/picture';
export { inLatin, spotName, spotNamed } from './maps/spots';
export * from './numbers/dice';
export { asFraction, clamp, exact, total, type Amount, type Exact } from './numbers/exact';
export { ask, decision, isAsked } from './orders/decisions';
export type { Answered, Decision, Question } from './orders/decisions';
export { intent, order, reject, Rejection } from './orders/order';
export type { Given, Intent, Order, Slot } from './orders/order';
export * as slot from './orders/slots';
export { atLeastOne } from './orders/texts';
export { carryOutEarly } from './play/between-turns';
export { carryOutOrders } from './play/carry-out';
export { Halt, type Problem } from './problem';
export { amended, hasGroup, idiom } from './reading/idiom';
export type { Clause, Draft, Idiom, Named, Reading } from './reading/idiom';
export { namesIn } from './reading/known';
export { dictionaryForm } from './reading/languages';
export { isHarmless, isUnknown, thingOf, type Mark } from './reading/mark';
export * as doubts from './reading/texts';
export { isHangul } from './reading/words';
export { filled } from './rulebook';
export type {
  Demo,
  SummaryTable,
  MenuCommand,
  Filled,
  Founding,
  Newcomer,
  SideChange,
  Preset,
  Rulebook,
  Step,
} from './rulebook';
export { risk, type Chance } from './rulebook/chances';
export type { Bout, Contender, Contest, Contests, Pair } from './rulebook/contests';
export { formula, type Formula } from './rulebook/formula';
export { linkedBy, type Links } from './rulebook/links';
export { seriesOf, type Movement, type Series } from './rulebook/series';
export { houseRule, type HouseRule } from './tables/house-rule';
export * from './tables/kinds';
export { knownAs, nicknamesColumn } from './tables/names';
export { number, outOfMaximum, percent, whole, withFractionsBelow } from './tables/number-kinds';
export { amountsIn, stockName, stockNamed } from './tables/stock-names';
export { rowOf, selfReferring, table, type Column, type RowOf, type Table } from './tables/table';
export type { Value } from './tables/table';
export { figure } from './text/figures';
export { inEveryLanguage, joined, lowerCase, say, spellings } from './text/language';
export { term, verbatim, words } from './text/language';
export type { Language, Term, Text, Words } from './text/language';
export { glossary } from './text/lexicon';
export type { Lexicon } from './text/lexicon';
export { phrase, sum } from './text/phrase';
export { fold, tokenise } from './text/tokens';
export type { Token } from './text/tokens';
export type { Cause } from './turn/ledger';
export { noteList, type Turn } from './turn/turn';
export type { View } from './view';
export type { Rules, World } from './world';
