import { prose } from '../tables/kinds';
import { table } from '../tables/table';
import { term, words } from '../text/language';

export const authorHeader = term('Author', 'Автор', '작성자', 'Auteur');

export const forumNames = table({
  id: 'forum-names',
  name: term('Forum names', 'Имена на форуме', '포럼 이름', 'Pseudos du forum'),
  about: words(
    'Who the authors in a pasted thread are, where their names are not those in Players.',
    'Кто есть кто во вставленной теме, если имя автора не совпадает с листом «Игроки».',
    '붙여 넣은 스레드의 작성자 이름이 플레이어 탭과 다를 때, 그가 누구인지 적습니다.',
    'Qui sont les auteurs d’un fil collé, quand leur nom n’est pas celui de l’onglet Joueurs.',
  ),
  key: ['author'],
  list: true,
  dispensable: true,
  outlastsUndo: true,
  hidden: 'when empty',
  columns: {
    author: {
      kind: prose(),
      header: authorHeader,
      note: words(
        'As the forum spells it.',
        'Как имя написано на форуме.',
        '포럼에 표시되는 그대로.',
        'Tel que le forum l’écrit.',
      ),
    },
    sender: {
      // Not a reference: a player who has left is asked about again, and stops no turn.
      kind: prose(),
      header: term('Posts as', 'Пишет как', '해당 플레이어', 'Écrit pour'),
      note: words(
        'A player, a side that they vote for, or GM. Blank for someone who does not play.',
        'Игрок, сторона, за которую автор голосует, или «ГМ». Пусто — автор не играет.',
        '플레이어, 투표하는 진영, 또는 GM. 플레이어가 아니면 비워 둡니다.',
        'Un joueur, un camp pour lequel il vote, ou MJ. Vide pour qui ne joue pas.',
      ),
    },
  },
});
