/** Finding whom the GM means, and refusing a name that would not do. */
import { isGm, players } from '../../../engine/common/players';
import { Misread, name as nameKind } from '../../../engine/tables/kinds';
import { didYouMean } from '../../../engine/tables/texts';
import { joined, type Text } from '../../../engine/text/language';
import type { Lexicon } from '../../../engine/text/lexicon';
import { fold, tidy } from '../../../engine/text/tokens';
import type { World } from '../../../engine/world';
import { readCell } from '../../../workbook/cell';
import { Refusal } from '../../refusal';
import * as texts from './texts';
import { nameIsGm, nameTooLong, nameTwice, nameWithSemicolon } from './texts';

export function refuse(reason: Text): never {
  throw new Refusal(reason, [], 'request');
}

function theOne(names: Lexicon<string>, typed: string, unknown: Text): string {
  const [name, rival] = names.named(tidy(typed));
  if (name !== undefined && rival === undefined) return name;
  const nearest = names.nearest(typed);
  return refuse(nearest === undefined ? unknown : joined([unknown, didYouMean({ nearest })], ' '));
}

export function playerNamed(world: World, name: string): string {
  return theOne(world.names(players), name, texts.noSuchPlayer({ name: name.slice(0, 60) }));
}

export function sideNamed(world: World, name: string): string {
  return theOne(world.names('side'), name, texts.noSuchSide({ name: name.slice(0, 60) }));
}

export function wellFormed(world: World, typed: string): string {
  const name = tidy(typed);
  const mistake = name ? mistakeIn(name, []) : texts.blankName;
  if (mistake) refuse(mistake);
  if (readCell(nameKind(), { value: name }, world) instanceof Misread) {
    refuse(texts.unreadableName({ name }));
  }
  return name;
}

/** In Orders a side's name beats a player's, so a player may share one only with their own side. */
export function demandFreeForPlayer(world: World, name: string, own: readonly string[]): void {
  const side = world
    .names('side')
    .named(name)
    .find((each) => !own.includes(each));
  if (side !== undefined) refuse(texts.takenBySide({ name, side }));
}

/** `self` is the side that takes the name, if it exists, and `own` are those who play it. */
export function demandFreeForSide(
  world: World,
  name: string,
  own: readonly string[],
  self?: string,
): void {
  const sidesCalled = (text: string) => world.names('side').named(tidy(text));
  const side = sidesCalled(name).find((each) => each !== self);
  if (side !== undefined) refuse(texts.takenBySide({ name, side }));
  const [player] = world.names(players).named(name);
  if (player !== undefined && !own.map(fold).includes(fold(player))) {
    refuse(texts.takenByPlayer({ name: player }));
  }
  const parts = name.split(',');
  if (parts.length > 1 && parts.every((part) => sidesCalled(part).length > 0)) {
    refuse(texts.readsAsAList({ name }));
  }
}

const LONGEST_NAME = 60;

export function mistakeIn(name: string, earlier: readonly string[]): Text | undefined {
  if (name.length > LONGEST_NAME) {
    return nameTooLong({ name: name.slice(0, 20), most: LONGEST_NAME });
  }
  if (name.includes(';')) return nameWithSemicolon({ name });
  if (isGm(name)) return nameIsGm({ name });
  return earlier.some((other) => fold(other) === fold(name)) ? nameTwice({ name }) : undefined;
}
