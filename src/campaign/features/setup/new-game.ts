/** Setting a spreadsheet up, for the first time or again. */
import type { Table } from '../../../engine/tables/table';
import { joined } from '../../../engine/text/language';
import type { Tab } from '../../../workbook/grid';
import type { Platform } from '../../platform';
import type { Calls, Done } from '../../protocol';
import { Refusal } from '../../refusal';
import { campaignIn, demandWritable, isStarted, readWorkbook } from '../../storage/campaign';
import type { Campaign } from '../../storage/campaign';
import { listable } from '../../storage/rulebooks';
import { tabsOf } from '../../storage/tables';
import { WriteBatch } from '../../storage/write-batch';
import { forDemo, forImport, forPlayers } from './founding';
import { demandContent, gapsIn } from './gaps';
import {
  campaignInDrafts,
  draftsOf,
  importedLogRows,
  languageOfTitles,
  typeImportedCells,
} from './import';
import { importWithPreset, withPreset } from './preset';
import { demandNoLoss } from './repair';
import { checkedNames, rulebooksOf } from './request';
import { blankTab, setUp } from './set-up';
import * as texts from './texts';
import { unusedTabs, withPlainTitles } from './titles';

type Asked = Calls['newGame']['request'];

/** On a spreadsheet that is being played it adds what is missing, and resets nothing. */
export function newGame(platform: Platform, asked: Asked): Done {
  const { installed } = platform;
  const start =
    asked.start.kind === 'import'
      ? { ...asked.start, tabs: withPlainTitles(tabsOf(listable(installed)), asked.start.tabs) }
      : asked.start;
  const named = rulebooksOf(installed, start);
  const names = start.kind === 'game' ? checkedNames(start.players) : [];
  const { tabs, grids } = readWorkbook(platform);
  const found = campaignIn(platform, tabs, grids, { adding: named });
  demandWritable(found);
  if (isStarted(found)) demandNoLoss(found);
  const batch = batchFor({ ...asked, start }, found, blankTab(tabs, grids));
  const { campaign, language } = batch;

  const wanted = campaign.rulebooks.filter(({ id }) => named.some((each) => each.id === id));
  const again = isStarted(found);
  const { preset } = asked;
  return setUp(batch, { ...asked, again }, (founding) => {
    if (start.kind === 'import') {
      const usual = forImport(campaign, founding);
      const founded = preset === undefined ? usual : importWithPreset(usual, preset, campaign);
      const notices = [...unusedTabs(campaign, start.tabs), ...gapsIn(campaign, founded.tables)];
      return { ...founded, notices, logRows: importedLogRows(campaign) };
    }
    const usual =
      start.kind === 'demo'
        ? forDemo(campaign, wanted, founding, start.scale)
        : forPlayers(campaign, wanted, names, founding);
    const founded = preset === undefined ? usual : withPreset(usual, preset, wanted, language);
    const isUnseated = names.length > 0 && founded.players.length === 0;
    return {
      ...founded,
      notices: isUnseated ? [texts.noSidesMade({ names: names.join(', ') })] : [],
    };
  });
}

/** A write batch of the campaign that was found, or of the one that is being imported. */
function batchFor({ start, language }: Asked, found: Campaign, blank: Tab | undefined): WriteBatch {
  if (start.kind !== 'import') {
    const batch = new WriteBatch(found, found.settings.language ?? language);
    if (blank) batch.replace(blank);
    return batch;
  }
  if (!blank) throw new Refusal(texts.importNeedsABlank);
  const tables = tabsOf(listable(found.installed));
  const spoken = language ?? languageOfTitles(tables, start.tabs);
  const imported = (among: readonly Table[]) => {
    const drafts = draftsOf(among, withPlainTitles(among, start.tabs), found.tabs);
    return { drafts, campaign: campaignInDrafts(found.platform, drafts, spoken) };
  };
  const first = imported(tables);
  // Only now is it known which tabs are the GM's own, whatever rulebook has one of the same name.
  const theGms = first.campaign.schema.filter(({ gmLayout }) => gmLayout);
  const { drafts, campaign } = theGms.length ? imported([...theGms, ...tables]) : first;
  demandWritable(campaign);
  demandContent(campaign, drafts);
  if (campaign.rulebooks.length === 0) {
    const tabs = joined(campaign.known.map(({ sides }) => sides.name));
    throw new Refusal(texts.noRulebookTabs({ tabs }), [{ text: texts.canBeAdopted }]);
  }
  const batch = new WriteBatch(campaign, campaign.language, drafts);
  batch.replace(blank);
  typeImportedCells(batch, drafts);
  return batch;
}
