/** How an event or a foreign move takes effect: at once, or when the GM has ruled on it. */
import { noteList, only, phrase, sum, words } from '../../../engine';
import type { Decision, Effect, Problem, Turn, Words, World } from '../../../engine';
import { enact, fittedTo } from '../shared/enact';
import { outcomeInWords } from '../shared/outcome';
import { storyDecision } from '../shared/story';
import { askForStory, storyWaits } from '../tables/systems';
import { writtenEvents, type WrittenEvent } from './tables';

export interface Happening {
  readonly name: string;
  readonly side: string;
  readonly effect: Effect;
  readonly region?: string | undefined;
  /** The faction that brought it about, if that is another. */
  readonly by?: string;
}

const comesTo = phrase('{side} — {name}: {outcome}.');
const suggestion = phrase(
  '{side}: “{name}” is suggested. Write your own in the {tab} tab, or it will wait for your decision once the turn is played.',
);
const whatComesOfIt = phrase('{side}: what comes of “{name}”?');
const onWhom = words('There is an effect on another faction. Name that faction here.');

/** In a decision's subject, what follows this only tells one happening from another. */
const DETAILS = ' — ';

export function happeningDecision(rule: string, name: Words): Decision<Effect> {
  return storyDecision(rule, name, (subject) => ({ name: subject.split(DETAILS)[0] ?? subject }));
}

export function befall(turn: Turn, rule: string, happening: Happening): void {
  const { name, side, region } = happening;
  const effect = fittedTo(turn, side, happening.effect);
  const touched = enact(turn, effect, { rule, side, name, region });
  const where = touched === undefined ? name : sum('{name} ({touched})', { name, touched });
  const told = effect.length
    ? comesTo({ side, name: where, outcome: outcomeInWords(effect) })
    : sum('{side} — {name}', { side, name });
  turn.tell(rule, told, only(side));
}

export function playWritten(turn: Turn, rule: string, row: WrittenEvent): void {
  const { faction, happening: name, effect, region, another, onAnother } = row;
  turn.remove(writtenEvents, row);
  befall(turn, rule, { name, side: faction, effect, region: region ?? undefined });
  if (another !== null) befall(turn, rule, { name, side: another, effect: onAnother });
}

export function checkWritten(world: World): Problem[] {
  return world
    .rows(writtenEvents)
    .filter(({ another, onAnother }) => another === null && onAnother.length > 0)
    .map((row) => ({ place: { table: writtenEvents, row, column: 'another' }, text: onWhom }));
}

/** `empire/open-turn`: a GM who has opened the turn has seen what was drawn, and let it stand. */
export function waitsForGm(world: World): boolean {
  return world.rule(storyWaits) && !world.isOpened;
}

const suggested = noteList<Happening & { readonly decision: Decision<Effect> }>();

/** The question is put by a later step: an opening that is only shown leaves no row to answer. */
export function suggest(turn: Turn, decision: Decision<Effect>, happening: Happening): void {
  const { side, name } = happening;
  turn.note(suggested, { ...happening, decision });
  if (!happening.by) turn.tell(decision.rule, suggestion({ side, name, tab: writtenEvents.name }));
}

export function askAboutHappenings(turn: Turn): void {
  for (const { decision, name, side, by, effect } of turn.notes(suggested)) {
    const who = by === undefined ? side : `${by} → ${side}`;
    askForStory(turn, decision, {
      side,
      subject: `${name}${DETAILS}${who}, ${String(turn.turn)}`,
      question: whatComesOfIt({ side: who, name }),
      suggested: fittedTo(turn, side, effect),
    });
  }
}
