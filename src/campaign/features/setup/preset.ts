import { gmName, isPlayed } from '../../../engine/common/players';
import type { Rulebook } from '../../../engine/rulebook';
import type { Preset } from '../../../engine/rulebook/setup';
import { keyOf, sameTable, sameValue } from '../../../engine/tables/table';
import type { Language } from '../../../engine/text/language';
import { worldOf } from '../../../engine/world';
import { Refusal } from '../../refusal';
import type { Campaign } from '../../storage/campaign';
import { wrongCall } from '../../texts';
import type { Additions } from './establish';
import { playersForSides } from './founding';
import { noSuchPreset } from './texts';

/** A start as one of its rulebooks' presets would have it. */
export function withPreset(
  usual: Additions,
  id: string,
  rulebooks: readonly Rulebook[],
  language: Language,
): Additions {
  const { rulebook, preset } = presetIn(rulebooks, id);
  const founded = usual.tables.find(({ table }) => sameTable(table, rulebook.sides));
  if (!founded) throw unknown(id);
  const sides = founded.rows.flatMap((row) => keyOf(founded.table, row));
  return {
    ...usual,
    players: [
      ...usual.players.filter(({ side }) => !sides.includes(side)),
      ...sides.map((side, index) => seatOf(preset, side, index === 0, language)),
    ],
    houseRules: Object.fromEntries(preset.houseRules.map(([rule, value]) => [rule.id, value])),
  };
}

/** The same for a game from files, which keeps the players that it lists and the rules that it changes. */
export function importWithPreset(usual: Additions, id: string, campaign: Campaign): Additions {
  const { position, rulebooks, language } = campaign;
  const { rulebook, preset } = presetIn(rulebooks, id);
  const world = worldOf(position, rulebooks);
  const sides = world.sides(rulebook);
  const hasPlayer = sides.some((side) => isPlayed(world, side));
  const unseated = playersForSides({ ...campaign, rulebooks: [rulebook] });
  const unchanged = preset.houseRules.filter(([rule]) => sameValue(world.rule(rule), rule.default));
  return {
    ...usual,
    players: unseated.map(({ side }, index) =>
      seatOf(preset, side, index === 0 && !hasPlayer, language),
    ),
    houseRules: Object.fromEntries(unchanged.map(([rule, value]) => [rule.id, value])),
  };
}

function presetIn(rulebooks: readonly Rulebook[], id: string) {
  for (const rulebook of rulebooks) {
    const preset = rulebook.setup.presets?.find((each) => each.id === id);
    if (preset) return { rulebook, preset };
  }
  throw unknown(id);
}

function unknown(preset: string): Refusal {
  return new Refusal(wrongCall, [{ text: noSuchPreset({ preset }) }], 'request');
}

function seatOf({ player }: Preset, side: string, isPlayers: boolean, language: Language) {
  return isPlayers
    ? { player: player[language], side }
    : { player: gmName[language], side, autopilot: true };
}
