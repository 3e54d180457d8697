import {
  choice,
  name,
  optional,
  orElse,
  reference,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import type { Column, RowOf, World } from '../../../engine';
import { outcome, outcomeColumn } from '../shared/outcome';
import { factionHeader, nameColumn, OURS, regionHeader, sourceColumn } from '../tables/columns';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { BAD_EVENTS, FOREIGN_MOVES, GOOD_EVENTS } from './starter-events';

const FORTUNES = {
  good: term('good', 'хорошее', '긍정적', 'heureux'),
  bad: term('bad', 'плохое', '부정적', 'malheureux'),
};

export type Fortune = keyof typeof FORTUNES;

const PHASES = {
  event: term('event', 'событие', '이벤트', 'événement'),
  move: term('foreign move', 'шаг державы', '정세', 'initiative étrangère'),
};

const kindHeader = term('Kind', 'Вид', '종류', 'Type');

const onAnotherColumn = {
  ...outcomeColumn,
  header: term('Effect on another', 'Эффект для другой', '상대 세력 효과', 'Effet sur une autre'),
  note: words(
    'What it does to a second faction, if it touches one. Written like Effect.',
    'Что происходит со второй державой, если она затронута. Пишется как «Эффект».',
    '다른 세력이 얽힐 때 그 세력이 받는 효과. “효과”와 같은 형식입니다.',
    'Ce qu’il en advient d’une seconde faction, s’il y a lieu. S’écrit comme Effet.',
  ),
} as const satisfies Column;

export const eventTable = table({
  id: 'empire.events',
  name: term('Events', 'События', '이벤트', 'Événements'),
  about: words(
    'A good or bad event is drawn from these, unless you write it.',
    'Отсюда берётся хорошее или плохое событие, если вы не написали своё.',
    'GM이 직접 쓰지 않으면 긍정적·부정적 이벤트를 여기서 뽑습니다.',
    'Un événement heureux ou malheureux est tiré d’ici, sauf si vous l’écrivez.',
  ),
  key: ['event'],
  known: [...GOOD_EVENTS, ...BAD_EVENTS].map(([called]) => called),
  printed: (language) =>
    (
      [
        ['good', GOOD_EVENTS],
        ['bad', BAD_EVENTS],
      ] as const
    ).flatMap(([fortune, starters]) =>
      starters.map(([called, does]) => ({
        event: called[language],
        fortune,
        effect: outcome(does),
        source: OURS,
      })),
    ),
  columns: {
    event: nameColumn(term('Event', 'Событие', '이벤트', 'Événement')),
    fortune: {
      kind: choice(FORTUNES),
      header: kindHeader,
      note: words(
        'Good or bad.',
        'Хорошее или плохое.',
        '긍정적 또는 부정적.',
        'Heureux ou malheureux.',
      ),
    },
    effect: outcomeColumn,
    source: sourceColumn,
  },
});

export const foreignMoves = table({
  id: 'empire.foreign-moves',
  name: term('Foreign moves', 'Шаги держав', '정세 행동', 'Initiatives étrangères'),
  about: words(
    'What one of your factions does when it is drawn to act, unless you write it.',
    'Что делает ваша держава, когда ей выпало действовать, если вы не написали своё.',
    '정세판정에서 뽑힌 GM 세력의 행동. GM이 직접 쓰지 않으면 여기서 뽑습니다.',
    'Ce que fait une de vos factions quand le sort la désigne, sauf si vous l’écrivez.',
  ),
  key: ['move'],
  known: FOREIGN_MOVES.map(([called]) => called),
  printed: (language) =>
    FOREIGN_MOVES.map(([called, does, toAnother = {}]) => ({
      move: called[language],
      effect: outcome(does),
      onAnother: outcome(toAnother),
      source: OURS,
    })),
  columns: {
    move: nameColumn(term('Move', 'Шаг', '행동', 'Initiative')),
    effect: outcomeColumn,
    onAnother: onAnotherColumn,
    source: sourceColumn,
  },
});

/** It shows while empty, because only the GM can fill it. */
export const writtenEvents = table({
  id: 'empire.written-events',
  name: term('Written events', 'Свои события', '직접 쓴 이벤트', 'Événements écrits'),
  about: words(
    'Your own events and foreign moves. Each happens whatever was rolled, in place of a drawn one, and is then cleared.',
    'Ваши события и шаги держав. Каждое происходит при любом броске вместо выпавшего, после чего строка удаляется.',
    'GM이 직접 쓴 이벤트와 정세 행동. 굴림과 상관없이 뽑힌 것 대신 일어나고, 그 뒤 지워집니다.',
    'Vos propres événements et initiatives. Chacun a lieu quel que soit le jet, à la place du tirage, puis s’efface.',
  ),
  key: ['faction', 'happening', 'turn'],
  toldAtOpening: true,
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words(
        'Whom it befalls, or who acts.',
        'С кем это случается или кто действует.',
        '이벤트를 겪거나 행동하는 세력.',
        'À qui cela arrive, ou qui agit.',
      ),
    },
    happening: {
      kind: name(),
      header: term('What happens', 'Что происходит', '내용', 'Ce qui arrive'),
      note: words(
        'In a few words, for the report.',
        'В нескольких словах, для отчёта.',
        '보고서에 실릴 짧은 문구.',
        'En quelques mots, pour le rapport.',
      ),
      width: 260,
    },
    effect: outcomeColumn,
    phase: {
      kind: orElse(choice(PHASES), 'event'),
      header: kindHeader,
      note: words(
        'Blank is an event, told to its faction. A foreign move is told to everyone.',
        'Пусто — событие, о нём узнаёт сама держава. О шаге державы узнают все.',
        '비워 두면 이벤트이며 그 세력에만 알립니다. 정세는 모두에게 알립니다.',
        'Vide : un événement, dit à sa faction. Une initiative étrangère est dite à tous.',
      ),
    },
    turn: {
      kind: optional(whole({ least: 1 })),
      header: term('Turn', 'Ход', '턴', 'Tour'),
      note: words(
        'Blank is the coming turn.',
        'Пусто — ближайший ход.',
        '비워 두면 다가오는 턴입니다.',
        'Vide : le tour à venir.',
      ),
    },
    region: {
      kind: optional(reference(regions)),
      header: regionHeader,
      note: words(
        'Where control and development change. If it is blank, a region is drawn.',
        'Где меняются контроль и развитие. Если пусто, регион выбирается жребием.',
        '통제율과 개발도가 바뀌는 지역. 비워 두면 무작위로 뽑습니다.',
        'Où changent le contrôle et le développement. Vide : une région est tirée au sort.',
      ),
    },
    another: {
      kind: optional(reference(factions)),
      header: term('Other faction', 'Другая держава', '상대 세력', 'Autre faction'),
      note: words(
        'A second faction that it touches.',
        'Вторая затронутая держава.',
        '함께 얽히는 세력.',
        'Une seconde faction concernée.',
      ),
    },
    onAnother: onAnotherColumn,
  },
});

export type Written = RowOf<typeof writtenEvents>;

/** A row whose turn has passed happens now, so that nothing the GM wrote is lost. */
export function writtenFor(world: World, phase: Written['phase']): Written[] {
  return world
    .rows(writtenEvents)
    .filter((row) => row.phase === phase && (row.turn ?? world.turn) <= world.turn);
}
