/** By rulebook: what a long game on autopilot must come to, and how the report says it. */
export const MILESTONES = {
  civilization: {
    'a settlement': /settles/,
    trade: /begin to trade/,
    'a declaration of war': /declares war/,
    'a capture': /takes .+ from/,
    'a peace': /make peace/,
  },
  empire: {
    'a declaration of war': /declares war/,
    'a battle': /^Battle of .+, round 1\./,
    'a siege': /lays siege to/,
    'a peace': /make peace:/,
    'a blockade': /is under blockade/,
    'a colony': /founds a colony in/,
  },
  islands: {
    'an attack': /attacks/,
    'a fight won': /^Fight \d+ is won by/,
    'an island that grows': /grows to level/,
  },
};
