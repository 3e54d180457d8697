import { carryOutOrders, Purse, step, term, type Rulebook } from '../../engine';
import { atlas } from './atlas';
import { contests } from './battle/contests';
import { fightBattles, finishWaitingBattles } from './battle/fight';
import { chances } from './chances';
import { CHAPTERS } from './chapters';
import { deliverChildren } from './characters/birth';
import { fillThrones } from './characters/succession';
import { playNewWorld } from './colonies/steps';
import { content } from './content';
import { conductDiplomacy } from './diplomacy';
import { showOpinions } from './diplomacy/diplomats';
import { giving } from './diplomacy/gifts';
import { decayControl } from './economy/control';
import { collectIncome } from './economy/income';
import { series } from './economy/series';
import { writeStatus } from './economy/status';
import { standings, statusSheet } from './economy/summaries';
import { planSurplus } from './economy/surplus';
import { stirUnrest } from './economy/unrest';
import { conductEspionage } from './espionage';
import { estatesAct } from './estates/influence';
import { agendaSummary, settleAgenda } from './events/agenda';
import { askAboutHappenings } from './events/happenings';
import { openTurn } from './events/opening';
import { readSpecial } from './events/special';
import { riskOverstretch } from './forces/army-limit';
import { breakUpStarved, rallyOrBreakUp } from './forces/break-up';
import { relieveCommanders } from './forces/commander';
import { moveArmies } from './forces/movement';
import { armiesSummary } from './forces/summary';
import { feedArmies } from './forces/supply';
import { demo, join, leave, start } from './founding';
import { spendTickets } from './lottery/reroll';
import { liftBlockades, wearDownCoasts } from './navy/blockade';
import { bringShipsHome } from './navy/trade-ships';
import { phases } from './phases';
import { reading } from './reading';
import { ageExpulsions, driveOutMissionaries, noticeMissionaries } from './religion/expulsions';
import { preach } from './religion/missionaries';
import { riskRevolts } from './religion/revolt';
import { rollWords } from './roll-words';
import type { Chapter } from './shared/chapter';
import { fillStores } from './shared/colony-stores';
import { fixBonuses, realmOf } from './shared/realm';
import { perStability } from './shared/stability';
import { carryOutRaids } from './siege/raid';
import { agents } from './tables/agents';
import { turnsInAYear } from './tables/calendar';
import { characters } from './tables/characters';
import { estateKinds, estates } from './tables/estates';
import { factions } from './tables/factions';
import { specialties, tradeRoutes } from './tables/goods';
import { MODIFIERS } from './tables/modifiers';
import type { Resource } from './tables/stocks';
import { regions } from './tables/regions';
import { storyWaits, SYSTEMS } from './tables/systems';
import { threadGame } from './thread-game';
import { bringMerchantsHome } from './trade/postings';
import { makeWarAndPeace } from './war';
import { outOfPlay } from './war/fall';
import { deliverPeaceOffers } from './war/negotiate';

function all<T>(part: (chapter: Chapter) => readonly T[] | undefined): T[] {
  return CHAPTERS.flatMap((chapter) => part(chapter) ?? []);
}

const tables = [
  ...new Set([
    ...[factions, regions, characters, estates, agents],
    ...all((chapter) => chapter.tables),
    ...[tradeRoutes, specialties, estateKinds],
  ]),
];

/** Factions develop their regions, court their estates, and scheme against one another. */
export const empire: Rulebook = {
  id: 'empire',
  name: term('Empire'),
  // The tabs of play come before the content tabs.
  tables: [...tables.filter(({ printed }) => !printed), ...tables.filter(({ printed }) => printed)],
  sides: factions,
  rules: {
    dice: 'public',
    houseRules: [
      ...Object.values(SYSTEMS),
      turnsInAYear,
      storyWaits,
      perStability,
      ...all((chapter) => chapter.houseRules),
    ],
    modifiers: MODIFIERS,
    content,
    orders: all((chapter) => chapter.orders),
    reading,
    special: readSpecial,
    decisions: all((chapter) => chapter.decisions),
    opening: openTurn,
    steps: [
      step('waiting-battles', finishWaitingBattles),
      step('happenings', askAboutHappenings),
      step('succession', fillThrones),
      step('commanders', relieveCommanders),
      step('foreign-missionaries', noticeMissionaries),

      // Paid orders
      step('orders', carryOutOrders),
      step('deliveries', giving.deliver),
      step('agenda', settleAgenda),
      step('blockades', liftBlockades),
      step('bonuses', fixBonuses),

      // Production and upkeep
      step('income', collectIncome),

      // Fourth-quarter payments
      step('colony-stores', fillStores),

      // Agents
      step('espionage', conductEspionage),
      step('diplomacy', conductDiplomacy),
      step('merchants', bringMerchantsHome),
      step('expulsions', driveOutMissionaries),
      step('preaching', preach),

      // Risks: control, unrest, estates, religion, extra armies
      step('blockade-damage', wearDownCoasts),
      step('control', decayControl),
      step('unrest', stirUnrest),
      step('estates', estatesAct),
      step('religious-revolts', riskRevolts),
      step('army-limit', riskOverstretch),

      // Colonies
      step('colonies', playNewWorld),

      // Movement, supply and war
      step('war-and-peace', makeWarAndPeace),
      step('rallies', rallyOrBreakUp),
      step('raids', carryOutRaids),
      step('movement', moveArmies),
      step('battles', fightBattles),
      step('supply', feedArmies),
      step('break-ups', breakUpStarved),

      // Timers
      step('peace-offers', deliverPeaceOffers),
      step('blockades-after-war', liftBlockades),
      step('trade-ships', bringShipsHome),
      step('expulsion-timers', ageExpulsions),
      step('births', deliverChildren),
      step('lottery', spendTickets),
    ],
    lookAhead: { until: 'income', without: ['waiting-battles'], write: writeStatus },
    recompute: showOpinions,
    menuCommands: all((chapter) => chapter.menuCommands),
    contests,
    check: (world) => all((chapter) => chapter.check?.(world)),
    outOfPlay,
    autopilot(view, random) {
      const realm = realmOf(view);
      const purse = new Purse<Resource>(realm.faction);
      const planned = all((chapter) => chapter.plan?.(realm, purse, random));
      return [...planned, ...planSurplus(realm, purse)];
    },
  },
  setup: {
    start,
    demo,
    presets: [threadGame],
    join,
    leave,
  },
  presentation: {
    colour: '#9c2f2f',
    ruleTexts: Object.fromEntries(all(({ ruleTexts }) => Object.entries(ruleTexts))),
    rollWords,
    phases,
    formulas: all((chapter) => chapter.formulas),
    series,
    chances,
    standings,
    statusSheet: (view) => [...statusSheet(view), ...armiesSummary(view), ...agendaSummary(view)],
    atlas,
  },
};
