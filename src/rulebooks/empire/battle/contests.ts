/** Battles as the console has them. */
import { phrase, reject, words } from '../../../engine';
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
  type Battle,
} from '../tables/battles';
import { holdingsOf } from '../tables/holdings';
import { standingCommands } from '../tables/standing-commands';
import { SYSTEMS } from '../tables/systems';
import { anyBattleWaits, battleRound } from './fight';
import { tryBattle } from './odds';
import { roundsATurn } from './round';

const standing = phrase(
  '{region}: {count} {count|unit|units}, strength {strength}, morale {morale}, food {food}.',
  '{region}: {count} {count|отряд|отряда|отрядов}, сила {strength}, боевой дух {morale}, еда {food}.',
  '{region}: 유닛 {count}, 순전력 {strength}, 사기 {morale}, 식량 {food}.',
  '{region} : {count} {count|unité|unités}, force {strength}, moral {morale}, vivres {food}.',
);
const progress = phrase(
  'Kind: {kind}. Rounds fought this turn: {rounds} of {most}.',
  'Вид: {kind}. Раундов в этот ход: {rounds} из {most}.',
  '종류: {kind}. 이번 턴 전투턴: {rounds}/{most}.',
  'Type : {kind}. Rounds livrés ce tour : {rounds} sur {most}.',
);
const attacks = phrase(
  '{region}: {attacker} attacks {defender}.',
  '{region}: «{attacker}» нападает, «{defender}» обороняется.',
  '{region}: {attacker:이/가} {defender:을/를} 공격합니다.',
  '{region} : {attacker} attaque {defender}.',
);
const oneFaction = words(
  'A faction cannot fight itself. Choose armies of two factions.',
  'Держава не может сражаться сама с собой. Выберите армии двух держав.',
  '같은 세력끼리는 싸울 수 없습니다. 서로 다른 세력의 군세를 고르세요.',
  'Une faction ne peut pas se combattre elle-même. Choisissez les armées de deux factions.',
);
const landAndSea = words(
  'An army cannot fight a fleet. Choose two armies, or two fleets.',
  'Армия не может сражаться с флотом. Выберите две армии или два флота.',
  '군단과 함대는 서로 싸울 수 없습니다. 군단 둘이나 함대 둘을 고르세요.',
  'Une armée ne peut pas combattre une flotte. Choisissez deux armées, ou deux flottes.',
);

const idOf = ({ faction, army }: Army) => `${faction} ${army}`;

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
  const { region, kind, rounds } = battle;
  return {
    title: () => region,
    state: progress({ kind: BATTLE_KINDS[kind], rounds, most: world.rule(roundsATurn) }),
    place: { table: battles, row: battle },
    sides: [contender(world, attacker), contender(world, defender)],
  };
}

export const contests: Contests = {
  round: battleRound,
  losses: words('Units lost', 'Потери, отрядов', '잃는 유닛', 'Unités perdues'),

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
