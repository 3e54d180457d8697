import { addUp, between, fold, groupBy, Halt, houseRule } from '../../../engine';
import { isPlayed, phrase, sidesNamed, whole, words } from '../../../engine';
import type { MenuCommand, Text, Turn } from '../../../engine';
import { outcome, outcomeKind } from '../shared/outcome';
import { storyDecision } from '../shared/story';
import { factions } from '../tables/factions';
import { askForStory } from '../tables/systems';
import { lotteryPosts, postsIn, type LotteryPost } from './entries';

const RULE = 'empire/lottery';
const [LOWEST, HIGHEST] = [10, 99];

type Entry = LotteryPost & { readonly entry: number };

export const drawLottery: MenuCommand = {
  id: 'lottery',
  name: words('Draw the lottery'),
  idle: words('Paste the last posts of the thread into the Lottery tab first.'),
  run(turn) {
    const rows = turn.rows(lotteryPosts);
    if (rows.length === 0) return;
    const { posts, stray } = postsIn(rows);
    if (stray) throw refusal(stray, texts.strayRoll);
    const { entries, struck } = sifted(turn, posts);
    if (entries.length === 0) throw refusal(rows[0], texts.noEntries);
    const bySide = groupBy(entries, (entry) => factionOf(turn, entry));

    // A long turn may see two threads end, and the second must not get the first one's number.
    const subject = [entries.length, addUp(entries, ({ entry }) => entry)];
    const { total: number } = turn.dice.roll(between(LOWEST, HIGHEST), {
      rule: RULE,
      subject,
      audience: 'public',
    });
    turn.tell(
      RULE,
      texts.drawn({ number, entries: entries.map(({ entry }) => entry).join(', ') }),
      'public',
    );
    if (struck.length) turn.tell(RULE, texts.struck({ posts: struck.join(', ') }), 'public');
    for (const [side, theirs] of bySide) award(turn, side, theirs, number, subject.join(' '));
    for (const row of rows) turn.remove(lotteryPosts, row);
  },
};

function sifted(turn: Turn, posts: readonly LotteryPost[]): { entries: Entry[]; struck: number[] } {
  // A post that was pasted twice is one post.
  const byNumber = new Map(posts.map((post) => [post.number, post]));
  const rolled = [...byNumber.values()]
    .filter((post): post is Entry => post.entry !== undefined)
    .sort((a, b) => a.number - b.number);
  const isEntry = (post?: LotteryPost): post is Entry =>
    post?.entry !== undefined && post.number >= turn.rule(firstPost);
  const counts = (post: Entry) => {
    const before = byNumber.get(post.number - 1);
    const running = isEntry(before) && fold(before.reader) === fold(post.reader);
    return !running && post.entry >= LOWEST && post.entry <= HIGHEST && isEntry(post);
  };
  return {
    entries: rolled.filter(counts),
    struck: rolled.filter((post) => !counts(post)).map(({ number }) => number),
  };
}

/** With one faction in play, every reader enters for it. */
function factionOf(turn: Turn, { reader, row }: LotteryPost): string {
  const all = turn.rows(factions).map(({ faction }) => faction);
  const played = all.filter((side) => isPlayed(turn, side));
  const [side, rival] =
    played.length === 1 ? played : sidesNamed(turn, reader).filter((each) => all.includes(each));
  if (side === undefined || rival !== undefined) throw refusal(row, texts.whoseEntry({ reader }));
  return side;
}

function award(
  turn: Turn,
  side: string,
  entries: readonly Entry[],
  number: number,
  draw: string,
): void {
  const rightTens = entries.filter(
    ({ entry }) => Math.floor(entry / 10) === Math.floor(number / 10),
  );
  const rightUnits = entries.filter(({ entry }) => entry % 10 === number % 10);
  const [pair] = rightTens.flatMap((tens) =>
    rightUnits
      .filter((units) => units !== tens)
      .map((units) => ({ tens: tens.entry, units: units.entry })),
  );
  if (pair) {
    const working = texts.ticket({ side, ...pair });
    turn.add(factions, turn.get(factions, side), 'tickets', 1, { rule: RULE, working });
    turn.tell(RULE, working, 'public');
  }
  const exact = entries.find(({ entry }) => entry === number);
  if (!exact) return;
  const question = texts.jackpot({ side, post: String(exact.number) });
  turn.tell(RULE, question, 'public');
  const subject = `${side} ${turn.turn} ${draw}`;
  askForStory(turn, jackpot, { subject, side, question, suggested: turn.rule(jackpotPrize) });
}

function refusal(row: LotteryPost['row'] | undefined, text: Text): Halt {
  return new Halt({ place: { table: lotteryPosts, row, column: 'line' }, text });
}

export const jackpot = storyDecision(RULE, words('Jackpot'));

export const firstPost = houseRule({
  id: 'empire/lottery.first-post',
  kind: whole({ least: 1 }),
  default: 990,
  source: 'rulebook',
  meaning: words('The first post of a thread that may enter the lottery.'),
});

export const jackpotPrize = houseRule({
  id: 'empire/lottery.jackpot',
  kind: outcomeKind(),
  default: outcome({ tickets: 2, funds: 200 }),
  source: 'turnwright',
  meaning: words('The prize suggested for a jackpot. You have the last word, in Decisions.'),
});

const texts = {
  strayRoll: words('This roll comes before any post. Paste each post with its number and author.'),
  noEntries: words(
    'No entry that counts was found. Each needs a late enough post number, an author and a roll from 10 to 99.',
  ),
  whoseEntry: phrase(
    'Several factions are played, so an entry must be a player’s or a faction’s. “{reader}” names no one faction.',
  ),
  drawn: phrase('The lottery number is {number}. The entries: {entries}.'),
  struck: phrase(
    'These posts do not count, being too early, out of range or a second in a row: {posts}.',
  ),
  ticket: phrase('{side} wins a reroll ticket, with {tens} and {units}.'),
  jackpot: phrase('Jackpot for {side}, in post {post}!'),
};
