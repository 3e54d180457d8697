/** A mage goes with an army, beside its commander. */
import { order, phrase, reject, Rejection, slot, term, words, type World } from '../../../engine';
import { characterSlot } from '../characters/slots';
import { armies } from '../tables/armies';
import { freeToServe } from './call-up';
import { goesWith, MAGES } from './commander';
import { armyAtDepot } from './order-parts';
import { armySlot } from './slots';
import { nameOf } from './strength';

export const attach = order({
  rule: MAGES,
  since: 2,
  verb: term('attach'),
  help: words(
    'Sends a mage with an army on friendly land, to cast its spells. Name the army, or its commander.',
  ),
  example: words('attach Aldric army 1'),
  slots: {
    mage: characterSlot(),
    commander: slot.maybe({ ...characterSlot(), label: words('COMMANDER') }),
    army: armySlot(),
  },
  inKorean: ['army', 'mage', 'commander'],
  apply(turn, args, { side }) {
    // Either name may come first: “Aldric takes Merlin along”.
    const isSwapped = args.commander !== null && ledBy(turn, side, args.mage) !== undefined;
    const [name, leader] = isSwapped ? [args.commander, args.mage] : [args.mage, args.commander];
    const led = leader === null ? undefined : ledBy(turn, side, leader);
    const isInCommand = led && (args.army === null || args.army === led.army);
    if (leader !== null && !isInCommand) return reject(notInCommand({ name: leader }));
    const army = armyAtDepot(turn, side, led?.army ?? args.army);
    if (army instanceof Rejection) return army;
    const mage = freeToServe(turn, army, name);
    if (mage instanceof Rejection) return mage;
    if (mage.mage < 1) return reject(noMage({ name }));
    if (!goesWith(army, name)) turn.set(armies, army, { mages: [...army.mages, name] });
    return joins({ name, army: nameOf(army) });
  },
});

export const detach = order({
  rule: MAGES,
  since: 2,
  verb: term('detach'),
  help: words('Brings a mage back to court from an army on friendly land.'),
  example: words('detach Aldric'),
  slots: { mage: characterSlot() },
  apply(turn, { mage: name }, { side }) {
    const host = turn.where(armies, 'faction', side).find(({ mages }) => mages.includes(name));
    const army = host ? armyAtDepot(turn, side, host.army) : reject(withNone({ name }));
    if (army instanceof Rejection) return army;
    turn.set(armies, army, { mages: army.mages.filter((each) => each !== name) });
    return leaves({ name, army: nameOf(army) });
  },
});

function ledBy(world: World, side: string, name: string) {
  return world.where(armies, 'faction', side).find(({ commander }) => commander === name);
}

const notInCommand = phrase('{name} does not command that army. Name the army by its number.');
const noMage = phrase('{name} has no mage level.');
const withNone = phrase('{name} goes with none of your armies as a mage.');
const joins = phrase('{army}: {name} goes with it, and may cast its spell.');
const leaves = phrase('{army}: {name} returns to court.');
