/** A plot is paid for in network, win or lose. The victim learns who did it only on discovery. */
import {
  houseRule,
  noteList,
  only,
  order,
  phrase,
  reject,
  slot,
  term,
  whole,
  words,
} from '../../../engine';
import type { Given, Rejection, Turn, World } from '../../../engine';
import { notForeign, sway } from '../diplomacy/relations';
import { factionSlot } from '../shared/slots';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { assault } from './assault';
import { gatherInformation } from './information';
import { ODDS, PLOTS, PLOTTING } from './kinds';
import { makeMischief, regionMeant } from './mischief';
import { networkOf, networks } from './spies';
import { forgetStruckOut, plotInWords, type Plot } from './successes';

export const discoveryOffends = houseRule({
  id: `${PLOTTING}.discovery-offends`,
  kind: whole({ least: 0 }),
  default: 15,
  source: 'turnwright',
  meaning: words(
    'The base opinion that a discovered plotter loses with the victim.',
    'Насколько падает базовое мнение жертвы о раскрытом заговорщике.',
    '음모가 발각되었을 때 대상 세력이 잃는 기본 우호도.',
    'L’opinion de base qu’un comploteur découvert perd auprès de sa victime.',
  ),
});

const tooSmall = phrase(
  'It takes a network of {cost} in {victim}, and yours is {held}.',
  'Нужна сеть {cost} в державе {victim}, а у вас {held}.',
  '{victim}에 첩보망 {cost:이/가} 필요하지만 {held}뿐입니다.',
  'Il faut un réseau de {cost} chez {victim}, et le vôtre est de {held}.',
);
const noTarget = words(
  'Add the target: a region, or a character, agent or army by name or by role.',
  'Добавьте цель: регион либо персонажа, агента или армию — по имени или по роли.',
  '목표를 적어 주세요: 지역, 또는 인물·요원·군세의 이름이나 역할.',
  'Ajoutez la cible : une région, ou un personnage, un agent ou une armée, par son nom ou son rôle.',
);
const notTheirs = phrase(
  '{region} does not belong to {victim}.',
  '{region} не принадлежит державе {victim}.',
  '{region:은/는} {victim}의 지역이 아닙니다.',
  '{region} n’appartient pas à {victim}.',
);
const notOnRegions = words(
  'An assault is on a character or an agent, not on a region.',
  'Покушаются на персонажа или агента, а не на регион.',
  '요인습격의 목표는 지역이 아닌 인물이나 요원입니다.',
  'Un attentat vise un personnage ou un agent, non une région.',
);
const afoot = words(
  'The plot is afoot.',
  'Заговор начат.',
  '음모를 개시했습니다.',
  'Le complot est lancé.',
);
const succeeds = words(
  'It succeeds, and the GM decides what comes of it.',
  'Удалось. Последствия определит ведущий.',
  '성공했습니다. 결과는 GM이 정합니다.',
  'Il réussit, et le MJ décide de la suite.',
);
const unnoticed = words(
  'It fails, unnoticed.',
  'Не удалось, но никто не заметил.',
  '실패했지만 발각되지 않았습니다.',
  'Il échoue, sans être remarqué.',
);
const caught = words(
  'It fails, and is discovered.',
  'Не удалось, и заговор раскрыт.',
  '실패했고 발각되었습니다.',
  'Il échoue, et il est découvert.',
);
const discovered = phrase(
  '{victim} foils a plot of {faction}: {plot}.',
  '{victim} раскрывает заговор державы {faction}: {plot}.',
  '{victim:이/가} {faction}의 음모를 적발했습니다: {plot}.',
  '{victim} déjoue un complot de {faction} : {plot}.',
);

/** Judged on the map alone: whether a character, an agent or an army exists is a secret. */
function faultIn(world: World, plot: Plot): Rejection | undefined {
  const { faction, victim, target } = plot;
  if (victim === faction) return reject(notForeign);
  if (plot.plot === 'information') return undefined;
  if (!target) return reject(noTarget);
  const [region] = world.names(regions).named(target);
  if (region === undefined) return undefined;
  if (plot.plot === 'assault') return reject(notOnRegions);
  return regionMeant(world, plot) ? undefined : reject(notTheirs({ region, victim }));
}

const hatched = noteList<{ plot: Plot; conclude: Given['conclude'] }>();

export const hatchPlot = order({
  rule: PLOTTING,
  system: SYSTEMS.espionage,
  verb: term('plot', 'заговор', '음모', 'complot', 'comploter'),
  help: words(
    'Spends network on information, rumours, sabotage or an assault. Write the target last, in your own words.',
    'Тратит сеть на сведения, слухи, саботаж или покушение. Цель пишите в конце, своими словами.',
    '첩보망을 써서 정보습득, 유언비어, 사보타지, 요인습격을 합니다. 목표는 음모의 종류 뒤에 자유롭게 적습니다.',
    'Dépense du réseau : renseignement, rumeurs, sabotage ou attentat. Écrivez la cible en dernier, avec vos mots.',
  ),
  example: words(
    'plot assault against Anatolin kidnap the heir',
    'заговор покушение против Анатолина похитить наследника',
    '아나톨린 요인습격 후계자 납치 음모',
    'complot attentat contre Anatolin enlever l’héritier',
  ),
  slots: {
    kind: slot.keyword(PLOTS, words('PLOT', 'ВИД', '종류', 'SORTE')),
    victim: factionSlot(),
    target: slot.maybe(slot.freeText(words('TARGET', 'ЦЕЛЬ', '목표', 'CIBLE'))),
  },
  inKorean: ['victim', 'kind', 'target'],
  apply(turn, { kind, victim, target }, { side, conclude }) {
    const plot = { faction: side, victim, plot: kind, target: target ?? '' };
    const fault = faultIn(turn, plot);
    if (fault) return fault;
    const [network, cost] = [networkOf(turn, side, victim), turn.rule(ODDS[kind].cost)];
    if (network.network < cost) return reject(tooSmall({ cost, victim, held: network.network }));
    turn.add(networks, network, 'network', -cost, { rule: PLOTTING, working: plotInWords(plot) });
    turn.note(hatched, { plot, conclude });
    return afoot;
  },
});

function comesOff(turn: Turn, { faction, victim, plot }: Plot, roll: 'success' | 'discovery') {
  const chance = turn.rule(ODDS[plot][roll]);
  const subject = [faction, plot, { side: victim }, roll];
  return (
    chance > 0 && turn.dice.chance(chance, { rule: PLOTTING, subject, audience: only(faction) })
  );
}

function succeed(turn: Turn, plot: Plot): void {
  if (plot.plot === 'information') gatherInformation(turn, plot);
  else if (plot.plot === 'assault') assault(turn, plot);
  else makeMischief(turn, plot, plot.plot);
}

function discover(turn: Turn, { faction, victim, plot }: Plot): void {
  const told = discovered({ faction, victim, plot: PLOTS[plot] });
  sway(turn, faction, victim, -turn.rule(discoveryOffends), { rule: PLOTTING, working: told });
  turn.tell(PLOTTING, told, only(victim));
}

export function carryOutPlots(turn: Turn): void {
  forgetStruckOut(turn);
  for (const { plot, conclude } of turn.notes(hatched)) {
    if (comesOff(turn, plot, 'success')) {
      succeed(turn, plot);
      conclude(succeeds);
    } else if (comesOff(turn, plot, 'discovery')) {
      discover(turn, plot);
      conclude(caught);
    } else conclude(unnoticed);
  }
}
