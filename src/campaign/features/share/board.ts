/** The board: what everyone may see, in a file of its own. */
import { say } from '../../../engine/text/language';
import { publicViewOf } from '../../../engine/view';
import type { SharedFile } from '../../platform';
import { COMMON_COLOUR } from '../../storage/tables';
import { standingsOf } from '../posts/summaries';
import { publicOf } from '../views/sight';
import { chartsPart } from './charts';
import { Chronicle } from './chronicle';
import { mapsPart } from './map';
import { callForOrders, logsPart, reportPart, summaryLines } from './parts';
import { stampOf, tablesPart } from './parts';
import { isPassing, rewriteTabs, titler } from './rewrite-tabs';
import { sceneOf, type TabMaker, type Story } from './scene';
import { line, sharedTabOf } from './shared-tab';
import * as texts from './texts';

const standingsPart: TabMaker = (scene) => {
  const { campaign, world, language } = scene;
  const view = publicViewOf(world);
  const { name = '' } = campaign.settings;
  const lines = [
    line(name || say(texts.board, language), 'title'),
    line(callForOrders(scene)),
    stampOf(scene),
    ...world.rulebooks
      .flatMap((rulebook) => standingsOf(rulebook, view))
      .flatMap((summary) => summaryLines(summary, language)),
  ];
  const title = texts.standings[language];
  return [sharedTabOf({ key: 'standings', title, colour: COMMON_COLOUR }, lines)];
};

/** The board's tabs, from left to right. The tables come last, as there may be dozens. */
const BEFORE_THE_CHRONICLE: readonly TabMaker[] = [standingsPart, reportPart, mapsPart];
const AFTER_THE_CHRONICLE: readonly TabMaker[] = [chartsPart, logsPart, tablesPart];

export function writeBoard(file: SharedFile, story: Story): void {
  const { campaign, world } = story;
  const scene = sceneOf(story, publicOf(world), world.language);
  const editor = campaign.platform.account();
  const tabs = file.tabs();
  const chronicle = new Chronicle(file, story, tabs);
  const titleOf = titler(tabs.filter((tab) => !isPassing(tab) && !chronicle.discards(tab)));
  const lasting = chronicle.founding(titleOf, editor);
  const first = BEFORE_THE_CHRONICLE.flatMap((part) => part(scene));
  const sharedTabs = [...first, ...AFTER_THE_CHRONICLE.flatMap((part) => part(scene))];
  file.write(rewriteTabs({ tabs, sharedTabs, titleOf, editor, lasting, ahead: first.length }));
  chronicle.bringUpToDate();
}
