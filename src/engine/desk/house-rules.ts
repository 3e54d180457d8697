import { houseRule } from '../tables/house-rule';
import { flag } from '../tables/kinds';
import { words } from '../text/language';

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
