/** Starting a game over the tabs that a GM already keeps. */
import { hasSides } from '../../../engine/rulebook';
import { say, type Language } from '../../../engine/text/language';
import type { Definitions } from '../../../rulebooks/own';
import type { Grid, Tab } from '../../../workbook/grid';
import type { Platform } from '../../platform';
import type { Calls, Done, ImportedTab, Survey } from '../../protocol';
import { Refusal, worded } from '../../refusal';
import { campaignIn, isStarted, troublesIn } from '../../storage/campaign';
import { compiled } from '../../storage/rulebooks';
import { draftsOf } from '../setup/import';
import { startOwnGame } from '../setup/own-game';
import { blankTab } from '../setup/set-up';
import { importNeedsABlank } from '../setup/texts';
import * as texts from './texts';

interface Spreadsheet {
  readonly tabs: readonly Tab[];
  readonly grids: readonly Grid[];
}

function readWhole(platform: Platform): Spreadsheet {
  const tabs = platform.tabs();
  return { tabs, grids: platform.read(tabs.map((tab) => ({ tab }))) };
}

/** Every cell of a spreadsheet that has neither a game nor rules of its own. */
export function readUnadopted(platform: Platform): Spreadsheet {
  const sheet = readWhole(platform);
  const found = campaignIn(platform, sheet.tabs, sheet.grids);
  if (isStarted(found)) throw new Refusal(texts.alreadyPlaying);
  if (found.definitions) throw new Refusal(texts.alreadyDescribed);
  return sheet;
}

const definitionsOf = ({ columns, rules }: Survey['drafted']): Definitions => ({
  columns,
  rules,
  orders: [],
  constants: [],
});

/** What would be wrong in the definitions, and in the GM's cells as those would read them. */
export function checked(
  platform: Platform,
  { tabs, grids }: Spreadsheet,
  drafted: Survey['drafted'],
  spoken: Language,
) {
  const definitions = definitionsOf(drafted);
  const { mistakes, rulebooks } = compiled(platform.installed, [], definitions);
  const hasAnySides = rulebooks.some(hasSides);
  const obstacle =
    drafted.columns.length === 0
      ? texts.nothingToAdopt
      : !hasAnySides
        ? texts.noSides
        : mistakes.length > 0
          ? texts.mistaken
          : undefined;
  if (obstacle) return { mistakes, obstacle, troubles: [] };
  const campaign = campaignIn(platform, tabs, grids, { definitions, spoken });
  const adopted = new Set(drafted.columns.map(({ tab }) => tab));
  const troubles = troublesIn(campaign).filter(({ tab = '' }) => adopted.has(tab));
  return { mistakes, obstacle, troubles };
}

export function adopt(platform: Platform, asked: Calls['adoptSheet']['request']): Done {
  const { language } = asked;
  const { mistakes, obstacle, troubles } = checked(
    platform,
    readUnadopted(platform),
    asked,
    language,
  );
  if (obstacle)
    throw new Refusal(
      obstacle,
      mistakes.map(({ text }) => ({ text })),
    );
  const done = startOwnGame(platform, { definitions: definitionsOf(asked), tabs: {} }, asked);
  if (troubles.length === 0) return done;
  const toMend = troubles.map((trouble) => worded(trouble, language).text);
  return { ...done, report: [done.report, '', say(texts.toMend, language), ...toMend].join('\n') };
}

/** No tab is taken for one of Turnwright's, whatever it is called. */
export function loadSheet(platform: Platform, imported: readonly ImportedTab[]): void {
  const { tabs, grids } = readWhole(platform);
  const blank = blankTab(tabs, grids);
  if (!blank) throw new Refusal(importNeedsABlank);
  const drafts = [...draftsOf([], imported, tabs).values()];
  if (drafts.length === 0) throw new Refusal(texts.nothingToAdopt);
  const { id: sheetId } = blank;
  platform.write([
    // One of the tabs may need its title.
    {
      updateSheetProperties: {
        properties: { sheetId, title: `Turnwright ${sheetId}` },
        fields: 'title',
      },
    },
    ...drafts.flatMap((draft) => draft.requests()),
    { deleteSheet: { sheetId } },
  ]);
}
