/** The words that forums put around a post, in English, Russian, French and Korean. */

const anyOf = (...lists: string[]) => lists.join(', ').replace(/, /g, '|');
const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`, 'iu');

/** The usual titles under a name. */
export const RANK = whole(
  anyOf(
    '(?:(?:new|active|well-known|senior|junior|full|hero|sr\\.|jr\\.|registered|regular) )?member, newbie, guest, (?:global |super )?moderator, administrator, site admin, banned',
    '(?:(?:новый|активный|постоянный|известный) )?(?:участник|пользователь), новичок, гость, (?:супер-?)?модератор, администратор, старожил, местный',
    '(?:nouveau )?membre(?: actif| connu| bien connu| confirmé)?, invité, modérateur, administrateur(?: du site)?',
    '(?:신규 |새 |활동 |정|일반 )?(?:회원|멤버), 관리자, 운영자',
  ),
);

/** What else may stand between a name and its date. */
export const BADGE = whole(
  anyOf(
    'op, app, bot, mod, new, staff member, thread starter, original poster, author, online, offline, user avatar, top \\d+% \\w+, role icon.{0,40}, (?:• )?edited .{1,20} ago, contact(?: \\S+|:), \\*{1,5}',
    'бот, прилож(?:ение|\\.), автор(?: темы)?, команда форума, новое, не в сети, в сети, неактивен, активен, аватара пользователя, контактная информация.{0,60}',
    'appli, auteur, nouveau, membre du personnel, hors ligne, en ligne, avatar de l.utilisateur, avatar du membre',
    '앱, 봇, 작성자, 운영진, 스태프',
    're ?: .{1,120}',
  ),
);

const COUNTS = anyOf(
  'messages, posts, joined, registered, join date, reaction score, likes received, trophy points',
  'сообщени[йя], зарегистрирован(?:\\(а\\)|а)?, регистрация, реакции, симпатии',
  'inscription, inscrit(?:\\(e\\))?(?: le)?, enregistré le, date d.inscription, score de réaction',
  '게시물, 게시글, 메시지, 전체글, 가입일, 가입, 반응 점수',
);
const DETAILS = anyOf(
  'likes, points, location, pronouns, gender, age, karma, has thanked, been thanked',
  'баллы, откуда, адрес, пол, возраст, уважение, позитив, приглашений, репутация, провел на форуме, последний визит, благодарил \\(а\\), поблагодарили',
  'localisation, lieu, âge, réactions, 위치, 지역, 포인트',
);
/** A field of a profile. The first group is set for those that no player would write. */
export const FIELD = whole(
  `(?:(${COUNTS})|${DETAILS})(?: ?: ?(.{1,60})| ([\\d ,.]{1,12}|.{0,12}20\\d\\d)| ?:?)`,
);
export const WORDED_FIELD = whole('(?:location|pronouns) .{1,40}');

/** These stand under a post. */
const CLOSING = anyOf(
  'like, reply, top, back to top, logged, upvote, downvote, permalink',
  'ответить, ответ, (?:мне )?нравится, вернуться к началу, наверх, записан',
  'répondre, j.aime, haut, revenir en haut, 답글(?: 달기)?, 답장, 좋아요, 상위',
);
const OTHER_BUTTONS = anyOf(
  'reply with quote, multi-?quote, quote, report, (?:add )?bookmark, share, save, award, give award, embed, parent, edit, delete, follow, vote, hide, more replies, reddit gold',
  'цитата, цитировать, поделиться, пожаловаться, жалоба, редактировать, удалить, закладка',
  'citer, citation, signaler, partager, récompenser, 인용, 신고, 공유(?:하기)?, 북마크',
);
const BUTTON = new RegExp(`${OTHER_BUTTONS}|(${CLOSING})`, 'giu');
const REACTIONS = whole(
  anyOf(
    '(?:like )?(?:reactions|реакции|réactions) ?: ?\\D.{0,150}',
    '.{1,150} likes? this\\.',
    '\\p{L}{3,12} x \\d{1,3} like x \\d{1,3}, like x \\d{1,3}',
    'показать список оценивших, \\d+ more repl(?:y|ies)',
  ),
);

/** How many buttons a line is made of, and whether one of them ends a post. */
export function buttonsIn(line: string): { count: number; closes: boolean } | undefined {
  if (REACTIONS.test(line)) return { count: 2, closes: true };
  let [count, closes] = [0, false];
  const rest = line.replace(BUTTON, (_, closing?: string) => {
    count++;
    closes ||= closing !== undefined;
    return '';
  });
  return count > 0 && /^[ +|·•]*$/.test(rest) ? { count, closes } : undefined;
}

/** What stands under the last post of a page. */
export const PAGE_END = new RegExp(
  `^(?:${anyOf(
    'you must log in or register to reply, write your reply, post (?:a )?reply$, similar threads$, display posts from previous, who is online$, (?:community platform|forum software) by xenforo, powered by (?:phpbb|smf|punbb)',
    'войдите или зарегистрируйтесь для ответа, похожие темы$, показать сообщения за, кто сейчас на конференции, написать комментарий',
    'vous devez vous (?:connecter|identifier) ou, sujets similaires$, qui est en ligne, afficher les messages',
  )})`,
  'iu',
);

/** What boards call a poster who gives no name. On tunaground, 참치들 is everyone. */
const NO_NAME = /익명|이름 ?없|^참치들$|^ㅇㅇ$|^anon|^аноним/iu;

/** Those who post under no name are told apart by their tags, so that their votes can be counted. */
export function personBehind(name: string, tag: string | undefined): string {
  return tag && NO_NAME.test(name) ? `${name} (${tag})` : name;
}

/** The parts of an author that `personBehind` has put together. */
export function namelessIn(author: string): { name: string; tag: string } | undefined {
  const [, name, tag] = /^(.+) \((\S+)\)$/.exec(author) ?? [];
  return name && tag && NO_NAME.test(name) ? { name, tag } : undefined;
}

/** These head a date without being anyone's name. */
export const NOT_A_NAME =
  /^(?:deadline|due|turn|orders?|next|date|time|edit|дедлайн|срок|ход|приказы?|échéance|limite|tour|ordres?|마감|기한)(?!\p{L})/iu;
