/** Who leads an army, and what becomes of one who falls. */
import { choice, decision, houseRule, isAsked, only } from '../../../engine';
import { phrase, term, whole, words } from '../../../engine';
import type { Text, Turn, World } from '../../../engine';
import { carryOff, injure, kill } from '../characters/fates';
import { armies, type Army } from '../tables/armies';
import { characters, isAlive, type Character } from '../tables/characters';
import { askForStory } from '../tables/systems';
import { nameOf } from './strength';

const rule = 'empire/duel';
export const MAGES = 'empire/mages';

const FATES = {
  escapes: term('escapes', { also: 'survives' }),
  wounded: term('wounded', { also: 'wound' }),
  captured: term('captured'),
  dies: term('dies', { context: 'in battle', also: 'dead, killed' }),
};

/** The side in its row is the victor, who holds the commander if the answer is `captured`. */
export const commandersFate = decision({
  rule,
  answer: choice(FATES),
  unanswered: 'suggestion',
  settle(turn, { answer, subject: name, side }) {
    const fallen = turn.find(characters, name);
    if (!fallen || !isAlive(fallen)) return;
    const captor = side ?? fallen.faction;
    const fate = answer === 'captured' && captor === fallen.faction ? 'escapes' : answer;
    const working = BEFALLS[fate]({ name, captor });
    if (fate === 'dies') kill(turn, fallen);
    if (fate === 'captured') carryOff(turn, fallen, captor);
    if (fate === 'wounded') injure(turn, fallen, turn.rule(woundTakes), { rule, working });
    turn.tell(rule, working, 'public');
  },
});

export function awaitsFate(world: World, character: string): boolean {
  return isAsked(world, commandersFate, character);
}

/** Nobody, if they have died, changed sides, or fallen and await the GM's word. */
function serving(world: World, army: Army, name: string | null): Character | undefined {
  const named = name === null ? undefined : world.find(characters, name);
  if (named?.faction !== army.faction || !isAlive(named)) return undefined;
  return awaitsFate(world, named.character) ? undefined : named;
}

export function commanderOf(world: World, army: Army): Character | undefined {
  return serving(world, army, army.commander);
}

export function magesOf(world: World, army: Army): Character[] {
  return army.mages.flatMap((name) => serving(world, army, name) ?? []);
}

export function goesWith({ commander, mages }: Army, name: string): boolean {
  return commander === name || mages.includes(name);
}

/** Takes the commander out of the fighting, and asks the GM what becomes of them. */
export function fell(turn: Turn, army: Army, victor: string, fall: Text): void {
  const subject = army.commander;
  if (subject === null) return;
  turn.set(armies, army, { commander: null });
  askFate(turn, subject, victor, fall);
}

function askFate(turn: Turn, subject: string, victor: string, fall: Text): void {
  askForStory(
    turn,
    commandersFate,
    // Nobody dies because the GM left a cell blank.
    { subject, side: victor, question: whatBefalls({ fall }), suggested: 'wounded' },
  );
}

/** For an army that is destroyed, while it still has its row. Its mages fall with its commander. */
export function loseCommander(turn: Turn, army: Army, victor: string): void {
  const name = commanderOf(turn, army)?.character;
  for (const { character } of magesOf(turn, army).filter(({ character }) => character !== name)) {
    askFate(turn, character, victor, wasWith({ name: character, army: nameOf(army) }));
  }
  if (name !== undefined) fell(turn, army, victor, wentDown({ name, army: nameOf(army) }));
}

/** The step that clears the cell of a commander or a mage lost away from battle, as to a plot. */
export function relieveCommanders(turn: Turn): void {
  for (const army of turn.rows(armies)) {
    for (const name of army.mages.filter((each) => !serving(turn, army, each))) {
      turn.set(armies, army, { mages: army.mages.filter((each) => each !== name) });
      turn.tell(MAGES, mageGone({ name, army: nameOf(army) }), only(army.faction));
    }
    const name = army.commander;
    if (name === null || commanderOf(turn, army)) continue;
    turn.set(armies, army, { commander: null });
    turn.tell('empire/commands', leaderless({ name, army: nameOf(army) }), only(army.faction));
  }
}

export const woundTakes = houseRule({
  id: `${rule}.wound`,
  kind: whole({ least: 0 }),
  default: 10,
  source: 'turnwright',
  meaning: words('The martial that a commander loses when wounded in battle.'),
});

const BEFALLS = {
  escapes: phrase('{name} escapes unharmed.'),
  wounded: phrase('{name} comes home wounded.'),
  captured: phrase('{name} is taken to the court of {captor}.'),
  dies: phrase('{name} has died in battle.'),
};
const whatBefalls = phrase('{fall} Answer escapes, wounded, captured or dies.');
const wentDown = phrase('{name} was in command when {army} was destroyed.');
const wasWith = phrase('{name} was with {army} when it was destroyed.');
const mageGone = phrase('{army}: {name} can no longer go with it.');
const leaderless = phrase(
  '{army}: {name} can no longer command, and it goes on without a commander.',
);
