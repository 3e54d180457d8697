import { ask, choice, decision, Halt, term, type Turn } from '../../engine';
import { footholdShare, winningShare } from './house-rules';
import { shareOf } from './shares';
import { diasporas, patrons, type Patron } from './tables';
import * as texts from './texts';

const rule = 'diaspora/victory';

export const playOn = decision({
  rule,
  answer: choice({ on: term('play on'), stop: term('stop') }),
  unanswered: 'suggestion',
  settle(_, { answer, subject, place }) {
    if (answer === 'stop') throw new Halt({ place, text: texts.gameOver({ patron: subject }) });
  },
});

export function inPlay({ standing }: Patron): boolean {
  return standing === 'playing' || standing === 'winner';
}

export function victory(turn: Turn): void {
  const races = turn.rows(diasporas).filter(({ population }) => population > 0);
  const shares = ({ patron }: Patron) => races.map(({ race }) => shareOf(turn, race, patron));

  for (const patron of turn.rows(patrons).filter(inPlay)) {
    if (patron.money > 0 || shares(patron).some((share) => !share.below(turn.rule(footholdShare))))
      continue;
    turn.set(patrons, patron, { standing: 'out' });
    turn.tell(rule, texts.drivenOut({ patron: patron.patron }), 'public');
  }

  const left = turn.rows(patrons).filter(inPlay);
  const lastOfSeveral = left.length === 1 && turn.rows(patrons).length > 1;
  for (const patron of left) {
    const majority =
      races.length > 0 && shares(patron).every((share) => share.above(turn.rule(winningShare)));
    const wins = majority || lastOfSeveral;
    if (wins && patron.standing !== 'winner') {
      const name = { patron: patron.patron };
      turn.tell(rule, majority ? texts.winsByMajority(name) : texts.winsAsLast(name), 'public');
      const question = texts.playOnOrStop(name);
      ask(turn, playOn, { subject: patron.patron, side: patron.patron, question, suggested: 'on' });
    }
    turn.set(patrons, patron, { standing: wins ? 'winner' : 'playing' });
  }
}
