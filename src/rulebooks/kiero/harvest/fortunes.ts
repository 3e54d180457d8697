import { exact, only, sum, timedEffects, type Turn } from '../../../engine';
import { byResource } from '../shared/listing';
import * as texts from '../shared/texts';
import { domains, type Domain } from '../tables/domains';
import { raids, raidsDestroyStores, stewardDice } from '../tables/house-rules';
import { RESOURCES } from '../tables/resources';
import { boonOf, godsModifier, raidModifier } from './modifiers';

/** A loss is cut to the decimals that a report shows, or raid after raid would fill the cell. */
const LOSS_DECIMALS = 4;

/** Plays out what befalls a whole domain, and gives the modifier to all its harvests. */
export function fortunesOf(turn: Turn, domain: Domain): number {
  return (
    stewardship(turn, domain) + raid(turn, domain) + gods(turn, domain) + effects(turn, domain)
  );
}

function stewardship(turn: Turn, row: Domain): number {
  const { domain, stewardship: skill, margin: typed } = row;
  const [rule, audience] = ['kiero/stewardship', only(domain)];
  if (typed !== null) {
    turn.set(domains, row, { margin: null });
    turn.tell(rule, texts.marginGiven({ domain, margin: typed }), audience);
    return typed;
  }
  if (skill === null) return 0;

  const roll = turn.dice.roll(turn.rule(stewardDice), { rule, subject: [domain], audience });
  const margin = skill - roll.total;
  roll.threshold = skill;
  roll.outcome = texts.marginOf({ margin });
  turn.tell(rule, texts.stewardRolls({ domain, roll: roll.total, skill, margin }), audience);
  return margin;
}

function raid(turn: Turn, row: Domain): number {
  const { domain, raid: size } = row;
  if (size === 'none') return 0;
  const modifier = raidModifier(turn, size);
  turn.set(domains, row, { raid: 'none' });
  turn.tell('kiero/raid', texts.raided[size]({ domain, modifier }), 'public');
  if (turn.rule(raidsDestroyStores)) plunder(turn, row, turn.rule(raids[size].loss));
  return modifier;
}

function plunder(turn: Turn, row: Domain, share: number): void {
  const rule = 'kiero/raid';
  const losses = RESOURCES.map((resource) => ({
    resource,
    amount: share === 1 ? row[resource] : exact(row[resource]).times(share).floor(LOSS_DECIMALS),
  })).filter(({ amount }) => amount > 0);
  for (const { resource, amount } of losses) {
    const working = sum('{held} x {share:%}', { held: row[resource], share });
    turn.add(domains, row, resource, -amount, { rule, working });
  }
  if (losses.length === 0) return;
  turn.tell(
    rule,
    texts.plundered({ domain: row.domain, share, losses: byResource(losses) }),
    only(row.domain),
  );
}

function gods(turn: Turn, { domain, gods: favour }: Domain): number {
  if (favour === 'none') return 0;
  const modifier = godsModifier(turn, favour);
  turn.tell('kiero/gods', texts.favoured[favour]({ domain, modifier }), 'public');
  return modifier;
}

function effects(turn: Turn, { domain }: Domain): number {
  const { modifier } = boonOf(timedEffects(turn, domain));
  if (modifier !== 0)
    turn.tell('kiero/quality', texts.affected({ domain, modifier }), only(domain));
  return modifier;
}
