import type { Viewer } from '../../../engine/audience';
import { players } from '../../../engine/common/players';
import { OrderReader } from '../../../engine/orders/reading';
import type { Language } from '../../../engine/text/language';
import { worldOf, type World } from '../../../engine/world';
import type { Campaign } from '../../storage/campaign';
import { Archive } from '../../storage/history/archive';
import type { HistoryEntry } from '../../storage/history/entry';
import { history } from '../../storage/tables/history';
import { entriesOnShow } from '../views/entries';
import { campaignToSend } from '../views/sending';
import { Sight, type SeenLog } from '../views/sight';
import { RenameHistory } from './renames';
import type { SharedTab } from './shared-tab';

/** Enough for the last few actions of a very large game. */
const RECENT_ROWS = 100;

/** The game as it stands, and the story since the last turn began. All files are made from one. */
export interface Story {
  readonly campaign: Campaign;
  readonly world: World;
  readonly reader: OrderReader;
  /** The end of History, which costs the same to read however old the game is. */
  readonly recent: Archive;
  readonly entries: readonly HistoryEntry[];
  readonly renames: RenameHistory;
}

/** A story as one reader is to be told it. Whatever a part shows must come through `sight`. */
export interface ReaderStory extends Story {
  readonly sight: Sight;
  readonly log: SeenLog;
  readonly language: Language;
}

/** Some tabs of a shared file, or none if it has nothing to show. */
export type TabMaker = (scene: ReaderStory) => readonly SharedTab[];

export function storyOf(read: Campaign): Story {
  const campaign = campaignToSend(read);
  const world = worldOf(campaign.position, campaign.rulebooks);
  const recent = new Archive(campaign.platform, campaign.grids.get(history), RECENT_ROWS);
  const found = recent.entries(campaign.head.shown).flatMap((entry) => entry ?? []);
  const entries = found.length === campaign.head.shown.length ? found : entriesOnShow(campaign);
  return {
    campaign,
    world,
    reader: new OrderReader(world),
    recent,
    entries,
    renames: new RenameHistory(read),
  };
}

export function sceneOf(story: Story, viewer: Viewer, language: Language): ReaderStory {
  const { campaign, world, entries } = story;
  // The story has any rename by hand finished, so a player's sides are named as it names them.
  const { sides } = world.find(players, viewer.player ?? '') ?? viewer;
  const sight = new Sight({ ...viewer, sides }, world, campaign);
  return { ...story, sight, language, log: sight.log(entries, campaign.position.tables) };
}
