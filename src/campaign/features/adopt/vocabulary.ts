/** What GMs call their tabs and columns. These words only steer proposals, which the GM can overrule. */
import { grammarsFor } from '../../../engine/reading/languages';
import { spellings, term, type Term } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';

export const WORDS = {
  side: term('faction', {
    context: 'in a header',
    also: 'nation, country, kingdom, realm, empire, house, clan, tribe, guild, team, side, power, state',
  }),
  name: term('name', { context: 'in a header', also: 'title' }),
  owner: term('owner', { context: 'in a header', also: 'holder, controller, held, controlled' }),
  person: term('player', { context: 'in a header', also: 'user, username, discord, email' }),
  place: term('region', {
    context: 'in a header',
    also: 'province, territory, land, city, town, planet, system, hex, island, county',
  }),
  money: term('gold', {
    context: 'in a header',
    also: 'money, treasury, funds, cash, coins, credits, wealth, silver, ducats, crowns',
  }),
  goods: term('grain', {
    context: 'in a header',
    also: 'food, wood, timber, stone, iron, ore, fuel, supplies, mana, manpower, stockpile, hp',
  }),
  income: term('income', {
    context: 'in a header',
    also: 'revenue, production, output, yield, gain, growth, harvest',
  }),
  /** An income that is not money. */
  growth: term('growth', { context: 'in a header', also: 'production, output, yield, harvest' }),
  tax: term('tax', { context: 'in a header', also: 'tribute, rent' }),
  upkeep: term('upkeep', {
    context: 'in a header',
    also: 'expenses, maintenance, consumption, spending, wages',
  }),
  net: term('net', { context: 'in a header', also: 'profit, surplus' }),
  total: term('total', { context: 'in a header', also: 'overall' }),
  measure: term('level', {
    context: 'in a header',
    also: 'rate, tier, rank, id, max, limit, cap, bonus, modifier',
  }),
  time: term('turn', { context: 'in a header', also: 'year, month, season, per' }),
  price: term('cost', { context: 'in a header', also: 'price, resource, item, good' }),
  known: term('leader', {
    context: 'in a header',
    also: 'ruler, capital, motto, government, religion, colour, color',
  }),
  trait: term('population', { context: 'in a header', also: 'army, stability' }),
  secret: term('secret', { context: 'in a header', also: 'hidden, private, gm' }),
  notes: term('notes', { context: 'in a header', also: 'comments, remarks, memo' }),
};

export type Meaning = keyof typeof WORDS;

const HANGUL = /\p{Script=Hangul}/u;

export function wordsIn(heading: string): string[] {
  return fold(heading).match(/\p{L}+/gu) ?? [];
}

function stemsOf(word: string): string[] {
  return [word, ...grammarsFor(word).flatMap((grammar) => grammar.stemsOf(word))];
}

export function sameWord(a: string, b: string): boolean {
  // A stem of two letters is shared by too many words: `ore` is not the French `or`.
  const least = HANGUL.test(a) ? 1 : /^[a-z]/.test(a) ? 3 : 2;
  const stems = stemsOf(b);
  return a === b || stemsOf(a).some((stem) => stem.length >= least && stems.includes(stem));
}

/** What is left of a word without the term, if it has it. Korean joins words, as in 식량생산. */
function wordWithout(word: string, known: Term): string | undefined {
  const all = spellings(known).map(fold);
  if (all.some((each) => sameWord(word, each))) return '';
  const part = all.find((each) => HANGUL.test(each) && each.length > 1 && word.includes(each));
  return part && word.replace(part, '');
}

export function means(heading: string, ...meanings: Meaning[]): boolean {
  return wordsIn(heading).some((word) =>
    meanings.some((meaning) => wordWithout(word, WORDS[meaning]) !== undefined),
  );
}

/** `grain`, of `Grain income`. */
export function wordsBesides(heading: string, ...meanings: Meaning[]): string[] {
  const bare = (word: string) =>
    meanings.reduce((rest, meaning) => rest && (wordWithout(rest, WORDS[meaning]) ?? rest), word);
  return wordsIn(heading).map(bare).filter(Boolean);
}
