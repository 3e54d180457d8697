import type { Rulebook } from '../../engine/rulebook';
import type { Words } from '../../engine/text/language';
import { RULEBOOKS } from '../../rulebooks/index';
import type { Menu, MenuEntry } from '../platform';
import type { Remembered } from './remembered';
import * as texts from './texts';

/** A menu item's function is called with no arguments, so each errand has one of its own. */
export function errandHandler({ id }: Rulebook, errand: string): string {
  return `${id}_${errand}`.replace(/\W/g, '_');
}

export function menuOf({ language, rulebooks }: Remembered): Menu {
  const item = (label: Words, handler: string) => ({ label: label[language], handler });
  const submenus = RULEBOOKS.filter(({ id }) => rulebooks?.includes(id) ?? true).flatMap(
    (rulebook): MenuEntry[] => {
      const entries = (rulebook.errands ?? []).map(({ id, name }) =>
        item(name, errandHandler(rulebook, id)),
      );
      return entries.length ? [{ label: rulebook.name[language], entries }] : [];
    },
  );
  const advanced = [item(texts.undoTurns, 'undoTurns'), item(texts.repairLayout, 'repairLayout')];
  return {
    label: 'Turnwright',
    entries: [
      item(texts.newGame, 'newGame'),
      'separator',
      item(texts.preview, 'preview'),
      item(texts.advanceTurn, 'advanceTurn'),
      item(texts.undo, 'undo'),
      'separator',
      ...submenus,
      { label: texts.advanced[language], entries: advanced },
    ],
  };
}
