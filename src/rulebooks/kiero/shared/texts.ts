import { phrase, words } from '../../../engine';

export const andMore = phrase(
  '{named} and {n} more',
  '{named} и ещё {n}',
  '{named} 외 {n}곳',
  '{named} et {n} de plus',
);

export const surveyed = phrase(
  '{domain} surveys {n} {n|hex|hexes}, and finds these potentials: {finds}.',
  'Домен «{domain}» разведал {n} {n|гекс|гекса|гексов}. Потенциалы: {finds}.',
  '{domain:이/가} 헥스 {n}곳을 조사했습니다. 잠재력: {finds}.',
  '{domain} prospecte {n} {n|hexagone|hexagones} et y trouve ces potentiels : {finds}.',
);
export const wildsSurveyed = phrase(
  'A survey of {n} unclaimed {n|hex|hexes} finds these potentials: {finds}.',
  'На ничьей земле разведано гексов: {n}. Потенциалы: {finds}.',
  '주인 없는 헥스 {n}곳을 조사했습니다. 잠재력: {finds}.',
  'La prospection de {n} {n|hexagone|hexagones} sans maître trouve ces potentiels : {finds}.',
);
export const potentialOf = phrase(
  'potential {potential}',
  'потенциал {potential}',
  '잠재력 {potential}',
  'potentiel {potential}',
);

export const idle = phrase(
  'In {domain}, {n} {n|family stands|families stand} idle, for want of room in {places}.',
  'В домене «{domain}» {n} {n|семья сидит|семьи сидят|семей сидят} без дела. Не хватило места: {places}.',
  '{domain}의 {n}가구가 자리가 없어 놀고 있습니다: {places}.',
  '{domain} : {n} {n|famille reste|familles restent} sans travail, faute de place en {places}.',
);
export const unassigned = phrase(
  '{domain} has {n} {n|family|families} with no hex to work.',
  'В домене «{domain}» {n} {n|семья никуда не назначена|семьи никуда не назначены|семей никуда не назначены}.',
  '{domain}의 {n}가구가 어디에도 배치되지 않았습니다.',
  '{domain} a {n} {n|famille|familles} sans affectation.',
);

export const stewardRolls = phrase(
  'The steward of {domain} rolls {roll} against {skill}: {margin:+} to the harvest rolls.',
  'Управляющий домена «{domain}» выбрасывает {roll} против {skill}: {margin:+} к броскам урожая.',
  '{domain}의 관리인이 능력 {skill}에 {roll:을/를} 굴렸습니다. 수확 굴림 {margin:+}.',
  '{domain} : l’intendant fait {roll} contre {skill}, soit {margin:+} aux jets de récolte.',
);
export const marginGiven = phrase(
  'The steward of {domain} brings {margin:+} to the harvest rolls, by the GM’s word.',
  'Управляющий домена «{domain}» по слову ведущего даёт {margin:+} к броскам урожая.',
  'GM이 {domain} 관리인의 성공 차이를 정했습니다. 수확 굴림 {margin:+}.',
  '{domain} : l’intendant apporte {margin:+} aux jets de récolte, par décision du MJ.',
);
export const marginOf = phrase(
  'margin {margin:+}',
  'степень успеха {margin:+}',
  '성공 차이 {margin:+}',
  'marge {margin:+}',
);

export const raided = {
  small: phrase(
    'Raiders strike at the farms of {domain}: {modifier:+} to its harvest rolls.',
    'На хутора домена «{domain}» совершён малый набег: {modifier:+} к броскам урожая.',
    '{domain}의 농가가 소규모 습격을 받았습니다. 수확 굴림 {modifier:+}.',
    '{domain} subit un petit raid sur ses fermes : {modifier:+} à ses jets de récolte.',
  ),
  large: phrase(
    'A large raid sweeps through {domain}: {modifier:+} to its harvest rolls.',
    'По домену «{domain}» прокатился крупный набег: {modifier:+} к броскам урожая.',
    '대규모 습격이 {domain:을/를} 휩쓸었습니다. 수확 굴림 {modifier:+}.',
    'Un gros raid ravage {domain} : {modifier:+} à ses jets de récolte.',
  ),
  invasion: phrase(
    'An invading army tramples {domain}: {modifier:+} to its harvest rolls.',
    'В домен «{domain}» вторглось войско: {modifier:+} к броскам урожая.',
    '침공군이 {domain:을/를} 짓밟았습니다. 수확 굴림 {modifier:+}.',
    'Une armée envahit {domain} : {modifier:+} à ses jets de récolte.',
  ),
};
export const plundered = phrase(
  '{domain} loses {share:%} of its stores: {losses}.',
  'Домен «{domain}» теряет {share:%} запасов: {losses}.',
  '{domain:이/가} 비축량의 {share:%}를 잃었습니다: {losses}.',
  '{domain} perd {share:%} de son entrepôt : {losses}.',
);
export const favoured = {
  blessed: phrase(
    'The gods smile on {domain}: {modifier:+} to its harvest rolls.',
    'Боги благоволят домену «{domain}»: {modifier:+} к броскам урожая.',
    '신들이 {domain:을/를} 축복합니다. 수확 굴림 {modifier:+}.',
    'Les dieux bénissent {domain} : {modifier:+} à ses jets de récolte.',
  ),
  cursed: phrase(
    'A curse lies on {domain}: {modifier:+} to its harvest rolls.',
    'На домене «{domain}» лежит проклятие: {modifier:+} к броскам урожая.',
    '{domain}에 저주가 내려 있습니다. 수확 굴림 {modifier:+}.',
    'Une malédiction pèse sur {domain} : {modifier:+} à ses jets de récolte.',
  ),
};
export const affected = phrase(
  'The effects on {domain} bring {modifier:+} to its harvest rolls.',
  'Эффекты дают домену «{domain}» {modifier:+} к броскам урожая.',
  '{domain}에 걸린 효과: 수확 굴림 {modifier:+}.',
  'Les effets sur {domain} apportent {modifier:+} à ses jets de récolte.',
);

export const qualityOf = phrase(
  'quality {quality}',
  'качество {quality}',
  '품질 {quality}',
  'qualité {quality}',
);
export const forEveryHex = words(
  'each hex adds its last harvest',
  'каждый гекс прибавляет свой прошлый урожай',
  '헥스마다 지난 수확 수정치를 더함',
  'chaque hexagone ajoute sa dernière récolte',
);

export const harvested = phrase(
  'In {domain}, {workers} {workers|family works|families work} {n} {n|hex|hexes}, for a net harvest of {nets}.',
  'В домене «{domain}» {workers} {workers|семья работает|семьи работают|семей работают} на {n} {n|гексе|гексах|гексах}. Чистый сбор: {nets}.',
  '{domain}에서 {workers}가구가 헥스 {n}곳을 일구었습니다. 순생산: {nets}.',
  '{domain} : {workers} {workers|famille exploite|familles exploitent} {n} {n|hexagone|hexagones}. Production nette : {nets}.',
);
export const bumper = phrase(
  'It is a year to remember in {places}.',
  'Небывалый урожай: {places}.',
  '대풍작: {places}.',
  'Récolte mémorable en {places}.',
);
export const failed = phrase(
  'The harvest does not repay its seed in {places}.',
  'Урожай не окупил семян: {places}.',
  '종자도 건지지 못한 곳: {places}.',
  'La récolte ne rend pas ses semences en {places}.',
);
export const fallow = phrase(
  'Nothing is harvested in {domain}.',
  'В домене «{domain}» ничего не собрано.',
  '{domain}에서는 아무것도 수확하지 않았습니다.',
  '{domain} ne récolte rien.',
);

export const effectOnGross = phrase(
  'effects: {share:+%} of {gross} gross',
  'эффекты: {share:+%} от валового сбора {gross}',
  '효과: 총생산 {gross}의 {share:+%}',
  'effets : {share:+%} sur {gross} de production brute',
);
export const eatenBy = phrase(
  'eaten: {families} x {each}',
  'съедено: {families} x {each}',
  '소비: {families} x {each}',
  'consommation : {families} x {each}',
);
export const shortageOf = phrase(
  'shortage of {amount}: a store stops at 0',
  'нехватка {amount}: запас не бывает меньше 0',
  '{amount} 부족: 비축량은 0에서 멈춤',
  'pénurie de {amount} : l’entrepôt s’arrête à 0',
);
export const mustFeed = phrase(
  'The families of {domain} need {eaten} food.',
  'Семьям домена «{domain}» нужно пищи: {eaten}.',
  '{domain}의 가구들이 먹을 식량은 {eaten}입니다.',
  '{domain} : il faut {eaten} de nourriture aux familles.',
);
export const runsShort = phrase(
  '{domain} suffers a shortage: {shortages}.',
  'В домене «{domain}» нехватка: {shortages}.',
  '{domain}에 부족분이 생겼습니다: {shortages}.',
  '{domain} connaît une pénurie : {shortages}.',
);
export const inStore = phrase(
  'The stores of {domain} now hold {held}.',
  'Теперь в запасах домена «{domain}»: {held}.',
  '{domain}의 현재 비축량: {held}.',
  '{domain} a désormais en entrepôt : {held}.',
);
