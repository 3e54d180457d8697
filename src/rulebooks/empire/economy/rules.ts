import { words } from '../../../engine';

export const RULES = {
  'empire/income': words(
    'A faction’s income in each resource is rounded down once, on its total, after upkeep. Stocks stop at 0, and manpower at its maximum.',
    'Прирост каждого ресурса округляется вниз один раз, по итогу, после содержания. Запасы не падают ниже 0, а резерв не растёт выше предела.',
    '자원별 수입은 유지비를 뺀 합계에서 한 번만 내림합니다. 보유량은 0에서, 인력은 최대치에서 멈춥니다.',
    'Le gain de chaque ressource est arrondi une seule fois à l’entier inférieur, sur son total, après l’entretien. Les réserves s’arrêtent à 0, et les hommes à leur maximum.',
  ),
  'empire/monarch-points': words(
    'Each of the ruler’s three stats, with coefficient bonuses, brings 10 monarch points a turn for each point.',
    'Каждая из трёх способностей правителя, с бонусами коэффициента, приносит по 10 очков за ход на единицу.',
    '군주의 세 능력치는 수급계수 보너스를 더해 1당 매 턴 군주포인트 10을 냅니다.',
    'Chacun des trois talents du souverain, bonus de coefficient compris, rapporte 10 points par tour et par niveau.',
  ),
  'empire/development': words(
    'A point of vitality gives 10 food, 5 manpower and 50 maximum manpower; of wealth, 1 funds and 5 trade power; of culture, 1 prosperity.',
    'Очко жизненной силы даёт 10 еды, 5 резерва и 50 к его пределу; богатства — 1 в казну и 5 торговой силы; культуры — 1 процветания.',
    '활력 1당 식량 10, 인력 5, 최대인력 50. 부유 1당 자금 1, 지역무역력 5. 문화 1당 번영 1.',
    'Un point de vitalité donne 10 vivres, 5 hommes et 50 de réserve maximale ; de richesse, 1 de fonds et 5 de puissance commerciale ; de culture, 1 de prospérité.',
  ),
  'empire/control': words(
    'Control runs from -100 to 100. At 50 or less a region produces nothing.',
    'Контроль бывает от -100 до 100. При 50 и ниже регион ничего не производит.',
    '통제율은 -100에서 100까지이며, 50 이하인 지역은 산출이 멈춥니다.',
    'Le contrôle va de -100 à 100. À 50 ou moins, une région ne produit rien.',
  ),
  'empire/unrest': words(
    'A region with negative control has that percent chance of unrest each turn. The GM decides what comes of it.',
    'Отрицательный контроль — это шанс волнений в регионе за ход, в процентах. Исход решает ГМ.',
    '통제율이 음수인 지역은 매 턴 그만큼의 확률로 소요가 일어납니다. 결과는 GM이 정합니다.',
    'Un contrôle négatif est le pourcentage de risque de troubles à chaque tour. Le MJ décide de leur issue.',
  ),
  'empire/control-decay': words(
    'Each turn there is a chance of 2% per region and 5% per colony, less 3% per administrative level, that one region loses 5 to 15 control.',
    'Каждый ход с шансом 2% за регион и 5% за колонию, минус 3% за уровень административных технологий, один регион теряет от 5 до 15 контроля.',
    '매 턴 지역당 2%, 식민지당 5%에서 행정기술 레벨당 3%를 뺀 확률로 한 지역의 통제율이 5~15 깎입니다.',
    'À chaque tour, avec un risque de 2 % par région et 5 % par colonie, moins 3 % par niveau administratif, une région perd 5 à 15 de contrôle.',
  ),
  'empire/pacify': words(
    '50 administrative points give a region 5 to 15 control.',
    '50 административных очков дают региону от 5 до 15 контроля.',
    '행정력 50점으로 한 지역의 통제율을 5~15 올립니다.',
    '50 points administratifs rendent 5 à 15 de contrôle à une région.',
  ),
  'empire/capacity': words(
    'A region starts with room for 3 buildings. One more costs total development x capacity x 100 food.',
    'Вначале регион вмещает 3 постройки. Ещё одно место стоит общее развитие x вместимость x 100 еды.',
    '지역의 기본 강역은 3입니다. 1 늘리려면 총개발합 x 기존 강역 x 100의 식량이 듭니다.',
    'Une région accueille d’abord 3 bâtiments. Une place de plus coûte développement total x capacité x 100 vivres.',
  ),
  'empire/buildings': words(
    'A region takes one building of each kind, within its capacity. Some act on their region, the others on the realm.',
    'В регионе бывает по одной постройке каждого вида, сколько вместится. Одни действуют на свой регион, другие на всю державу.',
    '지역마다 강역 안에서 종류별로 하나씩 건물을 짓습니다. 일부는 그 지역에, 나머지는 세력 전체에 효과를 냅니다.',
    'Une région reçoit un bâtiment de chaque type, dans la limite de sa capacité. Certains agissent sur elle, les autres sur le royaume.',
  ),
  'empire/stability': words(
    'Stability runs from -3 to +3. Each point is 10% on food, manpower and funds produced. One more costs 100 administrative points, 150 from +1 and 200 from +2.',
    'Стабильность бывает от -3 до +3. Каждое очко — 10% к производству еды, резерва и денег. Следующее стоит 100 административных очков, с +1 — 150, с +2 — 200.',
    '안정도는 -3에서 +3까지이며 1당 식량, 인력, 자금 생산이 10% 달라집니다. 1 올리는 데 행정력 100점, +1에서는 150점, +2에서는 200점이 듭니다.',
    'La stabilité va de -3 à +3. Chaque point vaut 10 % des vivres, des hommes et des fonds produits. Un de plus coûte 100 points administratifs, 150 depuis +1 et 200 depuis +2.',
  ),
  'empire/upkeep': words(
    'Each unit takes 10 from food production.',
    'Каждый отряд забирает 10 из прироста еды.',
    '군사유닛 1개당 식량 생산량이 10 줄어듭니다.',
    'Chaque unité prélève 10 sur la production de vivres.',
  ),
};
