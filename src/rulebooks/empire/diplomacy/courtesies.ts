/** What points buy with no need of an answer: goodwill, and information. */
import {
  houseRule,
  noteList,
  only,
  order,
  phrase,
  slot,
  term,
  whole,
  words,
} from '../../../engine';
import type { Turn } from '../../../engine';
import { factionSlot } from '../shared/slots';
import { COURT_TOPICS, dossier, type Topic } from './dossier';
import { DIPLOMACY, mixSlot, payFor, pointsRule, sway } from './relations';

const goodwill = words('goodwill');
const information = words('information');

export const flatteryCost = pointsRule('flattery', 50, goodwill);
export const enquiryCost = pointsRule('enquiry', 25, information);

export const flatteryGain = houseRule({
  id: `${DIPLOMACY}.flattery-gain`,
  kind: whole({ least: 0 }),
  default: 15,
  source: 'rulebook',
  meaning: words('The base opinion that flattery adds.'),
});

const flattered = phrase('The base opinion that {other} has of you rises by {gain}.');

export const flatter = order({
  rule: DIPLOMACY,
  verb: term('flatter', { also: 'improve relations' }),
  help: words('Raises a faction’s base opinion of you, for relation or diplomatic points.'),
  example: words('flatter Anatolin'),
  slots: { other: factionSlot(), mix: mixSlot() },
  apply(turn, { other, mix }, { side }) {
    const cause = { rule: DIPLOMACY, working: goodwill };
    const refused = payFor(turn, { side, other, mix }, turn.rule(flatteryCost), cause);
    if (refused) return refused;
    const gain = turn.rule(flatteryGain);
    sway(turn, side, other, gain, cause);
    return flattered({ other, gain });
  },
});

const enquiries = noteList<{ side: string; other: string; topic: Topic }>();

const asking = phrase('You enquire at the court of {other}.');

export const enquire = order({
  rule: DIPLOMACY,
  verb: term('enquire', { also: 'inquire' }),
  help: words(
    'Learns of a faction’s ruler, technology or stability, for relation or diplomatic points.',
  ),
  example: words('enquire Anatolin technology'),
  slots: {
    other: factionSlot(),
    topic: slot.keyword(COURT_TOPICS, words('TOPIC'), {
      after: ['about', 'о', 'об', 'про'],
    }),
    mix: mixSlot(),
  },
  apply(turn, { other, topic, mix }, { side }) {
    const cause = { rule: DIPLOMACY, working: information };
    const refused = payFor(turn, { side, other, mix }, turn.rule(enquiryCost), cause);
    if (refused) return refused;
    turn.note(enquiries, { side, other, topic });
    return asking({ other });
  },
});

/** After all orders, so that the answer does not depend on whose were carried out first. */
export function answerEnquiries(turn: Turn): void {
  for (const { side, other, topic } of turn.notes(enquiries)) {
    turn.tell(DIPLOMACY, dossier(turn, other, topic), only(side));
  }
}
