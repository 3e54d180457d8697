/** Battles as the console has them. */
import { holdingsOf, joined, phrase, reject, words } from '../../../engine';
import type { Contender, Contest, Contests, Pair, World } from '../../../engine';
import { headcount, nameOf, ranksOf, totalOf } from '../forces/strength';
import { armies, type Army } from '../tables/armies';
import {
  armiesIn,
  BATTLE,
  BATTLE_KINDS,
  battleOf,
  battles,
  engage,
  PHASES,
  type Battle,
} from '../tables/battles';
import { standingCommands } from '../tables/standing-commands';
import { SYSTEMS } from '../tables/systems';
import { anyBattleWaits } from './fight';
import { battlePhase, battleRound, canPlay, idOf } from './menu';
import { tryBattle } from './odds';
import { orderInWords, ordersFor } from './orders';
import { roundsATurn } from './round';

const standing = phrase(
  '{region}: {count} {count|unit|units}, strength {strength}, morale {morale}, food {food}.',
);
const progress = phrase('Kind: {kind}. Rounds fought this turn: {rounds} of {most}.');
const stopped = phrase('Round {rounds} waits for commands. Phase: {phase}.');
const challengeMade = words('A challenge to a duel waits for its answer.');
const attacks = phrase('{region}: {attacker} attacks {defender}.');
const oneFaction = words('A faction cannot fight itself. Choose armies of two factions.');
const landAndSea = words('An army cannot fight a fleet. Choose two armies, or two fleets.');

function armiesNamed(world: World, ids: Pair<string>): Pair<Army> {
  const named = (id: string) => {
    const army = world.rows(armies).find((row) => idOf(row) === id);
    if (!army) throw new Error(`There is no army ${id}`);
    return army;
  };
  return [named(ids[0]), named(ids[1])];
}

function contender(world: World, army: Army): Contender {
  const ranks = ranksOf(holdingsOf(world, army.faction), army);
  const columns = [...Object.keys(standingCommands), 'retreatUnder'];
  return {
    id: idOf(army),
    name: nameOf(army),
    state: standing({ ...army, count: headcount(ranks), strength: totalOf(ranks, 'strength') }),
    commands: { table: armies, row: army, columns },
  };
}

function contest(world: World, battle: Battle): Contest {
  const [attacker, defender] = armiesIn(world, battle);
  const { region, kind, rounds, phase, challenger } = battle;
  const fought = phase === null ? rounds : Math.max(rounds - 1, 0);
  const state = [
    progress({ kind: BATTLE_KINDS[kind], rounds: fought, most: world.rule(roundsATurn) }),
    ...(phase === null ? [] : [stopped({ rounds: fought + 1, phase: PHASES[phase] })]),
    ...(challenger ? [challengeMade] : []),
  ];
  const fighter = (army: Army) => ({
    ...contender(world, army),
    orders: ordersFor(world, [army]).map((item) => ({ text: orderInWords(item), row: item.row })),
  });
  return {
    title: () => region,
    state: joined(state, ' '),
    place: { table: battles, row: battle },
    sides: [fighter(attacker), fighter(defender)],
    next: [
      ...(canPlay(world, battle, 'after the phase') ? [battlePhase] : []),
      ...(canPlay(world, battle, 'for answers') ? [battleRound] : []),
    ],
  };
}

export const contests: Contests = {
  round: battleRound,
  prelude: battlePhase,
  losses: words('Units lost'),

  open: (world) =>
    world
      .rows(battles)
      .filter(({ kind }) => kind !== 'naval' || world.rule(SYSTEMS.navy))
      .map((battle) => contest(world, battle)),

  awaitGm: anyBattleWaits,

  free: (world) =>
    world
      .rows(armies)
      .filter(({ service }) => service !== 'naval' || world.rule(SYSTEMS.navy))
      .filter((army) => !army.garrison && !battleOf(world, army))
      .map((army) => contender(world, army)),

  /** It is fought where the defender stands. Nobody moves, and no war is declared. */
  start(turn, between) {
    const [attacker, defender] = armiesNamed(turn, between);
    if (attacker.faction === defender.faction) return reject(oneFaction);
    if (attacker.service !== defender.service) return reject(landAndSea);
    const { region, service } = defender;
    engage(turn, attacker, defender, region, service === 'naval' ? 'naval' : 'field');
    const sides = { attacker: nameOf(attacker), defender: nameOf(defender) };
    turn.tell(BATTLE, attacks({ ...sides, region }), 'public');
    return undefined;
  },

  trial(turn, between) {
    const [{ faction, army }] = armiesNamed(turn, between);
    return tryBattle(turn, turn.get(battles, faction, army));
  },
};
