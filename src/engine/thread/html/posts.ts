/** The posts of a page whose markup shows where each begins and ends. */
import { tidy } from '../../text/tokens';
import { personBehind } from '../text/boilerplate';
import { FORUMS, isQuote, NOT_TEXT, SIGNATURE, type Forum } from './forums';
import { find, matches, textOf } from './select';
import type { Element } from './tree';

export interface HtmlPost {
  author?: string | undefined;
  id?: string | undefined;
  readonly parts: Element[];
}

interface Open extends HtmlPost {
  tag?: string;
  number?: string | undefined;
  hasBody: boolean;
}

/** Nothing, if the page is of no kind that names its authors. */
export function postsInTree(root: Element): HtmlPost[] | undefined {
  for (const forum of Object.values(FORUMS)) {
    const posts = postsOf(root, forum);
    if (posts.some(({ author }) => author)) return posts;
  }
  return undefined;
}

function postsOf(root: Element, forum: Forum): HtmlPost[] {
  const posts: Open[] = [];
  const visit = (element: Element, within: Open | undefined) => {
    let post = within;
    if (within && (isQuote(element) || matches(element, forum.foreign))) return;
    if (matches(element, forum.post) && !(post && isBody(element, forum))) {
      // One wrapper may stand in another, each with a part of the heading.
      const outer = post?.hasBody === false ? post : undefined;
      const { author = outer?.author, id = outer?.id } = attributesOf(element);
      posts.push((post = { author, id, parts: [], hasBody: false }));
    } else if (post && take(post, element, forum)) return;
    else if (!post && forum.runsOn && matches(element, forum.body)) {
      // The copy starts in the middle of a message.
      posts.push({ parts: [element], hasBody: true });
      return;
    }
    for (const child of element.children) if (typeof child !== 'string') visit(child, post);
  };
  visit(root, undefined);

  let above: string | undefined;
  return posts.flatMap(({ author, id, number, tag, parts, hasBody }) => {
    above = author ? personBehind(author, tag) : forum.runsOn && above;
    return hasBody ? { author: above, id: number ? `#${number}` : id, parts } : [];
  });
}

function attributesOf({ attributes }: Element): Pick<HtmlPost, 'author' | 'id'> {
  const author = attributes['data-author'] ?? attributes.author ?? attributes['data-username'];
  const id = attributes['data-post-id'] ?? attributes.thingid ?? attributes.id;
  return { author: author ? tidy(author) : undefined, id };
}

/** In the general case, what is called a post's content may hold its heading too. */
function isBody(element: Element, forum: Forum): boolean {
  return (
    matches(element, forum.body) &&
    (forum !== FORUMS.general ||
      (!attributesOf(element).author && !holdsHeading(element, forum, 4)))
  );
}

function holdsHeading({ children }: Element, forum: Forum, levels: number): boolean {
  return children.some(
    (child) =>
      typeof child !== 'string' &&
      !isQuote(child) &&
      (matches(child, forum.author) || (levels > 1 && holdsHeading(child, forum, levels - 1))),
  );
}

/** Whether the element is a part of the post, with nothing more to be found in it. */
function take(post: Open, element: Element, forum: Forum): boolean {
  const isSignature = matches(element, SIGNATURE);
  if (isSignature || isBody(element, forum)) {
    post.parts.push(element);
    post.hasBody ||= !isSignature;
  } else if (matches(element, forum.tag)) {
    post.tag = tidy(textOf(element)).replace(/[()]/g, '');
  } else if (matches(element, forum.number)) {
    post.number ??= /\d+/.exec(textOf(element))?.[0];
  } else if (!post.author && matches(element, forum.author)) {
    post.author = nameIn(element);
  } else {
    const [only] = element.children;
    if (typeof only === 'string') post.number ??= /^#(\d[\d,]*)$/.exec(only.trim())?.[1];
    return matches(element, NOT_TEXT);
  }
  return true;
}

/** A byline has other words around the name, which is a link or in bold. */
function nameIn(element: Element): string | undefined {
  const inner =
    find(element, '.username, strong') ?? find(element, 'a[href*=profile], a[href*=member]');
  const linked = inner && textOf(inner).trim() ? inner : element;
  const name = element.attributes['data-user-card'] ?? textOf(linked);
  return tidy(name).replace(/^(?:Автор:|Offline|Online) ?/, '') || undefined;
}
