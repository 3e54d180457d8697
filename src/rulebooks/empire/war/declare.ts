/** War is declared by order. An ally joins one by declaring its own. */
import { houseRule, noteList, only, order, phrase, reject, term } from '../../../engine';
import { whole, words, type Given, type Text, type Turn } from '../../../engine';
import { notForeign, sway } from '../diplomacy/relations';
import { hasFallen } from '../shared/fallen';
import { factionSlot } from '../shared/slots';
import { holdingsOf } from '../tables/holdings';
import { alliesOf, TREATIES, treatyBetween } from '../tables/treaties';
import { atWar, WAR, wars } from '../tables/wars';
import { isNoMore } from './fall';

export const declaringOffends = houseRule({
  id: `${WAR}.declaring-offends`,
  kind: whole({ least: 0 }),
  default: 50,
  source: 'turnwright',
  meaning: words(
    'The base opinion that a faction loses with the one on which it declares war.',
    'Насколько падает базовое мнение о державе у той, кому она объявила войну.',
    '선전포고한 세력에 대해 상대 세력이 잃는 기본 우호도.',
    'L’opinion de base qu’une faction perd auprès de celle à qui elle déclare la guerre.',
  ),
});

const texts = {
  already: phrase(
    'You are already at war with {other}.',
    'Вы уже воюете с державой {other}.',
    '이미 {other:와/과} 전쟁 중입니다.',
    'Vous êtes déjà en guerre contre {other}.',
  ),
  bound: phrase(
    'Your {treaty} with {other} forbids it. Renounce that first, and declare war a turn later.',
    'Это запрещает ваш {treaty} с державой {other}. Сначала расторгните его, а войну объявите ходом позже.',
    '{other:와/과} 맺은 {treaty} 때문에 불가합니다. 먼저 파기하고 다음 턴에 선전포고하세요.',
    'Votre traité avec {other} l’interdit : {treaty}. Rompez-le, et déclarez la guerre au tour suivant.',
  ),
  sent: words(
    'War is declared.',
    'Война объявлена.',
    '선전포고했습니다.',
    'La guerre est déclarée.',
  ),
  declared: phrase(
    '{attacker} declares war on {defender}.',
    '{attacker} объявляет войну державе {defender}.',
    '{attacker:이/가} {defender}에 선전포고했습니다.',
    '{attacker} déclare la guerre à {defender}.',
  ),
  call: phrase(
    'Your ally {ally} is at war with {other}. To join it, order “declare war on {other}”.',
    'Ваш союзник {ally} воюет с державой {other}. Чтобы вступить в войну, прикажите «объявить войну {other}».',
    '동맹 {ally:이/가} {other:와/과} 전쟁 중입니다. 참전하려면 “{other} 선전포고”라고 명령하세요.',
    'Votre allié {ally} est en guerre contre {other}. Pour le rejoindre, ordonnez « déclarer la guerre à {other} ».',
  ),
};

const declarations = noteList<Given & { readonly other: string }>();

function obstacle(turn: Turn, side: string, other: string): Text | undefined {
  if (other === side) return notForeign;
  if (hasFallen(turn, other)) return isNoMore({ faction: other });
  const treaty = treatyBetween(turn, side, other)?.treaty;
  return treaty && texts.bound({ other, treaty: TREATIES[treaty] });
}

export const declare = order({
  rule: WAR,
  verb: term(
    'declare war',
    'объявить войну',
    '선전포고',
    'déclarer la guerre',
    'declare, объявляю войну, 선전 포고, 전쟁 선포, 참전, déclarer guerre, déclare la guerre',
  ),
  help: words(
    'Starts a war, or joins an ally’s. A pact or an alliance with that faction forbids it.',
    'Начинает войну или вступает в войну союзника. Пакт или союз с этой державой это запрещает.',
    '전쟁을 시작하거나 동맹의 전쟁에 참전합니다. 불가침 협정이나 동맹을 맺은 세력에는 할 수 없습니다.',
    'Ouvre une guerre, ou rejoint celle d’un allié. Un pacte ou une alliance avec cette faction l’interdit.',
  ),
  example: words(
    'declare war on Anatolin',
    'объявить войну Анатолину',
    '아나톨린에 선전포고',
    'déclarer la guerre à Anatolin',
  ),
  slots: { other: factionSlot() },
  apply(turn, { other }, given) {
    const { side } = given;
    const repeated = turn.notes(declarations).some((it) => it.side === side && it.other === other);
    if (repeated || atWar(turn, side, other)) return reject(texts.already({ other }));
    const reason = obstacle(turn, side, other);
    if (reason) return reject(reason);
    turn.note(declarations, { ...given, other });
    return texts.sent;
  },
});

function callAllies(turn: Turn, ally: string, other: string): void {
  for (const side of alliesOf(holdingsOf(turn, ally))) {
    if (atWar(turn, side, other) || treatyBetween(turn, side, other)) continue;
    turn.tell(WAR, texts.call({ ally, other }), only(side));
  }
}

/** After all orders and treaties, so that it does not matter whose were carried out first. */
export function declareWars(turn: Turn): void {
  const begun = turn.notes(declarations).flatMap(({ side, other, conclude }) => {
    const reason = obstacle(turn, side, other);
    if (reason) {
      conclude(reason);
      return [];
    }
    const war = { attacker: side, defender: other, since: turn.turn };
    const working = texts.declared(war);
    sway(turn, side, other, -turn.rule(declaringOffends), { rule: WAR, working });
    turn.tell(WAR, working, 'public');
    return atWar(turn, side, other) ? [] : turn.insert(wars, war);
  });
  for (const { attacker, defender } of begun) {
    callAllies(turn, attacker, defender);
    callAllies(turn, defender, attacker);
  }
}
