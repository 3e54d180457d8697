import { optional, orElse, reference, table, term, whole, words } from '../../../engine';
import { outcome, outcomeColumn } from '../shared/outcome';
import { nameColumn, OURS, sourceColumn } from '../tables/columns';
import { estateHeader, estateKinds } from '../tables/estates';
import { SYSTEMS } from '../tables/systems';
import { STARTER_ACTIONS } from './starter-actions';

export const estateActions = table({
  id: 'empire.estate-actions',
  name: term('Estate actions', 'Действия сословий', '계층 행동', 'Actions des ordres'),
  about: words(
    'When an estate acts, one of the rows that fit it is suggested to you.',
    'Когда сословие вмешивается, вам предлагается одна из подходящих строк.',
    '계층이 영향력을 행사하면 조건에 맞는 행 하나가 제안됩니다.',
    'Quand un ordre social agit, une des lignes qui lui conviennent vous est suggérée.',
  ),
  key: ['action'],
  known: STARTER_ACTIONS.flatMap(({ actions }) => actions.map(([name]) => name)),
  system: SYSTEMS.estates,
  printed: (language) =>
    STARTER_ACTIONS.flatMap(({ from, to, actions }) =>
      actions.map(([name, does, by]) => ({
        action: name[language],
        estate: by?.[language] ?? null,
        from,
        to,
        effect: outcome(does),
        source: OURS,
      })),
    ),
  columns: {
    action: nameColumn(term('Action', 'Действие', '행동', 'Action')),
    estate: {
      kind: optional(reference(estateKinds)),
      header: estateHeader,
      note: words(
        'Who does it. Blank is any.',
        'Кто так поступает. Пусто — любое.',
        '행동하는 계층. 비워 두면 모든 계층입니다.',
        'Qui agit ainsi. Vide : tous.',
      ),
    },
    from: {
      kind: orElse(whole({ least: 0, most: 100 }), 0),
      header: term('Least influence', 'Влияние от', '최소 영향력', 'Influence minimale'),
      note: words(
        'With bonuses. Blank is 0.',
        'С бонусами. Пусто — 0.',
        '보너스 포함. 비워 두면 0입니다.',
        'Bonus compris. Vide : 0.',
      ),
    },
    to: {
      kind: orElse(whole({ least: 0, most: 100 }), 100),
      header: term('Most influence', 'Влияние до', '최대 영향력', 'Influence maximale'),
      note: words(
        'With bonuses. Blank is 100.',
        'С бонусами. Пусто — 100.',
        '보너스 포함. 비워 두면 100입니다.',
        'Bonus compris. Vide : 100.',
      ),
    },
    effect: outcomeColumn,
    source: sourceColumn,
  },
});
