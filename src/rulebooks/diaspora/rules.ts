import { words } from '../../engine';

export const rules = {
  'diaspora/invest': words(
    'Investments are paid from the money held at the start of the turn.',
    'Вложения оплачиваются из денег, имевшихся в начале хода.',
    '투자금은 턴을 시작할 때 가진 자금에서 냅니다.',
    'Les investissements se paient avec l’argent détenu en début de tour.',
  ),
  'diaspora/vote': words(
    'Patrons vote with the shares held before this turn’s investments. War needs a majority for one target.',
    'Покровители голосуют долями, какие были до вложений этого хода. Для войны нужно большинство за одну цель.',
    '후원자는 이번 턴 투자 전의 지분으로 투표합니다. 전쟁에는 한 대상에 대한 과반이 필요합니다.',
    'Les mécènes votent avec leurs parts d’avant les investissements. La guerre exige une majorité pour une cible.',
  ),
  'diaspora/ballot': words(
    'The totals of a vote are public; who voted how is not.',
    'Итоги голосования открыты, а кто как голосовал — нет.',
    '투표 합계는 공개되지만 누가 어떻게 투표했는지는 비밀입니다.',
    'Les totaux d’un vote sont publics, pas le choix de chacun.',
  ),
  'diaspora/battle': words(
    'The stronger side loses a tenth of its strength at most; the weaker loses more, by the ratio of the two.',
    'Сильная сторона теряет не больше десятой части силы, слабая — во столько раз больше, во сколько она слабее.',
    '강한 쪽은 전력의 10분의 1까지 잃고, 약한 쪽은 전력비만큼 더 잃습니다.',
    'Le plus fort perd au plus un dixième de sa force ; le plus faible perd davantage, selon leur rapport.',
  ),
  'diaspora/elders': words(
    'After battles, a race’s elders invest a tenth of its income.',
    'После сражений внутренние авторитеты вкладывают десятую часть дохода диаспоры.',
    '전투가 끝나면 원로들이 종족 수입의 10분의 1을 투자합니다.',
    'Après les batailles, les anciens investissent un dixième du revenu de leur peuple.',
  ),
  'diaspora/influence': words(
    'Everyone keeps half their share; the other half of the race goes by this turn’s investments.',
    'Каждый сохраняет половину своей доли, остальное влияние делится по вложениям этого хода.',
    '모두 지분의 절반을 유지하고, 나머지 절반은 이번 턴의 투자액에 따라 나뉩니다.',
    'Chacun garde la moitié de sa part ; l’autre moitié suit les investissements du tour.',
  ),
  'diaspora/growth': words(
    'A race grows by its Growth, rounded down. At 0 it is extinct.',
    'Численность растёт на величину прироста с округлением вниз. При нуле диаспора погибла.',
    '인구는 성장률만큼 늘고 소수점은 버립니다. 0이면 멸종입니다.',
    'Un peuple croît de sa Croissance, arrondie à l’inférieur. À 0, il est éteint.',
  ),
  'diaspora/income': words(
    'The grown race’s income is paid out by the new shares, each payout rounded down.',
    'Доход выросшей диаспоры делится по новым долям; каждая выплата округляется вниз.',
    '늘어난 인구의 수입을 새 지분대로 나누며, 각 몫의 소수점은 버립니다.',
    'Le revenu du peuple, après croissance, est versé selon les nouvelles parts, arrondi à l’inférieur.',
  ),
  'diaspora/victory': words(
    'A patron wins with a majority in every surviving race, or as the last one left.',
    'Побеждает тот, у кого большинство во всех уцелевших диаспорах, или последний оставшийся.',
    '살아남은 모든 종족에서 과반을 얻거나 마지막까지 남으면 승리합니다.',
    'Un mécène gagne avec la majorité dans chaque peuple survivant, ou s’il reste seul.',
  ),
};
