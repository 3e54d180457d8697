/** The three technologies, level by level. */
import { choice, exact, range, sum, table, term, whole, words } from '../../../engine';
import type { Change, Effect, Holdings, Source, Text } from '../../../engine';
import { costColumn, OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect } from './effect';
import { factions, techColumn } from './factions';
import { price } from './prices';
import { FIELDS, type Field } from './stocks';

export const EVERY_FIELD = Object.keys(FIELDS) as Field[];
export const fieldHeader = term('Field');

const PRINTED_LEVELS = 10;

function printedEffect(field: Field, level: number): Effect {
  const [second, fifth] = [level % 2 === 0, level % 5 === 0];
  switch (field) {
    case 'military':
      return effect({
        supplyLimit: 1000,
        morale: 5,
        upkeep: '-3%',
        ...(fifth && { armyLimit: 1 }),
      });
    case 'administrative':
      return effect({
        controlDecay: '-3%',
        control: 2,
        estateInfluence: -2,
        ...(second && { ideaGroups: 1 }),
        ...(fifth && { missionaries: 1 }),
      });
    case 'diplomatic':
      return effect({
        diplomatInfluence: 1,
        spySkill: 1,
        mercantilism: 3,
        ...(second && { merchants: 1 }),
        ...(fifth && { diplomats: 1, spies: 1 }),
      });
  }
}

export const technologies = table({
  id: 'empire.technologies',
  name: term('Technologies'),
  about: words(
    'What each level costs and adds. The costs are Turnwright’s own; the effects are the rulebook’s.',
  ),
  key: ['field', 'level'],
  printed: () =>
    EVERY_FIELD.flatMap((field) =>
      range(1, PRINTED_LEVELS).map((level) => ({
        field,
        level,
        cost: price({ [field]: 75 + 25 * level, prosperity: 10 * level }),
        effect: printedEffect(field, level),
        source: OURS,
      })),
    ),
  columns: {
    field: {
      kind: choice(FIELDS),
      header: fieldHeader,
      note: words('Which technology.'),
      audience: 'public',
    },
    level: {
      kind: whole({ least: 1 }),
      header: term('Level'),
      note: words('Research ends where the next level has no row.'),
      audience: 'public',
    },
    cost: { ...costColumn, width: 260 },
    effect: standingEffectColumn(words('What this level adds to those below it.')),
    source: sourceColumn,
  },
});

/** `Military technology 3`. */
export function levelInWords(field: Field, level: number): Text {
  return sum('{name} {level}', { name: factions.columns[techColumn(field)].header, level });
}

/** A field is one term in a working, however many levels it has. */
export function fromTechnologies(holdings: Holdings): Source[] {
  return holdings.own(factions).flatMap((faction) =>
    EVERY_FIELD.map((field) => {
      const level = faction[techColumn(field)];
      const known = holdings
        .all(technologies)
        .filter((row) => row.field === field && row.level <= level);
      return {
        name: levelInWords(field, level),
        effect: addedUp(known.flatMap((row) => row.effect)),
      };
    }),
  );
}

function addedUp(terms: Effect): Effect {
  const totals = new Map<string, Change>();
  for (const change of terms) {
    const like = `${change.target} ${String(change.percent)}`;
    const value = exact(change.value)
      .plus(totals.get(like)?.value ?? 0)
      .toNumber();
    totals.set(like, { ...change, value });
  }
  return [...totals.values()];
}
