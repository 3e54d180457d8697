/** Turnwright's own estate actions, from the petty to the grave. */
import { term, type Term } from '../../../engine';
import type { OutcomeTarget } from '../shared/outcome';
import type { Terms } from '../tables/effect';
import { ESTATES } from '../tables/estates';

interface Gravity {
  readonly from: number;
  readonly to: number;
  readonly actions: readonly (readonly [name: Term, does: Terms<OutcomeTarget>, by?: Term])[];
}

export const STARTER_ACTIONS: readonly Gravity[] = [
  {
    from: 0,
    to: 69,
    actions: [
      [
        term('Plea for favours', 'Просьба о милостях', '청탁', 'Demande de faveurs'),
        { funds: -20, support: 5 },
      ],
      [
        term('Posts for kinsmen', 'Места для родни', '정실 인사', 'Places pour les proches'),
        { administrative: -15 },
      ],
      [
        term('Dodged taxes', 'Уклонение от податей', '탈세', 'Impôts esquivés'),
        { fundsIncome: '-10%', duration: 2 },
      ],
    ],
  },
  {
    from: 65,
    to: 89,
    actions: [
      [
        term('Bought officials', 'Подкуп чиновников', '관료 매수', 'Officiers achetés'),
        { funds: '-10%', administrative: -25 },
      ],
      [
        term('Withheld levies', 'Отказ выставить войско', '징집 거부', 'Refus de l’ost'),
        { manpowerIncome: '-30%', duration: 3 },
        ESTATES.nobles,
      ],
      [
        term(
          'Sermons against the crown',
          'Проповеди против короны',
          '왕실 규탄 설교',
          'Prêches contre la Couronne',
        ),
        { unity: -10, control: -10 },
        ESTATES.clergy,
      ],
      [
        term('Closed purses', 'Отказ в кредите', '대출 중단', 'Crédit coupé'),
        { fundsIncome: '-25%', duration: 3 },
        ESTATES.merchants,
      ],
      [
        term('General strike', 'Всеобщая стачка', '총파업', 'Grève générale'),
        { foodIncome: '-20%', fundsIncome: '-10%', duration: 2 },
        ESTATES.citizens,
      ],
      [
        term('Vetoed decrees', 'Вето на указы', '칙령 거부', 'Veto sur les décrets'),
        { coefficient: -1, duration: 2 },
        ESTATES.senate,
      ],
    ],
  },
  {
    from: 85,
    to: 100,
    actions: [
      [
        term('Palace conspiracy', 'Дворцовый заговор', '궁정 음모', 'Conjuration de palais'),
        { stability: -1, influence: -10 },
      ],
      [
        term('Rising in arms', 'Вооружённый мятеж', '무장 반란', 'Prise d’armes'),
        { stability: -1, control: -40, support: -15, influence: -20 },
      ],
    ],
  },
];
