import { postsIn } from '../../../src/engine/thread';

export const KNOWN = {
  authors: ['Anna', 'Bo', 'Player 2', 'GM', 'Иван Петров'],
  names: ['Orcs', 'Elves', 'Goblins', 'Redbridge', '*Stars*', '[B] Team', '1. Legion'],
};

export const read = (page) => postsIn(typeof page === 'string' ? { text: page } : page, KNOWN);

const ownOf = ({ lines }) =>
  lines.filter(({ text, aside }) => text && !aside).map(({ text }) => text);

/** The authors' own lines, whoever they are. */
export const own = (page) => read(page).flatMap(ownOf);

/** Each post as `author id: line / line`. */
export const summary = (page) =>
  read(page).map(
    (post) => `${[post.author ?? '?', post.id ?? []].flat().join(' ')}: ${ownOf(post).join(' / ')}`,
  );
