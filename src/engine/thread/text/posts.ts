/**
 * Splits a page that was copied as plain text. It alternates between stretches of text and runs of
 * rows that could be boilerplate. A run is a post's heading, its foot, or just more of its text.
 */
import { addUp } from '../../collections';
import type { PostSource } from '../lines';
import type { Names } from '../lines/names';
import { isMoment } from './dates';
import { has, hasAvatar, headingIn, idIn, isChats, isHeading, lastRows } from './headings';
import { MOST_NAME_ROWS, stretchesOf, type Stretch } from './headings';
import { Replies } from './replies';
import { couldBeName, isPerson, rowsIn, type TextRow } from './rows';

export interface PostDraft {
  author?: string | undefined;
  id?: string | undefined;
  readonly source: PostSource;
  /** Boilerplate above the text. */
  readonly head: string[];
  /** What a chat shows of the message that this one answers. */
  readonly answered: string[];
  readonly body: string[];
  readonly foot: string[];
}

/** `surely` takes more than one word, which a player might have written. */
type Ending = 'perhaps' | 'surely' | 'page';

export function draftsIn(page: string, names: Names): PostDraft[] {
  const stretches = stretchesOf(rowsIn(page, names));
  const splitter = new Splitter(names, stretches);
  for (const stretch of stretches) splitter.take(stretch);
  return splitter.drafts;
}

function append(to: string[], rows: readonly TextRow[]): void {
  for (const { raw } of rows) to.push(raw);
}

class Splitter {
  readonly drafts: PostDraft[] = [];
  private ended: Ending | undefined;
  /** The post's heading has not come to its date yet. */
  private undated = false;
  private post = this.start({ source: 'unknown' });
  private readonly replies: Replies;
  /** On a page that heads its posts, a name alone on a row is part of a post. */
  private readonly isPage: boolean;
  /** The text starts with a name, as a GM's own list does. Elsewhere `Rome:` heads what is said of Rome. */
  private readonly isList: boolean;
  /** Several people's names start its rows, each with a colon. */
  private readonly isDialogue: boolean;

  constructor(
    private readonly names: Names,
    stretches: readonly Stretch[],
  ) {
    this.replies = new Replies(names);
    this.isPage = stretches.filter(({ run }) => has(run, 'byline') || isHeading(run)).length > 1;
    const rows = stretches.flatMap(({ text }) => text).filter(({ text }) => text);
    const speakers = rows.map(({ text }) => this.speakerIn(text)?.author);
    this.isList = (speakers[0] ?? this.authorIn(rows[0]?.text ?? '', true)) !== undefined;
    this.isDialogue = this.isList && new Set(speakers.filter(Boolean)).size > 1;
  }

  take(stretch: Stretch): void {
    const byline = stretch.run.find(({ kind }) => kind === 'byline');
    const signoff = stretch.run.find(({ kind }) => kind === 'signoff');
    if (byline) this.takeByline(stretch, byline);
    else if (signoff ?? !this.takeHeading(stretch)) this.takeFoot(stretch, signoff);
  }

  private start(post: Pick<PostDraft, 'author' | 'id' | 'source'>): PostDraft {
    this.post = { ...post, head: [], answered: [], body: [], foot: [] };
    this.drafts.push(this.post);
    this.ended = undefined;
    this.undated = false;
    return this.post;
  }

  /** Ends the post above with `text`, and starts one that has `heading`. */
  private startUnder(
    text: TextRow[],
    heading: readonly TextRow[],
    author: string,
    isChat: boolean,
  ): PostDraft {
    const previous = this.post.source === 'chat' ? this.post.author : undefined;
    const preview = isChat && previous ? this.replies.previewIn(previous, text) : 0;
    const answered = text.splice(text.length - preview);
    this.takeText(text);
    const post = this.start({ author, id: idIn(heading), source: isChat ? 'chat' : 'forum' });
    append(post.head, heading);
    append(post.answered, answered);
    return post;
  }

  private takeByline({ text, run }: Stretch, byline: TextRow): void {
    const { author = '', chat = false, message } = byline;
    if (message !== undefined) {
      const at = run.indexOf(byline);
      const post = this.startUnder([...text, ...run.slice(0, at)], [], author, true);
      post.id = idIn([byline]);
      post.body.push(message);
      append(post.body, run.slice(at + 1));
      return;
    }
    // phpBB has a profile above the byline: this author's or, in older styles, the last one's.
    const isProfile = (this.undated && this.post.author === author) || this.ended === 'surely';
    const owners = has(run, 'profile', 'rank') ? [author, this.post.author] : [];
    const named = lastRows(text).find((at) => owners.includes(text[at]?.text));
    const above = text.splice(isProfile ? 0 : (named ?? text.length));
    this.startUnder(text, [...above, ...run], author, chat);
  }

  private takeHeading(stretch: Stretch): boolean {
    const { names, post } = this;
    const { text, run } = stretch;
    const isDated = run.some(({ date, number }) => date ?? number);
    const closes = run.some((row) => row.closes);
    const isAnother = has(run, 'rank') || text.some((row) => names.isAuthor(row.text));
    if (this.undated && isDated && !closes && !isAnother && text.length <= MOST_NAME_ROWS) {
      // A field that is not known here has cut the heading in two.
      append(post.head, [...text, ...run]);
      post.id = idIn(run);
      this.undated = false;
      return true;
    }

    const [ended, unheaded] = [this.ended !== undefined, post.source === 'unknown'];
    const heading = headingIn(stretch, { names, author: post.author, ended, unheaded });
    if (!heading) return false;
    const above = text.splice(heading.start);
    this.startUnder(text, [...above, ...run], heading.author, isChats(run));
    if (!isDated && closes) this.ended = 'surely';
    else this.undated = !isDated;
    return true;
  }

  private takeFoot({ text, run }: Stretch, signoff: TextRow | undefined): void {
    const dated = signoff ?? run.find(({ date }) => date && isMoment(date));
    const isUnclaimed = this.post.source === 'unknown' || this.ended !== undefined;
    const claimed = dated && isUnclaimed && this.claim(text, signoff);
    if (!claimed) this.takeText(text);
    if (signoff) this.post.author = signoff.author;

    const closes = run.some((row) => row.closes);
    const isSure = closes && (dated ?? addUp(run, ({ buttons = 0 }) => buttons) > 1);
    if (has(run, 'end')) this.end(run, 'page');
    else if (claimed || signoff || isSure) this.end(run, 'surely');
    else if (closes && this.post.source !== 'unknown') this.end(run, 'perhaps');
    else append(this.ended ? this.post.foot : this.post.body, run);
  }

  /** On VK and XenForo 1, only the date under a post shows the row with its author's name for what it is. */
  private claim(text: TextRow[], signoff: TextRow | undefined): boolean {
    const named = text.map((row) =>
      signoff ? row.text === signoff.author : isPerson(row.text, this.names),
    );
    // Above the first post of a page there may be other names, in its menus.
    const last = named.lastIndexOf(true);
    const at = this.ended || signoff ? named.indexOf(true) : last - Number(hasAvatar(text, last));
    if (at < 0 && !signoff) return false;
    this.takeText(text.splice(0, Math.max(at, 0)));
    const post = this.start({ author: text[0]?.text, source: 'forum' });
    if (at >= 0) append(post.head, text.splice(0, text[1]?.text === post.author ? 2 : 1));
    append(post.body, text);
    return true;
  }

  private end(run: readonly TextRow[], how: Ending): void {
    append(this.post.foot, run);
    this.post.id ??= idIn(run);
    if (this.ended === undefined || how === 'page') this.ended = how;
    this.undated = false;
  }

  private takeText(rows: readonly TextRow[]): void {
    for (const [at, row] of rows.entries()) {
      const isFollowed = Boolean(rows[at + 1]?.text);
      const signsOff = !isFollowed && Boolean(rows[at - 1]?.text);
      const mayStart = this.ended ? this.ended !== 'page' : !this.isPage && !signsOff;
      const isStranger = this.ended && at === 0 && isFollowed && couldBeName(row.text, this.names);
      const author = isStranger ? row.text : this.authorIn(row.text, this.isList);
      const speaker = this.isDialogue && !this.isPage ? this.speakerIn(row.text) : undefined;
      if (mayStart && author !== undefined && !row.quoted) {
        this.start({ author, source: 'unknown' }).head.push(row.raw);
      } else if (speaker && !row.quoted) {
        this.start({ author: speaker.author, source: 'unknown' }).body.push(speaker.message);
      } else {
        if (this.ended === 'perhaps' && row.text) this.reopen();
        (this.ended ? this.post.foot : this.post.body).push(row.raw);
      }
    }
  }

  /** The post goes on, so what looked like its foot was a word of the player's. */
  private reopen(): void {
    for (const raw of this.post.foot.splice(0)) this.post.body.push(raw);
    this.ended = undefined;
  }

  /** A known name alone on its row. */
  private authorIn(text: string, withColon: boolean): string | undefined {
    if (text.length > 80) return undefined;
    const bare = text.replace(/\*\*|\[\/?[bu]\]/gi, '');
    return [text, withColon ? bare.replace(/ ?:$/, '') : bare].find((name) =>
      this.names.isAuthor(name),
    );
  }

  private speakerIn(text: string): { author: string; message: string } | undefined {
    const [, author, message] = /^([^:]{1,60}?) ?: (.+)$/.exec(text) ?? [];
    return author && message && this.names.isAuthor(author) ? { author, message } : undefined;
  }
}
