import {
  choice,
  formula,
  Halt,
  joined,
  number,
  orElse,
  reference,
  term,
  whole,
  writeDice,
} from '../../engine';
import { qualityMistake } from './check';
import { godsModifier, lastHarvestModifier, raidModifier } from './harvest/modifiers';
import { meanQuality, oddsOf } from './harvest/odds';
import { workersOf, yieldOf } from './harvest/yield';
import { potentialFor, surveyDice } from './land/survey';
import { godsKind, raidKind } from './tables/domains';
import { qualityDice } from './tables/house-rules';
import { water } from './tables/kinds';
import { resourceNames } from './tables/resources';
import { terrains } from './tables/terrains';
import { rowFor, yieldTable } from './tables/yield-table';

const PARTS = {
  net: term('net'),
  gross: term('gross'),
  retained: term('retained'),
  workers: term('workers'),
};

const families = { kind: number({ least: 0 }), about: 'The families assigned' };
const potential = {
  kind: number({ least: 0 }),
  about: 'The potential of the hex for the resource',
};

export const formulas = [
  formula({
    name: 'KIERO_YIELD',
    about: 'The net output of one resource of a hex, or another part of its harvest.',
    parameters: {
      families,
      potential,
      quality: { kind: number({ least: 0 }), about: 'The quality of the harvest, such as 1.5' },
      part: {
        kind: orElse(choice(PARTS), 'net'),
        about: 'net (the default), gross, retained or workers',
      },
    },
    example: '2500; 20; 1',
    calculate: (args, world) => {
      const workers = workersOf(world, args.families, args.potential);
      if (args.part === 'workers') return workers;
      return yieldOf(world, workers, args.quality)[args.part].toNumber();
    },
  }),
  formula({
    name: 'KIERO_POTENTIAL',
    about: 'The potential that a survey roll gives.',
    parameters: { roll: { kind: whole(), about: 'The total of the terrain’s dice' } },
    example: '9',
    calculate: ({ roll }, world) => potentialFor(world, world.rows(yieldTable), roll),
  }),
  formula({
    name: 'KIERO_QUALITY',
    about: 'The quality that a harvest roll gives.',
    parameters: { roll: { kind: whole(), about: 'The total of 3d6 and its modifiers' } },
    example: '13',
    calculate: ({ roll }, world) => rowFor(world.rows(yieldTable), roll).quality,
  }),
  formula({
    name: 'KIERO_DICE',
    about: 'The dice that a survey rolls, as text such as 4d6+1.',
    parameters: {
      terrain: { kind: reference(terrains), about: 'The name of a terrain, in any language' },
      resource: { kind: choice(resourceNames), about: 'food, goods or materials' },
      water: { kind: water(), about: 'TRUE if half the hex is water, or its share of water' },
    },
    example: '"Plain"; "food"; 50%',
    calculate: (args, world) =>
      writeDice(surveyDice(world, world.get(terrains, args.terrain), args.resource, args.water)),
  }),
  formula({
    name: 'KIERO_MODIFIER',
    about: 'The sum of the modifiers to a harvest roll.',
    parameters: {
      margin: { kind: whole(), about: 'The steward’s margin of success' },
      last_quality: {
        kind: number({ least: 0 }),
        about: 'The quality of the last harvest; 1 if there was none',
      },
      raid: { kind: raidKind, about: 'none (the default), small, large or invasion' },
      gods: { kind: godsKind, about: 'none (the default), blessed or cursed' },
    },
    example: '3; 1; "large"; "blessed"',
    calculate: ({ margin, last_quality, raid, gods }, world) => {
      const mistake = qualityMistake(world, last_quality);
      if (mistake) throw new Halt({ text: joined(['last_quality:', mistake], ' ') });
      return (
        margin +
        lastHarvestModifier(world, last_quality) +
        raidModifier(world, raid) +
        godsModifier(world, gods)
      );
    },
  }),
  formula({
    name: 'KIERO_EXPECTED',
    about: 'The exact mean net output of one resource of a hex, over every roll of 3d6.',
    parameters: {
      families,
      potential,
      modifier: { kind: orElse(whole(), 0), about: 'The sum of the modifiers; 0 by default' },
    },
    example: '2000; 20; 2',
    calculate: (args, world) => {
      const quality = meanQuality(
        world.rows(yieldTable),
        oddsOf(world.rule(qualityDice)),
        args.modifier,
      );
      return yieldOf(
        world,
        workersOf(world, args.families, args.potential),
        quality,
      ).net.toNumber();
    },
  }),
];
