/** Whose each post of a paste is. */
import { cached } from '../../../engine/collections';
import { forumNames } from '../../../engine/common/forum-names';
import { gmName, isGm, players } from '../../../engine/common/players';
import { revised } from '../../../engine/tables/store';
import { keyOf, rowOf } from '../../../engine/tables/table';
import { spellings } from '../../../engine/text/language';
import { fold, tidy } from '../../../engine/text/tokens';
import { namelessIn, postsIn, type KnownNames, type Post } from '../../../engine/thread/index';
import type { World } from '../../../engine/world';
import type { Paste } from '../../protocol';
import { senderIn, type Sender } from '../orders/sender';
import { reportFinder, type QuotedReport } from './reports';

export interface SignedPost extends Post {
  /** Nobody's, for a stranger and for someone who does not play. */
  readonly sender: Sender | undefined;
  /** No tab says who the author is. */
  readonly isStranger: boolean;
  readonly report: QuotedReport | undefined;
}

export function postsOf(world: World, paste: Paste): Post[] {
  return postsIn(paste, knownIn(world));
}

/**
 * Those who post under no name, each as a voter of `from`'s side. Where someone plays another side
 * they could be that player, and one who posts a report could be the GM, so those stay strangers.
 */
export function namelessVoters(world: World, posts: readonly Post[], from: Sender | undefined) {
  const identify = identifier(world);
  const reportIn = reportFinder();
  const people = world.rows(players).filter(({ player, autopilot }) => !isGm(player) && !autopilot);
  const offered = from?.isGm ? [] : (from?.sides ?? people[0]?.sides ?? []);
  const played = new Set(people.flatMap(({ sides }) => sides));
  const isAmbiguous = people.length > 1 && played.size > 1;
  const common = isAmbiguous ? [] : offered.filter((side) => played.has(side));
  const reporters = new Set(posts.filter((post) => reportIn(post)).map(({ author }) => author));
  return [...new Set(posts.flatMap(({ author }) => author ?? []))].flatMap((author) => {
    const nameless = namelessIn(author);
    if (!nameless || identify(author)) return [];
    // The whole thread may be in Players under the board's word for its posters.
    const crowd = identify(nameless.name);
    if (crowd === 'nobody') return [];
    const [sender, another] = crowd?.sides ?? common;
    if (!sender || another || reporters.has(author)) return [];
    // Under a side's name that is also a player's, a vote would be played as that player's order.
    const taken = identify(sender);
    return taken === 'nobody' || taken?.player !== undefined ? [] : { author, sender };
  });
}

/** `from` is the sender of text with no author. `world` has the GM's answers in Forum names. */
export function signedPosts(
  world: World,
  page: readonly Post[],
  from: Sender | undefined,
): SignedPost[] {
  const reportIn = reportFinder();
  const identify = identifier(world);
  const posts = page.map((post): SignedPost => {
    const sender = post.author === undefined ? from : identify(post.author);
    return {
      ...post,
      sender: sender === 'nobody' ? undefined : sender,
      isStranger: sender === undefined,
      report: reportIn(post),
    };
  });
  // One post copied with its heading is still the post of the sender whom the GM has picked.
  const spoken = posts.filter(({ lines }) => lines.some(({ text, aside }) => text && !aside));
  const isOneStranger = spoken.every(
    ({ author, isStranger, report }) => isStranger && !report && author === spoken[0]?.author,
  );
  return isOneStranger ? posts.map((post) => ({ ...post, sender: post.sender ?? from })) : posts;
}

/** What Forum names gains from the GM's answers. */
export function namesLearnt(world: World, answers: Paste['authors'] = []) {
  const byAuthor = new Map(answers.map((answer) => [fold(answer.author), answer]));
  const known = new Map(world.rows(forumNames).map((row) => [fold(row.author), row]));
  const answered = [...byAuthor].filter(([author]) => author);
  return {
    changed: answered.flatMap(([author, { sender }]) => {
      const row = known.get(author);
      return row && row.sender !== sender ? revised(row, { sender }) : [];
    }),
    added: answered
      .filter(([author]) => !known.has(author))
      .map(([, { author, sender }]) => rowOf(forumNames, { author: tidy(author), sender })),
  };
}

/** Forum names comes first, since an onlooker may happen to have the name of a side. */
export function identifier(world: World): (author: string) => Sender | 'nobody' | undefined {
  const told = new Map(world.rows(forumNames).map(({ author, sender }) => [fold(author), sender]));
  const senders = new Map<string, { sender: Sender | undefined }>();
  const senderNamed = (name: string) =>
    cached(senders, name, () => ({ sender: senderIn(world, name) })).sender;
  return (author) => {
    const name = told.get(fold(author));
    return name === '' ? 'nobody' : (senderNamed(name ?? author) ?? senderNamed(author));
  };
}

function knownIn(world: World): KnownNames {
  const names = world.rulebooks
    .flatMap(({ tables }) => tables)
    .filter(({ key }) => key.length === 1)
    .flatMap((table) =>
      world.rows(table).flatMap((row) => [keyOf(table, row), row[table.nicknames ?? '']].flat()),
    )
    .filter((name) => typeof name === 'string');
  const authors = [
    ...world.rows(players).map(({ player }) => player),
    ...world.rulebooks.flatMap((rulebook) => world.sides(rulebook)),
    ...world.rows(forumNames).map(({ author }) => author),
    ...spellings(gmName),
  ];
  return { authors: [...new Set(authors)].filter(Boolean), names: [...new Set(names)] };
}
