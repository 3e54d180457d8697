import { bonusFrom, exact, formula, Halt, number, orElse, total, whole } from '../../../engine';
import type { Source, World } from '../../../engine';
import { isIdle, PRODUCTS, YIELDS } from '../shared/production';
import { fromStability, MOST_STABILITY } from '../shared/stability';
import { technologies } from '../tables/technologies';
import { foodToExpand } from './capacity';
import { atItsHighest, priceToStabilise } from './stabilise';
import { foodPerUnit } from './upkeep';

const count = () => whole({ least: 0 });
const stability = () => whole({ least: -MOST_STABILITY, most: MOST_STABILITY });

function militaryLevels(world: World, reached: number): Source[] {
  return world
    .where(technologies, 'field', 'military')
    .flatMap(({ level, effect }) => (level <= reached ? { name: technologies.name, effect } : []));
}

export const formulas = [
  formula({
    name: 'EMPIRE_YIELD',
    about: 'A region’s food, manpower, funds and prosperity for a turn, not rounded.',
    parameters: {
      vitality: { kind: count(), about: 'The region’s vitality' },
      wealth: { kind: count(), about: 'The region’s wealth' },
      culture: { kind: count(), about: 'The region’s culture' },
      control: {
        kind: number({ least: -100, most: 100 }),
        about: 'Its control, from -100 to 100, with bonuses',
      },
      stability: { kind: orElse(stability(), 0), about: 'The faction’s stability; 0 by default' },
    },
    example: '3; 2; 1; 100; 1',
    calculate: (args, world) =>
      PRODUCTS.map((resource) => {
        if (isIdle(world, args.control)) return 0;
        const { from, perPoint } = YIELDS[resource];
        const bonus = bonusFrom(fromStability(world, args.stability), `${resource}Income`);
        return bonus.on(exact(args[from]).times(world.rule(perPoint))).toNumber();
      }),
  }),
  formula({
    name: 'EMPIRE_EXPAND_COST',
    about: 'The food that makes room for one more building in a region.',
    parameters: {
      total_development: { kind: count(), about: 'The region’s vitality + wealth + culture' },
      capacity: { kind: count(), about: 'The buildings that it has room for now' },
    },
    example: '6; 3',
    calculate: (args, world) => foodToExpand(world, args.total_development, args.capacity),
  }),
  formula({
    name: 'EMPIRE_STABILITY_COST',
    about: 'The administrative points that buy the next point of stability.',
    parameters: { stability: { kind: stability(), about: 'The stability now, without bonuses' } },
    example: '1',
    calculate: (args, world) => {
      const price = priceToStabilise(world, args.stability);
      if (!price) throw new Halt({ text: atItsHighest });
      const points = price.flatMap(({ target, value }) =>
        target === 'administrative' ? value : [],
      );
      return total(points).toNumber();
    },
  }),
  formula({
    name: 'EMPIRE_UPKEEP',
    about: 'The food that units take in a turn, not rounded.',
    parameters: {
      units: { kind: count(), about: 'The number of units' },
      military_tech: {
        kind: orElse(count(), 0),
        about: 'The level of military technology; 0 by default',
      },
      extra_armies: { kind: orElse(count(), 0), about: 'The armies over the limit; 0 by default' },
    },
    example: '10; 2; 1',
    calculate: (args, world) =>
      bonusFrom(militaryLevels(world, args.military_tech), 'upkeep')
        .on(exact(args.units).times(world.rule(foodPerUnit)))
        .atLeast(0)
        .times(1 + args.extra_armies)
        .toNumber(),
  }),
];
