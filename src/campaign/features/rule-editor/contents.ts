/** What the editor lists as it opens. */
import { SEEN_BY, WHEN, type Definitions } from '../../../rulebooks/own';
import type { DefinitionKind, EditorContents, EditorList } from '../../protocol';
import type { Campaign } from '../../storage/campaign';
import { builtInOf, compiled } from '../../storage/rulebooks';
import { TABLES } from './draft';

export function contentsOf(campaign: Campaign, definitions: Definitions): EditorContents {
  const { installed, language } = campaign;
  const builtIn = builtInOf(campaign);
  const rulebooks = builtIn.map(({ id }) => id);
  const { mistakes, gmTables } = compiled(installed, rulebooks, definitions);
  const { before, after, ...moments } = WHEN;
  const steps = builtIn.flatMap(({ id, rules }) => rules.steps.map((step) => `${id}/${step.id}`));
  const tabs = [...gmTables, ...builtIn.flatMap(({ tables }) => tables)];
  const suggestions: Readonly<Record<string, readonly string[]>> = {
    when: [
      ...Object.values(moments).map((moment) => moment[language]),
      ...steps.flatMap((step) => [before, after].map((word) => `${word[language]} ${step}`)),
    ],
    forEach: tabs.flatMap(({ name, output, grid }) => ((output ?? grid) ? [] : name[language])),
    seenBy: Object.values(SEEN_BY).map((audience) => audience[language]),
  };
  const listOf = (of: DefinitionKind): EditorList => {
    const { id: tableId, name, columns } = TABLES[of];
    return {
      title: campaign.grids.get(TABLES[of])?.tab.title ?? name[language],
      fields: Object.entries(columns).map(([id, { header, note }]) => ({
        id,
        label: header[language],
        hint: note[language],
        suggestions: suggestions[id],
      })),
      rows: definitions[of].map((cells, at) => ({
        cells,
        faulty: mistakes.some(({ table, index }) => table.id === tableId && index === at),
      })),
    };
  };
  return {
    context: { language, rulebooks, definitions },
    rules: listOf('rules'),
    orders: listOf('orders'),
  };
}
