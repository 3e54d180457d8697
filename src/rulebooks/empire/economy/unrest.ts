import { contentTable, exact, nameColumn, orElse } from '../../../engine';
import { phrase, term, whole, words } from '../../../engine';
import type { Turn } from '../../../engine';
import { drawFrom } from '../shared/lots';
import { outcome, outcomeColumn } from '../shared/outcome';
import { realms, type Realm } from '../shared/realm';
import { storyDecision } from '../shared/story';
import { OURS, sourceColumn } from '../tables/columns';
import { regions, type Region } from '../tables/regions';
import { askForStory } from '../tables/systems';

export const UNREST = 'empire/unrest';

const unrestName = term('Unrest');

const STARTERS = [
  [term('Protest'), -1, outcome({ control: -5 })],
  [term('Tax strike'), -1, outcome({ funds: -40 })],
  [term('Bread riot'), -1, outcome({ food: -250 })],
  [term('Desertion'), -15, outcome({ manpower: -200 })],
  [term('Market looted'), -30, outcome({ funds: -60, wealth: -1 })],
  [term('Fields burnt'), -30, outcome({ food: -200, vitality: -1 })],
  [term('Uprising'), -50, outcome({ manpower: -300, control: -15 })],
  [term('Open rebellion'), -70, outcome({ stability: -1, control: -20 })],
] as const;

export const unrestKinds = contentTable({
  id: 'empire.unrest',
  name: unrestName,
  about: words(
    'What may break out in a region whose control is negative. One row is drawn and suggested to you.',
  ),
  key: ['unrest'],
  starter: STARTERS.map(([unrest, from, effect]) => ({ unrest, from, effect, source: OURS })),
  columns: {
    unrest: nameColumn(unrestName),
    from: {
      kind: orElse(whole({ least: -100, most: -1 }), -1),
      header: term('Control at most'),
      note: words('It is drawn only at this control or less. Blank is -1.'),
    },
    effect: outcomeColumn,
    source: sourceColumn,
  },
});

export const unrestDecision = storyDecision(UNREST, unrestName, (_, nameIn) => ({
  region: nameIn(regions),
}));

const breaksOut = phrase('Unrest breaks out in {region}.');
const question = phrase('{faction}, {region}, at control {control}: {unrest}. What comes of it?');

export function stirUnrest(turn: Turn): void {
  for (const realm of realms(turn)) {
    for (const region of realm.regions()) stir(turn, realm, region);
  }
}

function stir(turn: Turn, realm: Realm, at: Region): void {
  const { side, audience } = realm;
  const [region, control] = [at.region, realm.control(at)];
  const occasion = { rule: UNREST, subject: [side, region], audience };
  if (control >= 0 || !turn.dice.chance(exact(-control).over(100), occasion)) return;

  // The draw is the GM's alone, who may yet rewrite it.
  const possible = turn.rows(unrestKinds).filter(({ from }) => control <= from);
  const drawn = drawFrom(turn, possible, { rule: UNREST, subject: [side, region, 'kind'] });
  turn.tell(UNREST, breaksOut({ region }), audience);
  askForStory(turn, unrestDecision, {
    side,
    subject: region,
    question: question({ faction: side, region, control, unrest: drawn?.unrest ?? unrestName }),
    suggested: drawn?.effect ?? [],
  });
}
