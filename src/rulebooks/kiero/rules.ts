import { words } from '../../engine';

export const rules = {
  'kiero/survey': words(
    'A blank potential is rolled once on its terrain’s dice, with one more die for food if the hex is half water.',
    'Пустой потенциал бросается один раз кубиками местности; если гекс наполовину вода, на пищу бросают лишний кубик.',
    '빈 잠재력은 지형 주사위로 한 번 굴립니다. 헥스의 절반이 물이면 식량에 주사위를 하나 더 굴립니다.',
    'Un potentiel vide se tire une fois avec les dés du terrain, plus un dé pour la nourriture si l’eau couvre la moitié de l’hexagone.',
  ),
  'kiero/workers': words(
    'Each point of potential employs 100 of the families assigned. The rest are idle.',
    'Единица потенциала даёт работу 100 назначенным семьям. Остальные сидят без дела.',
    '잠재력 1점마다 배치된 가구 중 100가구가 일합니다. 나머지는 놉니다.',
    'Chaque point de potentiel occupe 100 des familles affectées. Les autres restent sans travail.',
  ),
  'kiero/stewardship': words(
    'The steward’s margin, typed by the GM or rolled as Stewardship less 3d6, modifies every harvest of the domain.',
    'Степень успеха управляющего — от ведущего или Управление минус 3d6 — прибавляется ко всем урожаям домена.',
    'GM이 적거나 관리 능력에서 3d6을 빼서 얻은 성공 차이가 장원의 모든 수확에 더해집니다.',
    'La marge de l’intendant, saisie par le MJ ou égale à l’Intendance moins 3d6, modifie chaque récolte du domaine.',
  ),
  'kiero/last-harvest': words(
    'The last harvest of the same hex and resource modifies the next, from -4 to +4.',
    'Прошлый урожай того же ресурса в том же гексе даёт следующему от -4 до +4.',
    '같은 헥스와 자원의 지난 수확이 다음 수확에 -4에서 +4까지 영향을 줍니다.',
    'La dernière récolte du même hexagone et de la même ressource modifie la suivante, de -4 à +4.',
  ),
  'kiero/raid': words(
    'A small raid gives -2, a large one -4 and an invasion -8, for one harvest.',
    'Малый набег даёт -2, крупный -4, вторжение -8, на один урожай.',
    '한 번의 수확에 소규모 습격은 -2, 대규모 습격은 -4, 침공은 -8입니다.',
    'Un petit raid donne -2, un gros -4 et une invasion -8, pour une récolte.',
  ),
  'kiero/gods': words(
    'A blessing gives +1 and a curse -1, until the GM changes it.',
    'Благословение даёт +1, проклятие -1, пока ведущий их не изменит.',
    'GM이 바꿀 때까지 축복은 +1, 저주는 -1입니다.',
    'Une bénédiction donne +1 et une malédiction -1, jusqu’à ce que le MJ en décide autrement.',
  ),
  'kiero/quality': words(
    'Each worked hex and resource rolls 3d6 with its modifiers, and finds its quality in the yield table.',
    'На каждый добываемый ресурс гекса бросают 3d6 с модификаторами и находят качество в таблице урожайности.',
    '일한 헥스와 자원마다 3d6에 수정치를 더해 산출표에서 품질을 찾습니다.',
    'Chaque ressource exploitée d’un hexagone lance 3d6 avec ses modificateurs, et lit sa qualité dans la table de rendement.',
  ),
  'kiero/yield': words(
    'Each working family produces the quality, less 0.3 for seed and waste.',
    'Каждая работающая семья производит столько, каково качество, минус 0,3 на семена и потери.',
    '일하는 가구마다 품질만큼 생산하고, 종자와 손실로 0.3이 빠집니다.',
    'Chaque famille au travail produit la qualité, moins 0,3 de semences et de pertes.',
  ),
  'kiero/stores': words(
    'Net output goes to the stores and the families eat. A store stops at 0, and what is missing is a shortage.',
    'Чистый сбор идёт в запасы, семьи едят. Запас не опускается ниже 0, а недостающее — это нехватка.',
    '순생산은 창고로 들어가고 가구들이 식량을 먹습니다. 비축량은 0에서 멈추고 모자란 만큼은 부족분이 됩니다.',
    'La production nette entre dans l’entrepôt et les familles mangent. Il s’arrête à 0 ; ce qui manque est une pénurie.',
  ),
};
