import { choice, reference, table, term, whole, words, type Source } from '../../../engine';
import { factionHeader, nameColumn, OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect } from './effect';
import { factions } from './factions';
import type { Holdings } from './holdings';
import { STARTER_GROUPS } from './starter-ideas';
import { FIELDS } from './stocks';
import { fieldHeader } from './technologies';

const groupHeader = term('Idea group', 'Группа идей', '상위이념', 'Groupe d’idées');
const ideaHeader = term('Idea', 'Идея', '하위이념', 'Idée');

export const ideaGroups = table({
  id: 'empire.idea-groups',
  name: term('Idea groups', 'Группы идей', '상위이념', 'Groupes d’idées'),
  about: words(
    'The groups that a faction may open.',
    'Группы, которые может открыть держава.',
    '세력이 개방할 수 있는 상위이념.',
    'Les groupes qu’une faction peut ouvrir.',
  ),
  key: ['group'],
  known: STARTER_GROUPS.map(({ name }) => name),
  printed: (language) =>
    STARTER_GROUPS.map(({ name, field }) => ({ group: name[language], field, source: OURS })),
  columns: {
    group: nameColumn(groupHeader),
    field: {
      kind: choice(FIELDS),
      header: fieldHeader,
      note: words(
        'Which monarch points buy its ideas.',
        'Какими очками правителя оплачиваются её идеи.',
        '하위이념 개방에 쓰는 군주포인트의 종류.',
        'Les points de souverain qui paient ses idées.',
      ),
      audience: 'public',
    },
    source: sourceColumn,
  },
});

export const ideas = table({
  id: 'empire.ideas',
  name: term('Ideas', 'Идеи', '하위이념', 'Idées'),
  about: words(
    'The ideas of each group, and what they give.',
    'Идеи каждой группы и что они дают.',
    '상위이념별 하위이념과 그 효과.',
    'Les idées de chaque groupe, et ce qu’elles donnent.',
  ),
  key: ['idea'],
  known: STARTER_GROUPS.flatMap((group) => group.ideas.map(([name]) => name)),
  printed: (language) =>
    STARTER_GROUPS.flatMap((group) =>
      group.ideas.map(([name, gives], before) => ({
        idea: name[language],
        group: group.name[language],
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
      note: words(
        'The one that it belongs to.',
        'К какой группе относится.',
        '속한 상위이념.',
        'Celui dont elle fait partie.',
      ),
      audience: 'public',
    },
    position: {
      kind: whole({ least: 1 }),
      header: term('Position', 'Номер', '순서', 'Rang'),
      note: words(
        'A group’s ideas are taken from the lowest up.',
        'Идеи группы принимаются по возрастанию номеров.',
        '낮은 순서부터 개방합니다.',
        'Les idées d’un groupe s’adoptent du plus petit rang au plus grand.',
      ),
      audience: 'public',
    },
    effect: standingEffectColumn(
      words(
        'For good, once it is taken.',
        'Действует всегда после принятия.',
        '개방한 뒤 계속되는 효과.',
        'Pour toujours, une fois adoptée.',
      ),
    ),
    source: sourceColumn,
  },
});

export const ideasOwned = table({
  id: 'empire.ideas-owned',
  name: term('Ideas owned', 'Принятые идеи', '개방한 이념', 'Idées adoptées'),
  about: words(
    'The ideas that each faction has. A group is open once it has one of them.',
    'Идеи каждой державы. Группа открыта, если принята хотя бы одна её идея.',
    '세력별로 개방한 하위이념. 하나라도 있으면 그 상위이념은 개방된 것입니다.',
    'Les idées de chaque faction. Un groupe est ouvert dès qu’elle en a une.',
  ),
  key: ['faction', 'idea'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Who has it.', 'Кто её принял.', '개방한 세력.', 'Qui l’a adoptée.'),
      audience: 'owner',
    },
    idea: {
      kind: reference(ideas),
      header: ideaHeader,
      note: words('Which one.', 'Какая идея.', '어느 이념인지.', 'Laquelle.'),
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
