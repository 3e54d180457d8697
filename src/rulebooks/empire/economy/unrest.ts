import { exact, phrase, type Turn } from '../../../engine';
import { drawFrom } from '../shared/lots';
import { realms, type Realm } from '../shared/realm';
import { storyDecision } from '../shared/story';
import { regions, type Region } from '../tables/regions';
import { askForStory } from '../tables/systems';
import { unrestKinds, unrestName } from './unrest-kinds';

export const UNREST = 'empire/unrest';

export const unrestDecision = storyDecision(UNREST, unrestName, (_, nameIn) => ({
  region: nameIn(regions),
}));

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

const breaksOut = phrase('Unrest breaks out in {region}.');
const question = phrase('{faction}, {region}, at control {control}: {unrest}. What comes of it?');
