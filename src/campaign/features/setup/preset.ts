import { gmName } from '../../../engine/common/players';
import type { Rulebook } from '../../../engine/rulebook';
import { keyOf, sameTable } from '../../../engine/tables/table';
import type { Language } from '../../../engine/text/language';
import { Refusal } from '../../refusal';
import { wrongCall } from '../../texts';
import type { Additions } from './establish';
import { noSuchPreset } from './texts';

/** A start as one of its rulebooks' presets would have it. */
export function withPreset(
  usual: Additions,
  id: string,
  rulebooks: readonly Rulebook[],
  language: Language,
): Additions {
  const rulebook = rulebooks.find(({ setup }) => setup.presets?.some((each) => each.id === id));
  const preset = rulebook?.setup.presets?.find((each) => each.id === id);
  const founded = usual.tables.find(({ table }) => sameTable(table, rulebook?.sides));
  if (!preset || !founded) {
    throw new Refusal(wrongCall, [{ text: noSuchPreset({ preset: id }) }], 'request');
  }
  const sides = founded.rows.flatMap((row) => keyOf(founded.table, row));
  const seats = sides.map((side, index) =>
    index === 0
      ? { player: preset.player[language], side }
      : { player: gmName[language], side, autopilot: true },
  );
  return {
    ...usual,
    players: [...usual.players.filter(({ side }) => !sides.includes(side)), ...seats],
    houseRules: Object.fromEntries(preset.houseRules.map(([rule, value]) => [rule.id, value])),
  };
}
