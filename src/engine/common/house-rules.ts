import { houseRule } from '../tables/house-rule';
import { choice, flag, listOf, name } from '../tables/kinds';
import { term, verbatim, words } from '../text/language';

export const silenceRepeats = houseRule({
  id: 'campaign/silence.repeats',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words('A side that sends no orders repeats its last ones.'),
});

export const openGame = houseRule({
  id: 'campaign/secrets.open-game',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words('Open game: everyone may see what each side sees.'),
});

/** The engine knows no rulebook, so it is for the House rules tab to check the ids. */
export const threadDice = houseRule({
  id: 'campaign/dice.thread',
  kind: listOf(name()),
  default: [],
  source: 'turnwright',
  meaning: words(
    'The rules whose dice the forum rolls, with commas between. A rulebook’s name alone means all of its rolls that a player may see.',
  ),
});

const everywhere = (name: string, also?: string) => ({
  ...verbatim(name),
  also: also?.split(', ') ?? [],
});

export const DICE_SYNTAXES = {
  dots: everywhere('.dice 1 100.', '.dice'),
  brackets: everywhere('[dice 1 100]', '[dice], tunaground, 참치, 참치어장'),
  plain: term('plain', { also: '1d100, d100' }),
  avrae: everywhere('Avrae', '!r, !r 1d100'),
  maiden: everywhere('Dice Maiden', '/roll, /roll 1d100'),
  xenforo: everywhere('XenForo'),
  discourse: everywhere('Discourse', '[wrap=dice]'),
  roller: everywhere('[roll 1d100]'),
  punbb: everywhere('PunBB', '[dice]1d100[/dice]'),
  smf: everywhere('SMF', '[roll]1d100[/roll]'),
};
export type DiceSyntax = keyof typeof DICE_SYNTAXES;

export const diceSyntax = houseRule({
  id: 'campaign/dice.syntax',
  kind: choice(DICE_SYNTAXES),
  default: 'dots',
  source: 'turnwright',
  meaning: words(
    'How rolls are asked for: your forum or dice bot, the form that it takes, or plain for 1d100.',
  ),
});

export const ordersAreProposals = houseRule({
  id: 'campaign/orders.proposals',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words('Every player’s order is a proposal, and runs only once you approve it.'),
});

export const playersInPublic = houseRule({
  id: 'campaign/secrets.players-in-public',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'The public post shows all that the players see. Your own sides keep their secrets.',
  ),
});
