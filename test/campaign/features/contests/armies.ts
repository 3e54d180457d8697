import { workbook } from '../../../support/workbook';

/** Two sides, each with an army 7 in a region of its own. The first is the stronger. */
export function twoArmies(players = ['Arden', 'Brenn'], more = {}) {
  const book = workbook();
  const start = { kind: 'game', rulebooks: ['empire'], players } as const;
  book.ok({ call: 'newGame', start, seed: 'battle', ...more });
  const regions = book.rows('Regions');
  for (const [at, Faction] of players.entries()) {
    const { Region } = regions.find((row) => row.Faction === Faction);
    book.tab('Armies').append({ Faction, Army: 7, Region, Food: 9000, Manpower: 900 });
    book.tab('Troops').append({ Faction, Army: 7, Unit: 'Spearmen', Count: at ? 20 : 24 });
  }
  return book;
}

export const MATCH = { rulebook: 'empire', between: ['Arden 7', 'Brenn 7'] } as const;
export const START = { kind: 'contest', ...MATCH } as const;
export const ROUND = { kind: 'errand', rulebook: 'empire', errand: 'round' } as const;
