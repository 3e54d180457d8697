/** Fights from the menu and the console. */
import { carryOutEarly, noteList, phrase, reject, total, words } from '../../../engine';
import type { Contender, Contest, Contests, MenuCommand, Pair, Text, World } from '../../../engine';
import { hitPoints } from '../shared/sums';
import { creatures, type Creature } from '../tables/creatures';
import { fighters, type Fighter } from '../tables/fights';
import { islands } from '../tables/islands';
import {
  conditionOf,
  cornersIn,
  isUp,
  lastRound,
  openFights,
  rowsIn,
  teamOf,
  type Corner,
} from './corners';
import { atLiberty, openFight } from './muster';
import { fightMoves } from './orders';
import { playFight, playFights } from './round';
import { send } from './send';
import * as texts from './texts';

const noFights = words(
  'No fight is open. Start one on the console’s Battles page, or in the Fights tab.',
);
const notFree = words('One of the two is not free to fight.');
const declaresAt = phrase('{condition}; declares: {place}');

function command(id: string, name: MenuCommand['name'], rounds: number): MenuCommand {
  return {
    id,
    name,
    idle: noFights,
    run(turn) {
      if (openFights(turn).length === 0) return;
      carryOutEarly(turn, [send, ...fightMoves]);
      playFights(turn, rounds);
    },
  };
}

export const fightRound = command('round', words('Fight round'), 1);
export const fightToTheEnd = command('finish', words('Fight to the end'), Infinity);

const idOf = ({ creature, island }: Pick<Creature, 'creature' | 'island'>) =>
  `${creature} (${island})`;

function fighting(corner: Corner): Contender {
  const { row, name, under } = corner;
  const condition = conditionOf(corner, [...under]);
  const shown = idOf({ creature: name, island: row.island });
  return {
    id: shown,
    name: () => shown,
    state: row.declares === null ? condition : declaresAt({ condition, place: row.declares }),
    commands: {
      table: fighters,
      row,
      columns: [
        'standing',
        'standingTarget',
        'standingSkill',
        'action',
        'target',
        'spell',
        'damage',
      ],
    },
  };
}

function contestOf(world: World, fight: number): Contest[] {
  const corners = cornersIn(world, fight).sort((a, b) => Number(isUp(b)) - Number(isUp(a)));
  const [first] = corners;
  const second = corners.find(({ team }) => team !== first?.team);
  if (!first || !second) return [];
  const others = corners.filter((each) => each !== first && each !== second);
  return [
    {
      title: texts.title({ fight }),
      state: texts.roundsPlayed({ round: lastRound(rowsIn(world, fight)) }),
      place: { table: fighters, row: first.row },
      sides: [fighting(first), fighting(second), ...others.map(fighting)],
    },
  ];
}

function freeCreatures(world: World): Creature[] {
  return world
    .rows(creatures)
    .filter((row) => atLiberty(world, row) > 0 && !world.get(islands, row.island).annexed)
    .sort((a, b) => Number(b.champion) - Number(a.champion));
}

function unhurt(world: World, row: Creature): Text {
  const most = hitPoints(world, row);
  return texts.condition({ left: most, most, spells: texts.none });
}

/** The two whom `start` has just matched, who may be fighting under other names. */
const planned = noteList<Pair<Fighter>>();

export const contests: Contests = {
  round: fightRound,
  finish: fightToTheEnd,
  losses: fighters.columns.wounds.header,
  open: (world) => openFights(world).flatMap((fight) => contestOf(world, fight)),
  free: (world) =>
    freeCreatures(world).map((row) => ({
      id: idOf(row),
      name: () => idOf(row),
      state: unhurt(world, row),
      commands: { table: creatures, row, columns: [] },
    })),
  start(turn, between) {
    const [one, other] = between.map((id) => freeCreatures(turn).find((row) => idOf(row) === id));
    if (!one || !other || one === other) return reject(notFree);
    turn.note(planned, openFight(turn, one, other));
    return undefined;
  },
  trial(turn, between) {
    const named = (id: string) =>
      turn
        .where(fighters, 'over', false)
        .find(({ fighter, island }) => idOf({ creature: fighter, island }) === id);
    const [one, other] = turn.notes(planned)[0] ?? between.map(named);
    if (!one || !other) throw new Error(`No fight between ${between.join(' and ')}`);
    const before = turn.postings.length;
    const teams = new Set(playFight(turn, one.fight, Infinity)?.map(({ team }) => team));
    const hasWon = (row: Fighter) => teams.size === 1 && teams.has(teamOf(row));
    const woundsOf = ({ fighter }: Fighter) =>
      total(
        turn.postings
          .slice(before)
          .flatMap(({ table, key, change }) =>
            table === fighters.id && key[0] === fighter && change > 0 ? change : [],
          ),
      ).toNumber();
    return {
      winner: hasWon(one) ? 0 : hasWon(other) ? 1 : undefined,
      losses: [woundsOf(one), woundsOf(other)],
    };
  },
};
