import {
  exact,
  groupBy,
  joined,
  noteList,
  order,
  reject,
  slot,
  term,
  total,
  words,
  type Given,
  type Turn,
} from '../../engine';
import { warMajority } from './house-rules';
import { shareOf } from './shares';
import { diasporas } from './tables';
import * as texts from './texts';

/** A vote for peace has no target. */
const votes = noteList<Given & { readonly race: string; readonly target: string | null }>();

export const wars = noteList<{ readonly attacker: string; readonly defender: string }>();

const verb = term('vote');
const VOTE_WORDS = [verb.en, verb.ru, verb.fr, ...(verb.also ?? [])];
/** The genitive after these may be either side: `нападение орков на гоблинов`, `атака гоблинов`. */
const RUSSIAN_NOUNS = ['атака', 'атаку', 'нападение', 'война', 'войну'];
const attack = term('attack', { also: 'attacks, war' });
const ATTACK_WORDS = [attack.en, attack.ru, attack.fr, ...(attack.also ?? [])];

export const vote = order({
  rule: 'diaspora/vote',
  verb,
  help: words('Casts your share of a race’s votes for war on another race, or for peace.'),
  example: words('vote Orcs attack Goblins'),
  inKorean: ['race', 'target', 'stance'],
  verbless: true,
  slots: {
    race: slot.named(diasporas, texts.raceLabel, {
      after: [...VOTE_WORDS, ...RUSSIAN_NOUNS, 'by', 'in', 'за', 'у', 'chez', 'par'],
      endings: ['이', '가', '은', '는', '에서', 'ами', 'ьми'],
    }),
    stance: slot.keyword({ attack, peace: term('peace') }, words('attack|peace'), {
      after: ['for', 'за', 'pour'],
    }),
    target: slot.maybe(
      slot.named(diasporas, words('TARGET'), {
        after: [...ATTACK_WORDS, 'on', 'against', 'with', 'на', 'против', 'с', 'contre', 'aux'],
        endings: ['을', '를', '와', '과', 'ов', 'ей'],
      }),
    ),
  },
  apply(turn, { race, stance, target }, given) {
    if ((stance === 'attack') !== (target !== null)) return reject(texts.warOrPeace);
    if (target === race) return reject(texts.attacksItself);
    const gone = [race, target].find((each) => each && !turn.get(diasporas, each).population);
    if (gone) return reject(texts.isExtinct({ race: gone }));
    turn.note(votes, { ...given, race, target });
    return texts.voted({ share: shareOf(turn, race, given.side) });
  },
});

/** Counts each race's votes, by the shares held before this turn's investments. */
export function ballot(turn: Turn): void {
  const byRace = groupBy(turn.notes(votes), ({ race }) => race);
  const races = turn.rows(diasporas).filter(({ population }) => population > 0);
  const unanimous: string[] = [];

  for (const { race } of races) {
    const cast = byRace.get(race) ?? [];
    const standing = [...new Map(cast.map((each) => [each.side, each])).values()];
    for (const each of cast) if (!standing.includes(each)) each.conclude(texts.voteReplaced);

    const motions = races
      .map(({ race: target }) => {
        const voters = standing.filter((each) => each.target === target);
        return { target, share: total(voters.map(({ side }) => shareOf(turn, race, side))) };
      })
      // A motion shown as 0% would give away more than whole percents do.
      .filter(({ share }) => share.round(2) > 0);
    if (motions.length === 0) {
      unanimous.push(race);
      continue;
    }

    const carried = motions.find(({ share }) => share.above(turn.rule(warMajority)));
    if (carried) turn.note(wars, { attacker: race, defender: carried.target });
    const peace = exact(1).minus(total(motions.map(({ share }) => share)));
    const tally = texts.tally({
      race,
      peace: peace.round(2),
      wars: joined(
        motions.map(({ target, share }) => texts.forWar({ target, share: share.round(2) })),
      ),
      result: carried ? texts.warCarried(carried) : texts.peaceHolds,
    });
    turn.tell('diaspora/ballot', tally, 'public');
  }
  if (unanimous.length) {
    turn.tell('diaspora/ballot', texts.allForPeace({ races: joined(unanimous) }), 'public');
  }
}
