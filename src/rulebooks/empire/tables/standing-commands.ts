/** The columns of Armies that hold its standing commands. */
import { choice, optional, orElse, reference, term, words, type Column } from '../../../engine';
import { spellHeader, spells, stanceHeader, stances } from './commands';

export const DUELLING = {
  challenge: term('challenge', 'вызывать', '신청', 'défier', 'seek, вызов, 도전, défi'),
  accept: term('accept', 'принимать', '수락', 'accepter', 'принять'),
  refuse: term('refuse', 'отказываться', '거절', 'refuser', 'decline, отказ, отказаться'),
};

export const standingCommands = {
  stance: {
    kind: optional(reference(stances)),
    header: stanceHeader,
    note: words(
      'How it fights in a round in which it casts no spell.',
      'Как она сражается в раунде без заклинания.',
      '주문을 쓰지 않는 전투턴에 취하는 태세.',
      'Sa façon de combattre quand elle ne lance pas de sort.',
    ),
    audience: 'owner',
    role: 'state',
  },
  spell: {
    kind: optional(reference(spells)),
    header: spellHeader,
    note: words(
      'Its commander casts it in every round, while it can be paid for.',
      'Полководец творит его каждый раунд, пока есть чем платить.',
      '비용을 낼 수 있는 한 지휘관이 전투턴마다 시전합니다.',
      'Son commandant le lance à chaque round, tant qu’il y a de quoi payer.',
    ),
    audience: 'owner',
    role: 'state',
  },
  duels: {
    kind: orElse(choice(DUELLING), 'accept'),
    header: term('Duels', 'Поединки', '일기토', 'Duels'),
    note: words(
      'Challenge, accept or refuse. One who challenges also accepts. Blank is accept.',
      'Вызывать, принимать или отказываться. Кто вызывает, тот и принимает. Пусто — принимать.',
      '신청, 수락, 거절 중 하나. 신청하는 쪽은 수락도 합니다. 비워 두면 수락입니다.',
      'Défier, accepter ou refuser. Qui défie accepte aussi. Vide : accepter.',
    ),
    audience: 'owner',
    role: 'state',
  },
} as const satisfies Record<string, Column>;
