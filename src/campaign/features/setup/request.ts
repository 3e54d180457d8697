/** What a request for a new game asks for, checked before the spreadsheet is read. */
import type { Rulebook } from '../../../engine/rulebook';
import { Misread, NO_SURROUNDINGS } from '../../../engine/tables/kinds';
import { misreadText } from '../../../engine/tables/misread';
import type { Text } from '../../../engine/text/language';
import { tidy } from '../../../engine/text/tokens';
import { mistakeIn } from '../../actions/roster/naming';
import type { Start } from '../../protocol';
import { Refusal } from '../../refusal';
import { rulebookKind } from '../../storage/tables/campaign';
import { wrongCall } from '../../texts';
import * as texts from './texts';

const LARGEST_SCALE = 100;

const MOST_PLAYERS = 200;

export function wrong(...mistakes: Text[]): Refusal {
  return new Refusal(
    wrongCall,
    mistakes.map((text) => ({ text })),
    'request',
  );
}

export function rulebooksOf(installed: readonly Rulebook[], start: Start): Rulebook[] {
  if (start.kind === 'import') return [];
  if (start.kind === 'demo') checkedScale(start.scale);
  if (start.kind === 'demo' && start.demo === 'all') return [...installed];
  const typed = start.kind === 'demo' ? start.demo.split(',') : start.rulebooks;
  const kind = rulebookKind(installed);
  const ids = (typed.length ? typed : ['']).map((value) => {
    const id = kind.read({ value }, NO_SURROUNDINGS);
    if (id instanceof Misread) throw wrong(misreadText(value, kind, id));
    return id;
  });
  return installed.filter(({ id }) => ids.includes(id));
}

export function checkedScale(scale: number | undefined): number | undefined {
  if (!((scale ?? 1) <= LARGEST_SCALE)) throw wrong(texts.scaleTooLarge({ most: LARGEST_SCALE }));
  return scale;
}

export function checkedNames(typed: readonly string[]): string[] {
  const names = typed.map(tidy).filter(Boolean);
  if (names.length === 0 || names.length > MOST_PLAYERS) {
    throw wrong(texts.playerCount({ most: MOST_PLAYERS }));
  }
  const mistakes = names.flatMap((name, index) => mistakeIn(name, names.slice(0, index)) ?? []);
  if (mistakes.length) throw wrong(...mistakes);
  return names;
}
