/** A renamed side in the GM's own rules, where `Owner = "Sarn"` would otherwise just stop being true. */
import type { Tables } from '../../../engine/tables/store';
import type { Text } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { DEFINITION_TABLES, definitionsIn } from '../../../rulebooks/own';
import type { Campaign } from '../../storage/campaign';
import { houseRules, isConstantName } from '../../storage/tables/house-rules';
import { resolveRulebooks, tableIn } from '../../storage/rulebooks';
import type { Renames } from './mentions';
import { worldWith } from './plan';
import { withCells } from './references';
import * as texts from './texts';

const QUOTED = /(["“”«„]\s*)([^"“”«»„]*?)(\s*["“”»])/g;

/** A name that some other row bears too stays, as it may mean that row, and the GM is told. */
export function withOwnRulesReworded(
  campaign: Campaign,
  tables: Tables,
  renames: Renames,
): { tables: Tables; notes: Text[] } {
  if (!campaign.definitions) return { tables, notes: [] };
  const world = worldWith(campaign);
  const others = campaign.rulebooks.flatMap(({ tables: all, sides }) =>
    all.filter(({ id, key, owner, list }) => id !== sides.id && !list && key.join() !== owner),
  );
  const doubtful = new Set<string>();
  const follow = (name: string) => {
    const [from, to = name] = [...renames].find(([each]) => fold(each) === fold(name)) ?? [];
    if (from === undefined || !others.some((table) => world.find(table, from))) return to;
    doubtful.add(from);
    return name;
  };
  const inRules = withCells(tables, DEFINITION_TABLES, (text) =>
    (text as string).replace(
      QUOTED,
      (_, open: string, name: string, close: string) => open + follow(name) + close,
    ),
  );
  const inConstants = withCells(
    inRules,
    [tableIn(campaign, houseRules)],
    (value, column, { rule }) =>
      column === 'value' && typeof value === 'string' && isConstantName(rule as string)
        ? follow(value)
        : value,
  );
  return {
    tables: inConstants,
    notes: [texts.ownRulesFollow, ...[...doubtful].map((name) => texts.namedInOwnRules({ name }))],
  };
}

/** With the own rules that these tables hold, which a rename may have reworded. */
export function underRulesIn(campaign: Campaign, tables: Tables): Campaign {
  if (!campaign.definitions) return campaign;
  const set = resolveRulebooks(campaign.installed, {
    rulebooks: campaign.rulebooks.map(({ id }) => id),
    definitions: definitionsIn(tables, campaign.definitions.constants),
  });
  return { ...campaign, ...set };
}
