import { words, type Words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';
import type { FindingKind } from '../../protocol';

export const HEADINGS: Readonly<Record<FindingKind, Words>> = {
  failure: words('Failures', 'Расхождения', '불일치', 'Anomalies'),
  unchecked: words('Not checked', 'Не проверено', '확인하지 못한 것', 'Non vérifié'),
  edit: words('Edits made by hand', 'Правки вручную', '직접 고친 것', 'Modifications à la main'),
  tableDice: words('Table dice', 'Свои броски', '직접 굴린 주사위', 'Dés de table'),
  rerun: words(
    'Reruns and new dice',
    'Переигровки и новые кубики',
    '재진행과 새 주사위',
    'Tours rejoués et nouveaux dés',
  ),
};

export const passed = words(
  'Verification passed.',
  'Проверка пройдена.',
  '검증을 통과했습니다.',
  'Vérification réussie.',
);
export const passedInPart = words(
  'Verification found nothing wrong, but could not check everything.',
  'Расхождений нет, но проверить удалось не всё.',
  '불일치는 없지만 모두 확인하지는 못했습니다.',
  'Aucune anomalie, mais tout n’a pas pu être vérifié.',
);
export const failed = phrase(
  'Verification failed: {n} {n|thing does|things do} not agree.',
  'Проверка не пройдена: {n} {n|расхождение|расхождения|расхождений}.',
  '검증에 실패했습니다. 불일치 {n}건.',
  'Échec de la vérification : {n} {n|anomalie|anomalies}.',
);
export const summary = phrase(
  'Found in order: {hashes} published {hashes|hash|hashes}, {rolls} {rolls|roll|rolls} and {replays} replayed {replays|action|actions}.',
  'Сошлись: {hashes} {hashes|объявленный хеш|объявленных хеша|объявленных хешей}, {rolls} {rolls|бросок|броска|бросков} и {replays} {replays|повторённое действие|повторённых действия|повторённых действий}.',
  '일치: 공개한 해시 {hashes}개, 굴림 {rolls}개, 재현한 작업 {replays}개.',
  'En règle : {hashes} {hashes|empreinte publiée|empreintes publiées}, {rolls} {rolls|jet|jets} et {replays} {replays|action rejouée|actions rejouées}.',
);
export const entry = phrase(
  'Entry {revision}',
  'Запись {revision}',
  '기록 {revision}',
  'Entrée {revision}',
);
export const now = words('Now', 'Сейчас', '현재', 'Maintenant');
export const more = phrase('…and {n} more.', '…и ещё {n}.', '…외 {n}건.', '…et {n} de plus.');

export const noHistory = words(
  'It has no entries, so there is nothing to check.',
  'Записей нет, проверять нечего.',
  '기록이 없어 확인할 것이 없습니다.',
  'Aucune entrée : il n’y a rien à vérifier.',
);
export const lost = words(
  'The entries of the earlier turns are gone.',
  'Записи о прежних ходах пропали.',
  '이전 턴의 기록이 사라졌습니다.',
  'Les entrées des tours précédents ont disparu.',
);
export const missing = phrase(
  'Entries are missing: {revisions}.',
  'Не хватает записей: {revisions}.',
  '빠진 기록: {revisions}.',
  'Des entrées manquent : {revisions}.',
);
export const damaged = words(
  'It has been changed or damaged, and cannot be read.',
  'Она изменена или повреждена и не читается.',
  '바뀌었거나 손상되어 읽을 수 없습니다.',
  'Elle a été modifiée ou abîmée, et ne peut être lue.',
);
export const outOfSequence = words(
  'It does not follow from the entry before it.',
  'Запись не продолжает предыдущую.',
  '바로 앞의 기록과 이어지지 않습니다.',
  'Elle ne fait pas suite à l’entrée précédente.',
);
export const wrongHead = words(
  'Cell H1 of History does not agree with the last entry.',
  'Ячейка H1 листа «История» расходится с последней записью.',
  '기록 탭의 H1 셀이 마지막 기록과 맞지 않습니다.',
  'La cellule H1 de l’historique contredit la dernière entrée.',
);

export const wrongSeeds = words(
  'Its seeds are not the ones that this turn was due.',
  'Зёрна не те, что полагались этому ходу.',
  '시드가 이 턴에 정해진 것과 다릅니다.',
  'Ses graines ne sont pas celles qui revenaient à ce tour.',
);
export const wrongReveal = words(
  'The report does not give the seed that was used and the hash of the next.',
  'В отчёте нет использованного зерна или хеша следующего.',
  '보고서에 실제로 쓴 시드나 다음 시드의 해시가 없습니다.',
  'Le rapport ne donne pas la graine utilisée et l’empreinte de la suivante.',
);
export const wrongHash = phrase(
  'The hash published for turn {turn} is not that of its seed.',
  'Хеш, объявленный для хода {turn}, не соответствует его зерну.',
  '{turn}턴용으로 공개한 해시가 그 시드와 맞지 않습니다.',
  'L’empreinte publiée pour le tour {turn} n’est pas celle de sa graine.',
);
export const wrongRoll = phrase(
  'The roll {label} ({total}) is not what its seed gives.',
  'Бросок {label} ({total}) не получается из своего зерна.',
  '{label} 굴림({total})이 시드에서 나오는 값과 다릅니다.',
  'Le jet {label} ({total}) n’est pas celui que donne sa graine.',
);
export const notGiven = phrase(
  'The roll {label} ({total}) is marked as rolled by hand, but was not in Table dice.',
  'Бросок {label} ({total}) помечен как сделанный вручную, но на листе «Свои броски» его не было.',
  '{label} 굴림({total})은 직접 굴렸다고 되어 있지만 ‘직접 굴린 주사위’에 없었습니다.',
  'Le jet {label} ({total}) est dit fait à la main, mais n’était pas dans Dés de table.',
);
export const byHand = phrase(
  '{label}: {dice} = {total}',
  '{label}: {dice} = {total}',
  '{label}: {dice} = {total}',
  '{label} : {dice} = {total}',
);
export const retypedRoll = phrase(
  '{tab}!{cell}: this is not what was rolled.',
  '{tab}!{cell}: выпало другое число.',
  '{tab}!{cell}: 실제로 나온 값이 아닙니다.',
  '{tab}!{cell} : ce n’est pas le résultat du jet.',
);
export const retypedDigest = phrase(
  '{tab} shows a seed or hash that History does not have: {digest}',
  'На листе «{tab}» есть зерно или хеш, которого нет в истории: {digest}',
  '{tab} 탭에 기록에 없는 시드나 해시가 있습니다: {digest}',
  '{tab} montre une graine ou une empreinte absente de l’historique : {digest}',
);

export const hashUnknown = phrase(
  'The hash for turn {turn}: its seed was never used, and came from a secret that this file does not have.',
  'Хеш хода {turn}: его зерно не было использовано и получено из секрета, которого в этом файле нет.',
  '{turn}턴의 해시: 그 시드는 쓰인 적이 없고, 이 파일에 없는 비밀값에서 나왔습니다.',
  'L’empreinte du tour {turn} : sa graine n’a jamais servi, et vient d’un secret que ce fichier n’a pas.',
);
export const rollsUnknown = phrase(
  '{n} {n|roll|rolls} came from a secret that this file does not have.',
  '{n} {n|бросок получен|броска получены|бросков получено} из секрета, которого в этом файле нет.',
  '굴림 {n}개는 이 파일에 없는 비밀값에서 나왔습니다.',
  '{n} {n|jet vient|jets viennent} d’un secret que ce fichier n’a pas.',
);
export const seedsLost = words(
  'Not replayed: its dice came from a secret that this file does not have.',
  'Не повторено: броски получены из секрета, которого в этом файле нет.',
  '재현하지 못함: 주사위가 이 파일에 없는 비밀값에서 나왔습니다.',
  'Non rejouée : ses dés viennent d’un secret que ce fichier n’a pas.',
);
export const otherRules = phrase(
  'Not replayed: it was played under other rules (version {rules}; this Turnwright has version {known}).',
  'Не повторено: сыграно по другим правилам (версия {rules}; в этом Turnwright — {known}).',
  '재현하지 못함: 다른 규칙으로 진행되었습니다(버전 {rules}, 이 Turnwright는 버전 {known}).',
  'Non rejouée : elle suivait d’autres règles (version {rules} ; ce Turnwright a la version {known}).',
);
export const unknownMenuCommand = words(
  'Not replayed: the entry does not say enough of what was asked.',
  'Не повторено: из записи неясно, что именно было запрошено.',
  '재현하지 못함: 무엇을 요청했는지 기록에 충분히 남아 있지 않습니다.',
  'Non rejouée : l’entrée ne dit pas assez ce qui était demandé.',
);
export const reworded = phrase(
  'The report is worded otherwise than it would be today, starting with: {sentence}',
  'Отчёт написан иначе, чем был бы сейчас, начиная с фразы: {sentence}',
  '보고서의 문구가 지금과 다릅니다. 처음 달라지는 문장: {sentence}',
  'Le rapport n’est pas rédigé comme il le serait aujourd’hui, à partir de : {sentence}',
);
export const differs = phrase(
  'Played again, it gives another result in {tab}: {where}',
  'При повторе на листе «{tab}» выходит другое: {where}',
  '재현하면 {tab} 탭의 결과가 다릅니다: {where}',
  'Rejouée, elle donne un autre résultat dans {tab} : {where}',
);
export const refused = phrase(
  'It cannot have been played from its inputs: {why}',
  'С такими исходными данными это нельзя было сыграть: {why}',
  '저장된 입력으로는 진행할 수 없습니다: {why}',
  'Elle n’a pas pu être jouée avec ses données : {why}',
);

export const undone = words(
  'Undone, keeping the dice.',
  'Отмена с прежними кубиками.',
  '주사위는 그대로 두고 되돌렸습니다.',
  'Annulation, avec les mêmes dés.',
);
export const undoneWithNewDice = words(
  'Undone, with new dice.',
  'Отмена с новыми кубиками.',
  '되돌리면서 새 주사위를 받았습니다.',
  'Annulation, avec de nouveaux dés.',
);
export const playedBefore = phrase(
  'A rerun: this turn had been played {n} {n|time|times} before.',
  'Переигровка: этот ход уже был сыгран {n} {n|раз|раза|раз}.',
  '재진행: 이 턴은 앞서 {n}번 진행되었습니다.',
  'Tour rejoué : il avait déjà été joué {n} fois.',
);
export const newSecret = words(
  'The dice come from a new secret from here on, as in a copy of the file.',
  'С этого места броски идут от нового секрета, как бывает в копии файла.',
  '파일 사본에서처럼 여기부터 주사위가 새 비밀값에서 나옵니다.',
  'À partir d’ici, les dés viennent d’un nouveau secret, comme dans une copie du fichier.',
);
export const hiddenSecret = words(
  'The dice secret changed, and the report did not say so.',
  'Секрет бросков сменился, а в отчёте об этом не сказано.',
  '주사위 비밀값이 바뀌었는데 보고서에 알리지 않았습니다.',
  'Le secret des dés a changé, et le rapport ne l’a pas dit.',
);
export const hiddenRerun = words(
  'This was a rerun, and the report did not say so.',
  'Это была переигровка, а в отчёте об этом не сказано.',
  '재진행이었는데 보고서에 알리지 않았습니다.',
  'Ce tour était rejoué, et le rapport ne l’a pas dit.',
);
