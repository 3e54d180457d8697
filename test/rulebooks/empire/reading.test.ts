import { regions } from '../../../src/rulebooks/empire/tables/regions';
import { readPost, verdicts } from '../../engine/reading/post';
import { gameAt } from '../../support/game';
import { expedition } from './forces/strait';

const names = { Isle: ['Остров', '섬나라'], Oakvale: ['Дубрава', '떡갈골'] };
const world = Object.entries(names).reduce(
  (game, [region, nicknames]) => game.edit(regions, region, { nicknames }),
  expedition(),
);
const inFrench = gameAt(world.rulebooks, { ...world.position, language: 'fr' });
const read = (text) => verdicts(readPost(text.includes('’') ? inFrench : world, 'Arden', text));

describe('empire/transport, as players write it', () => {
  test.each([
    ['Land army 1 on Isle', 'ferry army 1 Isle'],
    ['Ship the army to Isle', 'ferry Isle'],
    ['Send army 1 to Isle by sea', 'ferry army 1 Isle'],
    ['Fleet 2 transports army 1 to Isle', 'ferry army 1 fleet 2 Isle'],
    ['Fleet 2 carries army 1 to Isle', 'ferry army 1 fleet 2 Isle'],
    ['Embark army 1 for Isle', 'ferry army 1 Isle'],
    ['Army 1 boards fleet 2', 'embark army 1 fleet 2'],
    ['Высаживаю армию 1 на Острове', 'ferry army 1 Isle'],
    ['Флот 2 перевозит армию 1 на Остров', 'ferry army 1 fleet 2 Isle'],
    ['Отправляю 1-ю армию на Остров морем', 'ferry army 1 Isle'],
    ['Грузим армию 1 на флот 2', 'embark army 1 fleet 2'],
    ['1군단 섬나라에 상륙', 'ferry army 1 Isle'],
    ['2함대로 1군단을 섬나라로 수송한다', 'ferry army 1 fleet 2 Isle'],
    ['제1군단을 제2함대에 승선시킨다', 'embark army 1 fleet 2'],
    ['L’armée 1 débarque à Isle', 'ferry army 1 Isle'],
    ['J’envoie l’armée 1 à Isle par la mer', 'ferry army 1 Isle'],
    ['L’armée 1 embarque sur la flotte 2', 'embark army 1 fleet 2'],
  ])('%s', (line, meant) => expect(read(line)).toEqual([meant]));

  test('going aboard and landing may be one sentence', () => {
    expect(read('Embark army 1 on fleet 2 and land at Isle')).toEqual([
      'embark army 1 fleet 2',
      'ferry army 1 Isle',
    ]);
  });

  test.each([
    'We ship grain to Isle',
    'Isle is a fair land',
    'We embark on a new age',
    'Не высаживаем армию 1 на Острове',
  ])('%s files nothing', (line) =>
    expect(read(line).filter((each) => !/^\?|^unreadable/.test(each))).toEqual([]),
  );
});

describe('empire/trade-ships by route, as players write it', () => {
  test.each([
    ['Send 2 cogs to the Amber Road', 'patrol 2 Cog Amber Road'],
    ['Put 2 cogs on the Amber Road trade route', 'patrol 2 Cog Amber Road'],
    ['Отправляю 2 когга на Янтарный путь', 'patrol 2 Cog Amber Road'],
    ['호박길에 코그선 2척 투입', 'patrol 2 Cog Amber Road'],
    ['J’envoie 2 cogues sur la Route de l’Ambre', 'patrol 2 Cog Amber Road'],
    ['Withdraw the cogs from the Amber Road', 'dock Cog Amber Road'],
    ['Отзываю когги с Янтарного пути', 'dock Cog Amber Road'],
    ['호박길에서 코그선 철수', 'dock Cog Amber Road'],
    ['Je retire les cogues de la Route de l’Ambre', 'dock Cog Amber Road'],
  ])('%s', (line, meant) => expect(read(line)).toEqual([meant]));
});

describe('empire/buildings with no region, as players write it', () => {
  test.each([
    ['We will build a workshop', 'build Workshop'],
    ['Строим мастерскую', 'build Workshop'],
    ['공방을 짓는다', 'build Workshop'],
    ['이번 턴에 공방을 짓는다', 'build Workshop'],
    ['Je construis un atelier', 'build Workshop'],
    ['Tear down the workshop', 'demolish Workshop'],
    ['Oakvale:\n- build Workshop', 'build Workshop Oakvale'],
  ])('%s', (line, meant) => expect(read(line)).toEqual([meant]));

  test.each([
    'We will build a wall',
    'Build a workshop in the capital',
    'Build a workshop in Oakvael',
    '수도에 공방 건설',
  ])('%s is left to the GM', (line) =>
    expect(read(line)).toEqual([expect.stringMatching(/^\? build \w+ \w+|^unreadable/)]),
  );
});
