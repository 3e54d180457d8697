import { words } from '../../../engine';

export const rules = {
  'empire/discovery': words(
    'An expedition costs 250 funds, more from far away. It gains -5 to 15 a turn, is lost at -50, and finds the new world at 100.',
    'Экспедиция стоит 250 из казны, издалека — дороже. За ход она продвигается на величину от -5 до 15, при -50 пропадает, а при 100 открывает Новый Свет.',
    '모험단은 자금 250이 들고 멀수록 더 듭니다. 매 턴 -5~15의 진척률을 쌓아 -50이면 행방불명되고 100이면 신대륙을 발견합니다.',
    'Une expédition coûte 250 de fonds, davantage de loin. Elle gagne de -5 à 15 par tour, se perd à -50 et découvre le nouveau monde à 100.',
  ),
  'empire/settlers': words(
    'After discovery, settlers make their way to an empty region as an expedition does, and roll 1 to 10 for each development.',
    'После открытия поселенцы плывут в свободный регион так же, как экспедиция, и бросают от 1 до 10 на каждый вид развития.',
    '발견 후 개척단은 모험단처럼 진척률을 쌓아 공백지에 이르고, 개발도마다 1~10을 굴립니다.',
    'Après la découverte, des colons gagnent une région libre comme une expédition, et tirent de 1 à 10 pour chaque développement.',
  ),
  'empire/colony': words(
    'A colony starts at control 25, produces at any control, and stores what it makes. Its specialty needs no merchant.',
    'Колония начинает с контролем 25, производит при любом контроле и копит всё у себя. Её особому товару не нужен торговец.',
    '식민지는 통제율 25로 시작하고, 통제율과 상관없이 생산해 그곳에 축적합니다. 특산품에는 상인이 필요 없습니다.',
    'Une colonie commence à 25 de contrôle, produit à tout contrôle et garde sa production. Sa spécialité se passe de marchand.',
  ),
  'empire/colony-growth': words(
    'Each turn a colony has 2% per vitality to gain a point of development, and 2% per wealth to add 0.2 to its specialty’s value.',
    'Каждый ход у колонии 2% на очко жизненной силы получить очко развития и 2% на очко богатства поднять ценность товара на 0,2.',
    '식민지는 매 턴 활력 1당 2%로 개발도 하나가 오르고, 부유 1당 2%로 특산품 가치가 0.2 오릅니다.',
    'À chaque tour, une colonie a 2 % par point de vitalité de gagner un développement, et 2 % par point de richesse d’ajouter 0,2 à la valeur de sa spécialité.',
  ),
  'empire/colony-tribute': words(
    'In every fourth quarter, half a colony’s control is the percentage of its store that goes home.',
    'В конце года колония отправляет домой столько процентов запасов, сколько составляет половина её контроля.',
    '매해 4분기에 축적한 자원을 통제율의 절반%만큼 본국으로 이송합니다.',
    'Au quatrième trimestre, la moitié du contrôle d’une colonie est le pourcentage de ses réserves qui est rapatrié.',
  ),
  'empire/colony-control': words(
    'A colony’s total development is its percent chance a turn to lose 5 to 15 control. Any kind of monarch point can pacify it.',
    'Общее развитие колонии — это шанс в процентах потерять за ход от 5 до 15 контроля. Усмирять её можно любыми очками правителя.',
    '식민지는 매 턴 개발도 총합%의 확률로 통제율이 5~15 깎입니다. 어느 군주포인트로든 평정할 수 있습니다.',
    'Le développement total d’une colonie est son risque, en pourcentage, de perdre 5 à 15 de contrôle par tour. Tout point de souverain peut la pacifier.',
  ),
  'empire/colony-revolt': words(
    'A colony with negative control revolts at three times that percentage. If the revolt succeeds, or at -50 or less, it is independent.',
    'Колония с отрицательным контролем восстаёт с втрое большим шансом в процентах. При успехе или при -50 и ниже она становится независимой.',
    '통제율이 음수인 식민지는 그 3배의 확률로 봉기합니다. 봉기가 성공하거나 통제율이 -50 이하가 되면 독립합니다.',
    'Une colonie au contrôle négatif se révolte à trois fois ce pourcentage. Si la révolte réussit, ou à -50 et en dessous, elle est indépendante.',
  ),
};
