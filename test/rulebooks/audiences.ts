const named = ({ audience }) => audience.sides?.toSorted().join(' and ') ?? audience;

/** Who is told each sentence of a rule: `public`, `gm`, or sides such as `Arden and Brenn`. */
export const toldTo = (after, rule) =>
  after.outcome.events.filter((event) => event.rule === rule).map(named);

/** Who sees each roll of a rule. */
export const rolledFor = (after, rule) =>
  after.outcome.rolls.filter((roll) => roll.rule === rule).map(named);

/** Who sees each ledger line of a rule. */
export const postedFor = (after, rule) => after.ledger(rule).map(named);
