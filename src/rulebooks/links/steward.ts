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
  meaning: words('A domain’s Stewardship, before its steward’s Administration is added.'),
});

export const perAdministration = houseRule({
  id: `${rule}.per-administration`,
  kind: whole({ least: 0 }),
  default: 1,
  source: 'turnwright',
  meaning: words('What each point of the steward’s Administration adds to it.'),
});

export const steward = kindOfLink({
  id: 'steward',
  rule: words(
    'The Administration of a character sets the Stewardship of the domain that they run.',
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

const runs = phrase(
  '{character} runs {domain}, with a Stewardship of {base} + {administration} x {each} = {skill}.',
);
const isRun = phrase('Under its steward, the Stewardship of {domain} is now {skill}.');
const isLeft = phrase(
  '{domain} has lost its steward, and makes no Stewardship roll until it has another.',
);
const underSteward = phrase('{skill} under its steward - {before}');
const noSteward = words('no steward');
const twoStewards = phrase('Another row gives {domain} another steward. A domain has one.');
