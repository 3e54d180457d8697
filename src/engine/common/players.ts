import { choice, flag, listOf, name, optional, orElse, prose, reference } from '../tables/kinds';
import { whole } from '../tables/number-kinds';
import { table } from '../tables/table';
import { spellings, term, words } from '../text/language';
import { fold } from '../text/tokens';
import type { World } from '../world';

/** The sender of the GM's own orders. No side may have this name. */
export const GM = 'GM';
export const gmName = term('GM', 'ГМ', 'GM', 'MJ', 'game master, ведущий, 마스터, 진행자');

export function isGm(from: string): boolean {
  return spellings(gmName).map(fold).includes(fold(from));
}

export const languageKind = choice({
  en: term('English', 'English', 'English', 'English', 'en, английский, 영어, anglais'),
  ru: term('Русский', 'Русский', 'Русский', 'Русский', 'ru, Russian, 러시아어, russe'),
  ko: term('한국어', '한국어', '한국어', '한국어', 'ko, Korean, корейский, coréen'),
  fr: term('Français', 'Français', 'Français', 'Français', 'fr, French, французский, 프랑스어'),
});

export const ANSWERS = {
  submitted: term('submitted', 'прислал приказы', '제출', 'ordres reçus'),
  passed: term('passed', 'пас', '패스', 'a passé'),
  silent: term('silent', 'молчит', '무응답', 'sans réponse'),
  autopilot: term('autopilot', 'автопилот', '자동 진행', 'pilote automatique'),
};

export const players = table({
  id: 'players',
  name: term('Players', 'Игроки', '플레이어', 'Joueurs'),
  about: words(
    'Who plays which side. A side that nobody plays is the GM’s.',
    'Кто за какую сторону играет. Сторону без игрока ведёт ГМ.',
    '누가 어느 진영을 맡는지 적습니다. 아무도 맡지 않은 진영은 GM의 것입니다.',
    'Qui joue quel camp. Un camp sans joueur est au MJ.',
  ),
  key: ['player'],
  columns: {
    player: {
      kind: name(),
      header: term('Player', 'Игрок', '플레이어', 'Joueur'),
      note: words(
        'The player’s name on the forum. Use GM for the GM’s own sides.',
        'Имя игрока на форуме. Для сторон ведущего впишите «ГМ».',
        '포럼에서 쓰는 이름. GM의 진영에는 GM이라고 적습니다.',
        'Le nom du joueur sur le forum. Mettez MJ pour les camps du MJ.',
      ),
      audience: 'public',
    },
    sides: {
      kind: listOf(reference('side')),
      header: term('Sides', 'Стороны', '진영', 'Camps'),
      note: words(
        'The sides that they play, separated by commas. Several players may share one.',
        'Стороны игрока через запятую. Одну сторону могут вести несколько игроков.',
        '맡은 진영을 쉼표로 구분해 적습니다. 여럿이 한 진영을 함께 맡을 수 있습니다.',
        'Ses camps, séparés par des virgules. Un camp peut être partagé.',
      ),
      audience: 'public',
    },
    autopilot: {
      kind: flag(),
      header: term('Autopilot', 'Автопилот', '자동 진행', 'Pilote automatique'),
      note: words(
        'Ticked, these sides play themselves whenever they send no orders.',
        'Если отмечено, эти стороны ходят сами, когда от них нет приказов.',
        '체크하면 명령이 없을 때 이 진영들이 스스로 움직입니다.',
        'Cochée, ces camps jouent seuls quand ils n’ont pas d’ordres.',
      ),
      dispensable: true,
    },
    answer: {
      kind: optional(choice(ANSWERS)),
      header: term('Last turn', 'Прошлый ход', '지난 턴', 'Dernier tour'),
      note: words(
        'Whether they submitted orders, passed or stayed silent in the last turn.',
        'Прислал ли игрок приказы на прошлый ход, спасовал или промолчал.',
        '지난 턴에 명령을 냈는지, 패스했는지, 응답이 없었는지 보여 줍니다.',
        'S’il a envoyé des ordres, passé ou gardé le silence au dernier tour.',
      ),
      role: 'result',
      dispensable: true,
    },
    missed: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Missed turns', 'Пропущено ходов', '놓친 턴', 'Tours manqués'),
      note: words(
        'Silent turns in a row. A pass is not a missed turn.',
        'Сколько ходов подряд игрок молчит. Пас пропуском не считается.',
        '연속으로 응답하지 않은 턴 수. 패스는 세지 않습니다.',
        'Tours de silence d’affilée. Passer n’est pas manquer un tour.',
      ),
      role: 'result',
      dispensable: true,
    },
    email: {
      kind: prose(),
      header: term('E-mail', 'Эл. почта', '이메일', 'Courriel'),
      note: words('Optional.', 'Необязательно.', '선택 사항.', 'Facultatif.'),
      dispensable: true,
    },
    language: {
      kind: optional(languageKind),
      header: term('Language', 'Язык', '언어', 'Langue'),
      note: words(
        'The player’s language, if it is not the campaign’s.',
        'Язык игрока, если он отличается от языка кампании.',
        '캠페인 언어와 다를 때 플레이어의 언어를 고릅니다.',
        'La langue du joueur, si ce n’est pas celle de la campagne.',
      ),
      dispensable: true,
    },
  },
});

export function onAutopilot(world: World): Set<string> {
  return new Set(world.rows(players).flatMap(({ autopilot, sides }) => (autopilot ? sides : [])));
}

/** Whether a person other than the GM plays a side. */
export function isPlayed(world: World, side: string): boolean {
  return world
    .rows(players)
    .some(({ player, sides, autopilot }) => !autopilot && !isGm(player) && sides.includes(side));
}

/** The sides that a name stands for: the side of that name, or a player's. */
export function sidesNamed(world: World, name: string): readonly string[] {
  const [player] = world.names(players).named(name);
  const played = player === undefined ? [] : world.get(players, player).sides;
  return [...new Set([...world.names('side').named(name), ...played])];
}
