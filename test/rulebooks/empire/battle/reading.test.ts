/** The lines are model-written. */
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { readPost, verdicts } from '../../../engine/reading/post';
import { gameAt } from '../../../support/game';
import { hosts } from '../commands/combat';

const NAMES = { en: 'Merlin', ru: 'Мерлин', ko: '멀린', fr: 'Merlin' };
const GENERALS = { en: 'Roland', ru: 'Роланд', ko: '롤랑', fr: 'Roland' };

function read(language, line, isFighting = true) {
  const court = hosts({ arden: { commander: GENERALS[language] } }).with(
    characters,
    { character: NAMES[language], faction: 'Arden', mage: 2 },
    { character: GENERALS[language], faction: 'Arden', role: 'commander' },
  );
  const { rulebooks, position } = isFighting
    ? court.with(battles, { attacker: 'Arden', defender: 'Brenn', region: 'Fenwick' })
    : court;
  return verdicts(readPost(gameAt(rulebooks, { ...position, language }), 'Arden', line)).join('; ');
}

test.each([
  ['en', 'Retreat!', 'retreat'],
  ['en', 'We fall back now', 'retreat'],
  ['en', 'Army 1 retreats from Fenwick', 'retreat army 1'],
  ['en', 'Retreat if morale drops below 30', 'retreat under 30'],
  ['en', 'Onslaught!', 'stance Onslaught'],
  ['en', 'Merlin casts Fireball', 'cast Fireball'],
  ['ru', 'Отступаем!', 'retreat'],
  ['ru', 'Армия 1 отступает', 'retreat army 1'],
  ['ko', '퇴각!', 'retreat'],
  ['ko', '전군 후퇴하자', 'retreat'],
  ['ko', '1군단 퇴각합니다', 'retreat army 1'],
  ['fr', 'On bat en retraite !', 'retreat'],
  ['fr', 'L’armée 1 se replie', 'retreat army 1'],
])('empire/round-orders, in %s: %s', (language, line, meant) => {
  expect(read(language, line)).toBe(meant);
});

test.each([
  ['en', 'We will not retreat!'],
  ['en', 'Should we retreat?'],
  ['en', 'No retreat!'],
  ['en', 'The enemy retreats'],
  ['ru', 'Враг отступает'],
  ['ko', '적이 후퇴한다'],
  ['fr', 'L’ennemi recule'],
  ['ru', 'Не отступаем!'],
  ['ko', '퇴각하지 않는다'],
  ['ko', '퇴각은 없다'],
  ['fr', 'Pas de retraite !'],
])('empire/round-orders, in %s: “%s” is no order to retreat', (language, line) => {
  expect(read(language, line)).not.toBe('retreat');
});

test('empire/round-orders: with no battle, talk of retreating is no order', () => {
  expect(read('en', 'We fall back now', false)).not.toBe('retreat');
});

test.each([
  ['en', 'I accept the duel', 'duel accept'],
  ['en', 'We refuse the duel.', 'duel refuse'],
  ['en', 'Roland accepts the challenge', 'duel accept'],
  ['en', 'Decline the challenge', 'duel refuse'],
  ['ru', 'Принимаю поединок', 'duel accept'],
  ['ru', 'Принимаем вызов!', 'duel accept'],
  ['ru', 'Отказываемся от поединка', 'duel refuse'],
  ['ko', '일기토 받는다', 'duel accept'],
  ['ko', '일기토 신청을 거절합니다', 'duel refuse'],
  ['ko', '일기토 거절', 'duel refuse'],
  ['fr', 'J’accepte le duel', 'duel accept'],
  ['fr', 'Nous refusons le défi', 'duel refuse'],
])('empire/duel-answer, in %s: %s', (language, line, meant) => {
  expect(read(language, line)).toBe(meant);
});

test.each([
  ['en', 'Reroll the phase', /^reroll (the )?phase$/],
  ['en', 'Use a ticket to reroll the feat', /^reroll (the )?feat$/],
  ['ru', 'Перебрасываю фазу', /^reroll фаз/],
  ['ko', '페이즈 리롤', /^reroll 페이즈/],
  ['ko', '무쌍 다시 굴리자', /^reroll 무쌍/],
  ['ko', '리롤권으로 페이즈를 다시 굴립니다', /^reroll 페이즈/],
  ['fr', 'Je relance la phase', /^reroll (la )?phase$/],
])('empire/round-reroll, in %s: %s', (language, line, meant) => {
  expect(read(language, line)).toMatch(meant);
});

test.each([
  ['en', 'Attach Merlin to army 1', 'attach Merlin army 1'],
  ['en', 'Merlin goes with Roland', 'attach Merlin Roland'],
  ['en', 'The mage Merlin accompanies army 1', 'attach Merlin army 1'],
  ['en', 'Merlin joins army 1', 'attach Merlin army 1'],
  ['en', 'Attach Roland to army 1', 'reinforce army 1 Roland'],
  ['en', 'Attach 2 Archers to army 1', 'reinforce army 1 2 Archers'],
  ['en', 'Merlin takes command of army 1', 'reinforce army 1 Merlin'],
  ['en', 'Detach Merlin from the army', 'detach Merlin'],
  ['ru', 'Мерлин сопровождает армию 1', 'attach Мерлин army 1'],
  ['ru', 'Мерлин идёт вместе с Роландом', 'attach Мерлин Роланд'],
  ['ru', 'Откомандировать Мерлина', 'detach Мерлин'],
  ['ko', '멀린을 1군단에 배속한다', 'attach 멀린 army 1'],
  ['ko', '마법사 멀린은 롤랑과 동행', 'attach 멀린 롤랑'],
  ['ko', '멀린 배속 해제', 'detach 멀린'],
  ['fr', 'Merlin accompagne l’armée 1', 'attach Merlin army 1'],
  ['fr', 'Merlin part avec Roland', 'attach Merlin Roland'],
  ['fr', 'Je détache Merlin', 'detach Merlin'],
])('empire/mages, in %s: %s', (language, line, meant) => {
  expect(read(language, line, false)).toBe(meant);
});
