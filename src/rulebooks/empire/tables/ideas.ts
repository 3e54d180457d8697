import { choice, contentTable, nameColumn, reference } from '../../../engine';
import { table, term, whole, words } from '../../../engine';
import type { Holdings, Source } from '../../../engine';
import { factionHeader, OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect } from './effect';
import { factions } from './factions';
import { STARTER_GROUPS } from './starter-ideas';
import { FIELDS } from './stocks';
import { fieldHeader } from './technologies';

const groupHeader = term('Idea group');
const ideaHeader = term('Idea');

export const ideaGroups = contentTable({
  id: 'empire.idea-groups',
  name: term('Idea groups'),
  about: words('The groups that a faction may open.'),
  key: ['group'],
  starter: STARTER_GROUPS.map(({ name, field }) => ({ group: name, field, source: OURS })),
  columns: {
    group: nameColumn(groupHeader),
    field: {
      kind: choice(FIELDS),
      header: fieldHeader,
      note: words('Which monarch points buy its ideas.'),
      audience: 'public',
    },
    source: sourceColumn,
  },
});

export const ideas = contentTable({
  id: 'empire.ideas',
  name: term('Ideas'),
  about: words('The ideas of each group, and what they give.'),
  key: ['idea'],
  starter: STARTER_GROUPS.flatMap((group) =>
    group.ideas.map(([idea, gives], before) => ({
      idea,
      group: group.name,
      position: before + 1,
      effect: effect(gives),
      source: OURS,
    })),
  ),
  columns: {
    idea: nameColumn(ideaHeader),
    group: {
      kind: reference(ideaGroups),
      header: groupHeader,
      note: words('The one that it belongs to.'),
      audience: 'public',
    },
    position: {
      kind: whole({ least: 1 }),
      header: term('Position'),
      note: words('A group’s ideas are taken from the lowest up.'),
      audience: 'public',
    },
    effect: standingEffectColumn(words('For good, once it is taken.')),
    source: sourceColumn,
  },
});

export const ideasOwned = table({
  id: 'empire.ideas-owned',
  name: term('Ideas owned'),
  about: words('The ideas that each faction has. A group is open once it has one of them.'),
  key: ['faction', 'idea'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Who has it.'),
      audience: 'owner',
    },
    idea: {
      kind: reference(ideas),
      header: ideaHeader,
      note: words('Which one.', { context: 'idea' }),
      audience: 'owner',
    },
  },
});

export function ideasOf(holdings: Holdings) {
  const owned = new Set(holdings.own(ideasOwned).map(({ idea }) => idea));
  return holdings.all(ideas).filter(({ idea }) => owned.has(idea));
}

export function fromIdeas(holdings: Holdings): Source[] {
  return ideasOf(holdings).map((row) => ({ name: row.idea, effect: row.effect }));
}
