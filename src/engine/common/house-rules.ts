import { houseRule } from '../tables/house-rule';
import { choice, flag, listOf, name } from '../tables/kinds';
import { term, verbatim, words } from '../text/language';

export const silenceRepeats = houseRule({
  id: 'campaign/silence.repeats',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'A side that sends no orders repeats its last ones.',
    'Сторона, не приславшая приказов, повторяет свои последние.',
    '명령을 내지 않은 진영은 마지막 명령을 반복합니다.',
    'Un camp qui n’envoie rien reconduit ses derniers ordres.',
  ),
});

export const openGame = houseRule({
  id: 'campaign/secrets.open-game',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'Open game: everyone may see what each side sees.',
    'Открытая игра: всем видно то, что видит каждая сторона.',
    '공개 게임: 각 진영이 보는 것을 모두가 볼 수 있습니다.',
    'Partie ouverte : tous voient ce que voit chaque camp.',
  ),
});

/** The engine knows no rulebook, so it is for the House rules tab to check the ids. */
export const threadDice = houseRule({
  id: 'campaign/dice.thread',
  kind: listOf(name()),
  default: [],
  source: 'turnwright',
  meaning: words(
    'The rules whose dice the forum rolls, with commas between. A rulebook’s name alone means all of its rolls that a player may see.',
    'Правила, броски по которым делает форум, через запятую. Одно название книги правил означает все её броски, видимые игрокам.',
    '스레드에서 주사위를 굴릴 규칙(쉼표로 구분). 규칙서 이름만 적으면 플레이어가 볼 수 있는 그 규칙서의 모든 굴림입니다.',
    'Les règles dont le forum lance les dés, séparées par des virgules. Le nom d’un livre de règles vaut pour tous ses jets visibles d’un joueur.',
  ),
});

const everywhere = (name: string, also?: string) => ({
  ...verbatim(name),
  also: also?.split(', ') ?? [],
});

export const DICE_SYNTAXES = {
  dots: everywhere('.dice 1 100.', '.dice'),
  brackets: everywhere('[dice 1 100]', '[dice], tunaground, 참치, 참치어장'),
  plain: term('plain', 'обычная', '일반', 'simple', '1d100, d100'),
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
    'Как просить броски: ваш форум или бот, принятая там запись или «обычная» для 1d100.',
    '굴림을 요청하는 방식: 쓰는 포럼이나 주사위 봇, 그곳의 표기, 또는 1d100이면 일반.',
    'Comment demander les jets : votre forum ou robot de dés, sa notation, ou simple pour 1d100.',
  ),
});

export const ordersAreProposals = houseRule({
  id: 'campaign/orders.proposals',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'Every player’s order is a proposal, and runs only once you approve it.',
    'Каждый приказ игрока — предложение: он исполняется только после вашего одобрения.',
    '플레이어의 명령은 모두 제안이며, GM이 승인해야 실행됩니다.',
    'Tout ordre d’un joueur est une proposition, exécutée seulement si vous l’approuvez.',
  ),
});

export const playersInPublic = houseRule({
  id: 'campaign/secrets.players-in-public',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'The public post shows all that the players see. Your own sides keep their secrets.',
    'Общий пост показывает всё, что видят игроки. Стороны ведущего хранят свои тайны.',
    '공개 글에 플레이어가 보는 모든 것이 실립니다. GM의 진영은 비밀을 유지합니다.',
    'Le message public montre tout ce que voient les joueurs. Vos propres camps gardent leurs secrets.',
  ),
});
