import {
  addUp,
  applyToStocks,
  between,
  bonusFrom,
  effectHeader,
  effectKind,
  effects,
  flag,
  name,
} from '../../../engine';
import { orElse, phrase, say, table, term, whole, words, writeEffect } from '../../../engine';
import type { RowOf, Turn } from '../../../engine';
import { standingNations } from '../shared/budget';
import { takeSoldiers } from '../shared/soldiers';
import { eventsPerTurn } from '../tables/house-rules';
import { effectOf, modifiers } from '../tables/modifiers';
import { nations, type Nation } from '../tables/nations';
import { squads } from '../tables/squads';
import { REVOLUTION, STARTER_EVENTS } from './starter-events';

const RULE = 'civilization/events';

const { population, unrest, resource, points } = nations.columns;
const targets = {
  population: population.header,
  unrest: unrest.header,
  resource: resource.header,
  points: points.header,
  soldiers: squads.columns.soldiers.header,
  ...modifiers,
};

export const events = table({
  id: 'civilization.events',
  name: term('Event table', 'Таблица ивентов', '이벤트 표', 'Table des événements'),
  about: words(
    'What can befall a nation. These rows are Turnwright’s own: change them freely.',
    'Что может случиться со страной. Строки придуманы для Turnwright: меняйте их как угодно.',
    '국가에 일어날 수 있는 일. Turnwright가 만든 내용이니 자유롭게 고치세요.',
    'Ce qui peut arriver à une nation. Ces lignes sont de Turnwright : modifiez-les à votre gré.',
  ),
  key: ['event'],
  known: STARTER_EVENTS.map(([known]) => known),
  printed: (language) =>
    STARTER_EVENTS.map(([known, weight, terms, turns = 1]) => ({
      event: known[language],
      weight,
      turns,
      effect: effectOf(terms),
      revolution: known === REVOLUTION,
    })),
  columns: {
    event: {
      kind: name(),
      header: term('Event', 'Ивент', '이벤트', 'Événement', 'Событие'),
      note: words('Its name.', 'Название.', '이벤트 이름.', 'Son nom.'),
      audience: 'public',
    },
    weight: {
      kind: orElse(whole({ least: 0, most: 1000 }), 1),
      header: term('Weight', 'Вес', '가중치', 'Poids'),
      note: words(
        'A 2 is drawn twice as often as a 1, and a 0 never.',
        'С весом 2 выпадает вдвое чаще, чем с 1; с 0 — никогда.',
        '2는 1보다 두 배 자주 뽑히고 0은 뽑히지 않습니다.',
        'Un 2 sort deux fois plus qu’un 1, et un 0 jamais.',
      ),
      audience: 'public',
    },
    effect: {
      kind: effectKind(targets),
      header: effectHeader,
      note: words(
        'Such as “population -10%; tax +25%”. Stocks, and the soldiers of each squad, change once.',
        'Например, «население -10%; налоги +25%». Запасы и солдаты каждого отряда меняются один раз.',
        '예: “인구 -10%; 세금 +25%”. 비축량과 각 부대의 병사는 한 번만 바뀝니다.',
        'Par exemple « population -10% ; impôt +25% ». Les réserves et les soldats de chaque escouade changent une fois.',
      ),
      audience: 'public',
    },
    turns: {
      kind: orElse(whole({ least: 1, most: 1000 }), 1),
      header: term('Turns', 'Ходов', '지속 턴', 'Tours'),
      note: words(
        'How long its modifiers last, from the next turn.',
        'Сколько ходов действуют модификаторы, начиная со следующего.',
        '수정치가 다음 턴부터 이어지는 턴 수.',
        'La durée de ses modificateurs, à partir du tour suivant.',
      ),
      audience: 'public',
    },
    revolution: {
      kind: flag(),
      header: REVOLUTION,
      note: words(
        'This is what a revolution does.',
        'Это и происходит при перевороте.',
        '혁명이 일어나면 이 행이 적용됩니다.',
        'C’est l’effet d’une révolution.',
      ),
      audience: 'public',
    },
  },
});
type Event = RowOf<typeof events>;

const befalls = phrase(
  '{nation}: {event} ({effect}).',
  '{nation}: {event} ({effect}).',
  '{nation}: {event}({effect}).',
  '{nation} : {event} ({effect}).',
);
const lasting = phrase(
  '{effect}, for {turns} {turns|turn|turns}',
  '{effect}, на {turns} {turns|ход|хода|ходов}',
  '{effect}, {turns}턴 동안',
  '{effect}, pendant {turns} {turns|tour|tours}',
);
const noEffect = words('no effect', 'без эффекта', '효과 없음', 'sans effet');

export function drawEvents(turn: Turn): void {
  const standing = standingNations(turn);
  const weights = addUp(turn.rows(events), ({ weight }) => weight);
  if (standing.length === 0 || weights === 0) return;
  for (let number = 1; number <= turn.rule(eventsPerTurn); number++) {
    const occasion = (what: string) =>
      ({ rule: RULE, subject: [what, number], audience: 'public' }) as const;
    const nation = turn.dice.draw(standing, occasion('nation'));
    const roll = turn.dice.roll(between(1, weights), occasion('event'));
    let left = roll.total;
    const event = turn.rows(events).find(({ weight }) => (left -= weight) <= 0);
    if (!event) continue;
    roll.outcome = () => event.event;
    befall(turn, nation, event, RULE);
  }
}

export function befall(
  turn: Turn,
  row: Nation,
  { event, effect, turns }: Event,
  rule: string,
): void {
  const { nation } = row;
  const sources = [{ name: event, effect }];
  applyToStocks(turn, nations, row, sources, rule);
  const levy = bonusFrom(sources, 'soldiers');
  for (const squad of levy.applies ? turn.where(squads, 'nation', nation) : []) {
    const lost = squad.soldiers - levy.on(squad.soldiers).atLeast(0).ceil();
    takeSoldiers(turn, squad, lost, { rule, working: () => event });
  }

  const timed = effect.filter(({ target }) => target in modifiers);
  if (timed.length) {
    const running = turn.find(effects, nation, event);
    if (running) turn.remove(effects, running);
    const written = say(writeEffect(timed, modifiers), turn.language);
    // The end of this turn counts one off.
    turn.insert(effects, { side: nation, name: event, effect: written, turns: turns + 1 });
  }
  const all = effect.length ? writeEffect(effect, targets) : noEffect;
  const shown = timed.length ? lasting({ effect: all, turns }) : all;
  turn.tell(rule, befalls({ nation, event, effect: shown }), 'public');
}
