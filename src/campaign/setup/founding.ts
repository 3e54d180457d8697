/** The sides, players and orders with which a game begins. */
import { orders } from '../../engine/desk/orders';
import { isGm, players } from '../../engine/desk/players';
import { lineOf } from '../../engine/orders/order';
import type { Founding, Rulebook } from '../../engine/rulebook';
import { keyOf, rowOf, type RowOf } from '../../engine/tables/table';
import { say } from '../../engine/text/language';
import { fold, tidy } from '../../engine/text/tokens';
import { inputsOf, type Campaign } from '../campaign';
import { Refusal } from '../refusal';
import { wrongCall } from '../texts';
import type { Additions } from './establish';
import * as texts from './texts';

const LONGEST_NAME = 60;
const MOST_PLAYERS = 200;

export function checkedNames(typed: readonly string[]): string[] {
  const names = typed.map(tidy).filter(Boolean);
  const mistakes = [
    ...(names.length && names.length <= MOST_PLAYERS
      ? []
      : [texts.playerCount({ most: MOST_PLAYERS })]),
    ...names.slice(0, MOST_PLAYERS).flatMap((name, index) => {
      if (name.length > LONGEST_NAME)
        return texts.nameTooLong({ name: name.slice(0, 20), most: LONGEST_NAME });
      if (name.includes(';')) return texts.nameWithSemicolon({ name });
      if (isGm(name)) return texts.nameIsGm({ name });
      return names.findIndex((other) => fold(other) === fold(name)) < index
        ? texts.nameTwice({ name })
        : [];
    }),
  ];
  if (mistakes.length)
    throw new Refusal(
      wrongCall,
      mistakes.map((text) => ({ text })),
      'request',
    );
  return names;
}

function sidesIn(campaign: Campaign, { sides }: Rulebook): string[] {
  return (inputsOf(campaign)[sides.id] ?? []).flatMap((row) => keyOf(sides, row));
}

/** A rulebook that has sides is being played, and is left as it is. */
function unplayed(campaign: Campaign, rulebooks: readonly Rulebook[]): Rulebook[] {
  return rulebooks.filter((rulebook) => sidesIn(campaign, rulebook).length === 0);
}

/** Each player gets a side in each rulebook: under their own name while that is free. */
export function forPlayers(
  campaign: Campaign,
  rulebooks: readonly Rulebook[],
  names: readonly string[],
  founding: Founding,
): Additions {
  const taken = new Set(campaign.rulebooks.flatMap((each) => sidesIn(campaign, each)).map(fold));
  const starts = unplayed(campaign, rulebooks).map((rulebook) => {
    const seats = names.map((player) => {
      const side = taken.has(fold(player))
        ? `${player} (${rulebook.name[founding.language]})`
        : player;
      taken.add(fold(side));
      return { player, side };
    });
    return {
      seats,
      tables: rulebook.start(
        seats.map(({ side }) => side),
        founding,
      ),
    };
  });
  return {
    tables: starts.flatMap(({ tables }) => tables),
    players: starts.flatMap(({ seats }) => seats),
    orders: [],
  };
}

export function forDemo(
  campaign: Campaign,
  rulebooks: readonly Rulebook[],
  founding: Founding,
  scale?: number,
): Additions {
  const { language } = founding;
  const demos = unplayed(campaign, rulebooks).map((rulebook) => {
    const demo = rulebook.demo(founding, scale);
    const rows = demo.tables.find(({ table }) => table === rulebook.sides)?.rows ?? [];
    return { ...demo, sides: rows.flatMap((row) => keyOf(rulebook.sides, row)) };
  });
  return {
    tables: demos.flatMap(({ tables }) => tables),
    players: demos.flatMap(({ sides }) =>
      sides.map((side, index) => ({
        side,
        player: say(texts.demoPlayer({ n: String(index + 1) }), language),
      })),
    ),
    orders: demos.flatMap((demo) =>
      demo.orders.map(([from, intent]) =>
        rowOf(orders, { from, order: say(lineOf(intent), language) }),
      ),
    ),
  };
}

/** For tables that the GM brings: a player for each side that has none, named after it. */
export function playersForSides(campaign: Campaign): Additions['players'] {
  const rows = (inputsOf(campaign)[players.id] ?? []) as Partial<RowOf<typeof players>>[];
  const played = new Set(rows.flatMap(({ sides = [] }) => sides));
  return campaign.rulebooks
    .flatMap((rulebook) => sidesIn(campaign, rulebook))
    .filter((side) => side && !played.has(side) && played.add(side))
    .map((side) => ({ player: side, side }));
}
