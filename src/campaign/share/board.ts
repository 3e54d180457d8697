/** The board: what everyone may see, in a file of its own. */
import { say } from '../../engine/text/language';
import { publicViewOf } from '../../engine/view';
import { chartsPart } from '../dashboard/board';
import type { SharedFile } from '../platform';
import { standingsOf } from '../posts/digests';
import { DESK_COLOUR } from '../tables/index';
import { publicOf } from '../views/sight';
import { Chronicle } from './chronicle';
import { leafOf, line } from './leaf';
import { mapsPart } from './map';
import { callForOrders, digestLines, logsPart, reportPart } from './parts';
import { stampOf, tablesPart } from './parts';
import { isPassing, pressed, titler } from './press';
import { sceneOf, type Part, type Story } from './scene';
import * as texts from './texts';

const standingsPart: Part = (scene) => {
  const { campaign, world, language } = scene;
  const view = publicViewOf(world);
  const { name = '' } = campaign.settings;
  const lines = [
    line(name || say(texts.board, language), 'title'),
    line(callForOrders(scene)),
    stampOf(scene),
    ...world.rulebooks
      .flatMap((rulebook) => standingsOf(rulebook, view))
      .flatMap((digest) => digestLines(digest, language)),
  ];
  const title = texts.standings[language];
  return [leafOf({ key: 'standings', title, colour: DESK_COLOUR }, lines)];
};

/** The board's tabs, from left to right. The tables come last, as there may be dozens. */
const BEFORE_THE_CHRONICLE: readonly Part[] = [standingsPart, reportPart, mapsPart];
const AFTER_THE_CHRONICLE: readonly Part[] = [chartsPart, logsPart, tablesPart];

export function writeBoard(file: SharedFile, story: Story): void {
  const { campaign, world } = story;
  const scene = sceneOf(story, publicOf(world), world.language);
  const editor = campaign.platform.account();
  const tabs = file.tabs();
  const chronicle = new Chronicle(file, story, tabs);
  const titleOf = titler(tabs.filter((tab) => !isPassing(tab) && !chronicle.discards(tab)));
  const lasting = chronicle.founding(titleOf, editor);
  const first = BEFORE_THE_CHRONICLE.flatMap((part) => part(scene));
  const leaves = [...first, ...AFTER_THE_CHRONICLE.flatMap((part) => part(scene))];
  file.write(pressed({ tabs, leaves, titleOf, editor, lasting, ahead: first.length }));
  chronicle.bringUpToDate();
}
