import { name, optional, prose, reference } from '../tables/kinds';
import { whole } from '../tables/number-kinds';
import { table } from '../tables/table';
import { term, words } from '../text/language';
import { effectHeader, sideHeader } from './columns';

export const effects = table({
  id: 'effects',
  name: term('Effects', 'Эффекты', '효과', 'Effets'),
  about: words(
    'Effects that last for some turns, such as those of special orders.',
    'Эффекты, действующие несколько ходов, например от особых приказов.',
    '특별 명령 등으로 생겨 몇 턴 동안 이어지는 효과.',
    'Les effets qui durent quelques tours, comme ceux des ordres spéciaux.',
  ),
  key: ['side', 'name'],
  owner: 'side',
  hidden: 'when empty',
  columns: {
    side: {
      kind: reference('side'),
      header: sideHeader,
      note: words('On whom it acts.', 'На кого действует.', '적용되는 진영.', 'Le camp touché.'),
      audience: 'owner',
    },
    name: {
      kind: name(),
      header: term('Name', 'Название', '이름', 'Nom'),
      note: words(
        'What the ledger calls it.',
        'Как эффект называется в журнале.',
        '장부에 표시되는 이름.',
        'Son nom au grand livre.',
      ),
      audience: 'owner',
    },
    effect: {
      kind: prose(),
      header: effectHeader,
      note: words(
        'Such as “income +25%; money +100”. A stock changes in every turn that the effect lasts.',
        'Например, «доход +25%; деньги +100». Запас меняется каждый ход, пока эффект действует.',
        '예: “수입 +25%; 자금 +100”. 비축량은 효과가 이어지는 매 턴 바뀝니다.',
        'Par exemple « revenu +25% ; argent +100 ». Une réserve change à chaque tour de l’effet.',
      ),
      audience: 'owner',
    },
    turns: {
      kind: optional(whole({ least: 1 })),
      header: term('Turns left', 'Осталось ходов', '남은 턴', 'Tours restants'),
      note: words(
        'Blank for an effect that never ends.',
        'Пусто — эффект бессрочный.',
        '비워 두면 끝나지 않습니다.',
        'Vide pour un effet sans fin.',
      ),
      audience: 'owner',
      role: 'state',
    },
  },
});
