import { filled, intent, range, type Demo, type Filled, type Founding } from '../../engine';
import type { Newcomer, SideChange, Turn } from '../../engine';
import { startingMoney } from './house-rules';
import { invest } from './invest';
import { patronNames, raceNames } from './races';
import { influence, patrons } from './tables';
import { vote } from './vote';

const USUAL_PATRONS = 8;
const SMALL_DEMO = 3;

export function start(sides: readonly string[]): Filled[] {
  return [
    filled(
      patrons,
      sides.map((patron) => ({ patron, money: startingMoney.default })),
    ),
  ];
}

export function join(turn: Turn, { side, cause }: Newcomer): undefined {
  const patron = turn.insert(patrons, { patron: side });
  turn.add(patrons, patron, 'money', turn.rule(startingMoney), cause);
}

/** The patron's shares are left to fade, as any do that nobody invests in. */
export function leave(turn: Turn, { side }: SideChange): void {
  turn.set(patrons, turn.get(patrons, side), { standing: 'retired' });
}

/** A few turns in: two patrons can start a war between them, and a third cannot alone. */
export function demo({ language, random }: Founding, scale?: number): Demo {
  const patron = (index: number) => patronNames[index]?.[language] ?? `P${index + 1}`;
  const race = (english: string) =>
    raceNames.find(({ en }) => en === english)?.[language] ?? english;
  const sides = range(0, (scale ? scale * USUAL_PATRONS : SMALL_DEMO) - 1).map(patron);
  const [guild, bank, market] = [patron(0), patron(1), patron(2)];
  const [orcs, goblins, dwarves, elves] = [
    race('Orcs'),
    race('Goblins'),
    race('Dwarves'),
    race('Elves'),
  ];
  const attack = (by: string, target: string) =>
    intent(vote, { race: by, stance: 'attack', target });

  return {
    tables: [
      ...start(sides),
      filled(influence, [
        { race: orcs, patron: guild, share: 0.3 },
        { race: orcs, patron: bank, share: 0.25 },
        { race: dwarves, patron: bank, share: 0.2 },
        { race: goblins, patron: market, share: 0.45 },
      ]),
    ],
    orders: [
      [guild, intent(invest, { race: elves, amount: 30_000 })],
      [guild, attack(orcs, goblins)],
      [bank, intent(invest, { race: dwarves, amount: 35_000 })],
      [bank, attack(orcs, goblins)],
      [market, intent(invest, { race: goblins, amount: 20_000 })],
      [market, intent(invest, { race: elves, amount: 'rest' })],
      [market, attack(goblins, dwarves)],
      ...sides.slice(SMALL_DEMO).map((side) => {
        const stake = {
          race: random.pick(raceNames)[language],
          amount: random.between(10, 45) * 1000,
        };
        return [side, intent(invest, stake)] as const;
      }),
    ],
  };
}
