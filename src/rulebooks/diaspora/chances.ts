import { words, type Chance } from '../../engine';
import { diasporas, patrons } from './tables';

const victory: Chance = {
  name: words('Victory'),
  befell: ({ after }) => after.where(patrons, 'standing', 'winner').map(({ patron }) => patron),
};

const extinction: Chance = {
  name: words('Extinction'),
  befell: ({ before, after }) =>
    after
      .where(diasporas, 'population', 0)
      .map(({ race }) => race)
      .filter((race) => before.find(diasporas, race)?.population !== 0),
};

export const chances = [victory, extinction];
