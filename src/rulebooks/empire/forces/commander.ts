/** Who leads an army, and what becomes of one who falls. */
import { choice, decision, houseRule, isAsked, only, phrase } from '../../../engine';
import { term, whole, words, type Text, type Turn, type World } from '../../../engine';
import { carryOff, injure, kill } from '../characters/fates';
import { armies, type Army } from '../tables/armies';
import { characters, isAlive, type Character } from '../tables/characters';
import { askForStory } from '../tables/systems';
import { nameOf } from './strength';

const rule = 'empire/duel';

export const woundTakes = houseRule({
  id: `${rule}.wound`,
  kind: whole({ least: 0 }),
  default: 10,
  source: 'turnwright',
  meaning: words(
    'The martial that a commander loses when wounded in battle.',
    'Сколько доблести теряет полководец, раненный в бою.',
    '전투에서 부상당한 지휘관이 잃는 무력.',
    'La prouesse que perd un commandant blessé au combat.',
  ),
});

const FATES = {
  escapes: term('escapes', 'спасается', '탈출', 'indemne', 'survives, 생존'),
  wounded: term('wounded', 'ранен', '부상', 'blessé', 'wound, ранена, blessée'),
  captured: term('captured', 'в плену', '포로', 'capturé', 'плен, capturée'),
  dies: term('dies', 'погибает', '사망', 'meurt', 'dead, killed, умирает, 전사, mort'),
};
const BEFALLS = {
  escapes: phrase(
    '{name} escapes unharmed.',
    '{name} спасается.',
    '{name:이/가} 무사히 탈출했습니다.',
    '{name} s’en tire indemne.',
  ),
  wounded: phrase(
    '{name} comes home wounded.',
    '{name} возвращается домой с раной.',
    '{name:이/가} 부상을 입고 돌아왔습니다.',
    '{name} rentre avec une blessure.',
  ),
  captured: phrase(
    '{name} is taken to the court of {captor}.',
    '{name} попадает в плен к державе {captor}.',
    '{name:이/가} {captor}의 포로가 되었습니다.',
    '{name} tombe aux mains de {captor}.',
  ),
  dies: phrase(
    '{name} has died in battle.',
    '{name} погибает в бою.',
    '{name:이/가} 전사했습니다.',
    '{name} meurt au combat.',
  ),
};
const whatBefalls = phrase(
  '{fall} Answer escapes, wounded, captured or dies.',
  '{fall} Ответьте: спасается, ранен, в плену или погибает.',
  '{fall} 탈출, 부상, 포로, 사망 중에서 답하세요.',
  '{fall} Répondez indemne, blessé, capturé ou meurt.',
);
const wentDown = phrase(
  '{name} was in command when {army} was destroyed.',
  '{name} остаётся без войска: уничтожено соединение «{army}».',
  '{name:이/가} 지휘하던 {army:이/가} 전멸했습니다.',
  '{name} a perdu toutes ses troupes ({army}).',
);
const leaderless = phrase(
  '{army}: {name} can no longer command, and it goes on without a commander.',
  '{army}: {name} больше не может командовать, и войско остаётся без полководца.',
  '{army}: {name:이/가} 더는 지휘할 수 없어 지휘관 없이 움직입니다.',
  '{army} : {name} ne peut plus commander, et la troupe continue sans commandant.',
);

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

/** Nobody, if the one in its cell has died, changed sides, or fallen and awaits the GM's word. */
export function commanderOf(world: World, army: Army): Character | undefined {
  const named = army.commander === null ? undefined : world.find(characters, army.commander);
  if (named?.faction !== army.faction || !isAlive(named)) return undefined;
  return awaitsFate(world, named.character) ? undefined : named;
}

/** Takes the commander out of the fighting, and asks the GM what becomes of them. */
export function fell(turn: Turn, army: Army, victor: string, fall: Text): void {
  const subject = army.commander;
  if (subject === null) return;
  turn.set(armies, army, { commander: null });
  askForStory(
    turn,
    commandersFate,
    // Nobody dies because the GM left a cell blank.
    { subject, side: victor, question: whatBefalls({ fall }), suggested: 'wounded' },
  );
}

/** For an army that is destroyed, while it still has its row. */
export function loseCommander(turn: Turn, army: Army, victor: string): void {
  const name = commanderOf(turn, army)?.character;
  if (name !== undefined) fell(turn, army, victor, wentDown({ name, army: nameOf(army) }));
}

/** The step that clears the cell of a commander lost away from battle, as to a plot. */
export function relieveCommanders(turn: Turn): void {
  for (const army of turn.rows(armies)) {
    const name = army.commander;
    if (name === null || commanderOf(turn, army)) continue;
    turn.set(armies, army, { commander: null });
    turn.tell('empire/commands', leaderless({ name, army: nameOf(army) }), only(army.faction));
  }
}
