import { noteList, order, reject, slot, sum, term, tryToPay, words } from '../../engine';
import type { Given } from '../../engine';
import { diasporas, patrons } from './tables';
import * as texts from './texts';

export const investments = noteList<Given & { readonly race: string; readonly amount: number }>();

export const invest = order({
  rule: 'diaspora/invest',
  verb: term('invest'),
  help: words('Spends money on influence over a race.'),
  example: words('invest Goblins 30 000'),
  verbless: true,
  slots: {
    race: slot.named(diasporas, texts.raceLabel, {
      after: ['in', 'into', 'в', 'во', 'на', 'dans', 'chez', 'sur'],
      endings: ['에', '에게', '한테', 'ам', 'ям'],
    }),
    amount: slot.amount(words('AMOUNT'), {
      units: [
        ...['money', 'coin', 'gold', 'денег', 'деньги', 'монет', 'золот'],
        ...['원', '골드', '자금', 'piece', 'argent'],
      ],
    }),
  },
  apply(turn, { race, amount: asked }, given) {
    const patron = turn.get(patrons, given.side);
    const amount = typeof asked === 'number' ? asked : patron.money;
    if (turn.get(diasporas, race).population === 0) return reject(texts.isExtinct({ race }));
    if (patron.money === 0) return reject(texts.noMoney);
    if (amount === 0) return reject(texts.nothingInvested);

    const cause = { rule: 'diaspora/invest', working: sum('{amount} → {race}', { amount, race }) };
    if (!tryToPay(turn, patrons, patron, { money: amount }, cause)) {
      return reject(texts.cannotAfford({ amount, left: patron.money }));
    }
    turn.note(investments, { ...given, race, amount });
    return texts.invested({ amount, left: patron.money });
  },
});
