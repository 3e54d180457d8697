/** A character runs a domain. */
import { houseRule, only, phrase, whole, words, type Turn } from '../../engine';
import { characters, isAlive, type Character } from '../empire/tables/characters';
import { factions } from '../empire/tables/factions';
import { domains, type Domain } from '../kiero/tables/domains';
import { kindOfLink, mistake, repeats } from './kind';

const rule = 'links/steward';

export const stewardBase = houseRule({
  id: `${rule}.base`,
  kind: whole(),
  default: 8,
  source: 'turnwright',
  meaning: words(
    'A domain’s Stewardship, before its steward’s Administration is added.',
    'Управление домена до прибавки за управление персонажа.',
    '관리인의 행정을 더하기 전, 장원의 기본 관리 능력.',
    'L’Intendance d’un domaine, avant d’y ajouter l’Administration de son intendant.',
  ),
});

export const perAdministration = houseRule({
  id: `${rule}.per-administration`,
  kind: whole({ least: 0 }),
  default: 1,
  source: 'turnwright',
  meaning: words(
    'What each point of the steward’s Administration adds to it.',
    'Сколько к нему добавляет каждое очко управления персонажа.',
    '관리인의 행정 1마다 더하는 값.',
    'Ce qu’y ajoute chaque point d’Administration de l’intendant.',
  ),
});

const runs = phrase(
  '{character} runs {domain}, with a Stewardship of {base} + {administration} x {each} = {skill}.',
  '{character} ведёт домен «{domain}», управление: {base} + {administration} x {each} = {skill}.',
  '{character:이/가} {domain:을/를} 관리합니다. 관리 능력은 {base} + {administration} x {each} = {skill}입니다.',
  '{character} tient {domain}, avec une Intendance de {base} + {administration} x {each} = {skill}.',
);
const isRun = phrase(
  'Under its steward, the Stewardship of {domain} is now {skill}.',
  'При нынешнем управляющем управление домена «{domain}» равно {skill}.',
  '관리인 덕에 {domain}의 관리 능력은 이제 {skill}입니다.',
  'Avec son intendant, l’Intendance de {domain} est désormais de {skill}.',
);
const isLeft = phrase(
  '{domain} has lost its steward, and makes no Stewardship roll until it has another.',
  'Домен «{domain}» остался без управляющего и не бросает на управление, пока не появится новый.',
  '{domain:이/가} 관리인을 잃어, 새 관리인이 올 때까지 관리 굴림을 하지 않습니다.',
  '{domain} a perdu son intendant, et ne fait plus de jet d’Intendance avant d’en avoir un autre.',
);
const underSteward = phrase(
  '{skill} under its steward - {before}',
  '{skill} при управляющем - {before}',
  '관리인의 능력 {skill} - {before}',
  '{skill} avec son intendant - {before}',
);
const noSteward = words('no steward', 'нет управляющего', '관리인 없음', 'sans intendant');
const twoStewards = phrase(
  'Another row gives {domain} another steward. A domain has one.',
  'В другой строке у домена «{domain}» другой управляющий. Он может быть только один.',
  '다른 행에서 {domain}에 다른 관리인을 두었습니다. 관리인은 한 명뿐입니다.',
  'Une autre ligne donne à {domain} un autre intendant. Un domaine n’en a qu’un.',
);

export const steward = kindOfLink({
  id: 'steward',
  rule: words(
    'The Administration of a character sets the Stewardship of the domain that they run.',
    'Управление персонажа задаёт управление домена, который он ведёт.',
    '인물의 행정이 그가 맡은 장원의 관리 능력을 정합니다.',
    'L’Administration d’un personnage fixe l’Intendance du domaine qu’il tient.',
  ),
  joins: [domains, factions],
  houseRules: [stewardBase, perAdministration],
  needs: ['domain', 'character'],
  check: (_, rows) =>
    repeats(rows, 'domain').map((row) => mistake(row, 'domain', twoStewards(row))),
  apply(turn, rows) {
    for (const { domain, character } of rows) {
      run(turn, turn.get(domains, domain), turn.get(characters, character));
    }
  },
});

/** A character's name is their faction's secret, so the domain hears only of "its steward". */
function run(turn: Turn, row: Domain, person: Character): void {
  const [{ domain }, { character, faction, administrative: administration }] = [row, person];
  const [base, each] = [turn.rule(stewardBase), turn.rule(perAdministration)];
  const skill = isAlive(person) ? base + administration * each : null;
  if (skill === row.stewardship) return;
  const before = row.stewardship ?? 0;
  const working = skill === null ? noSteward : underSteward({ skill, before });
  turn.add(domains, row, 'stewardship', (skill ?? 0) - before, { rule, working });
  // The ledger counts a blank as 0, but a domain with a Stewardship of 0 still rolls.
  turn.set(domains, row, { stewardship: skill });
  if (skill === null) {
    turn.tell(rule, isLeft({ domain }), only(domain));
    return;
  }
  turn.tell(rule, runs({ character, domain, base, administration, each, skill }), only(faction));
  turn.tell(rule, isRun({ domain, skill }), only(domain));
}
