import { words } from '../../engine';

export const ruleTexts = {
  'civilization/map': words('The map is a grid of plains, mountains and water. It does not wrap.'),
  'civilization/budget': words(
    'The budget starts from 0 each turn and gains 0.1 per person. What is unspent is lost.',
  ),
  'civilization/unspent': words('Resource cannot be saved: what the orders leave is lost.'),
  'civilization/recruit': words(
    'A soldier costs 1 resource and 1 person, and moves and draws pay from the next turn.',
  ),
  'civilization/upkeep': words(
    'A soldier costs 0.2 a turn. Those who cannot be paid leave the largest squad.',
  ),
  'civilization/move': words(
    'All squads move at once, a step at a time, with 2 points. A mountain costs 2; water needs seafaring, and foreign land a war.',
  ),
  'civilization/stack': words(
    'A cell holds one squad. A nation’s own merge or swap places; those of nations at peace block each other.',
  ),
  'civilization/battle': words(
    'The stronger squad wins and keeps the difference. A type has +50% against the one that it beats.',
  ),
  'civilization/capture': words(
    'A squad takes the enemy cell where it ends the turn. The owner loses population / cells people, and the captor gains half.',
  ),
  'civilization/damage': words(
    'A captured building breaks with a 50% chance, except fortresses and roads.',
  ),
  'civilization/conquest': words(
    'A nation with no cell left falls, and all who took one that turn gain its technologies.',
  ),
  'civilization/settle': words(
    'An unowned cell is claimed by 5 soldiers who stand on it, or by a caravan for 20 to any own soldier there.',
  ),
  'civilization/growth': words('The population grows by 20% a turn, rounded down.'),
  'civilization/crowding': words(
    'Above 100 people per cell, growth stops and unrest stands 2 higher.',
  ),
  'civilization/buildings': words(
    'An own cell takes one road and one other building. Demolition refunds half, and repair costs half.',
  ),
  'civilization/trade': words(
    'Partners joined by a border or a road each gain 0.02 per person of the other.',
  ),
  'civilization/war': words('One nation declares a war, and it takes both to end it.'),
  'civilization/research': words('1 resource buys 1 research point, times the science bonus.'),
  'civilization/gift': words(
    'Giving a technology to a trading partner costs the points spent on it / (1 + the receiver’s science bonus).',
  ),
  'civilization/unrest': words(
    'Heavy recruiting, broken trade and declaring war raise unrest. It falls by 1 a turn.',
  ),
  'civilization/revolution': words(
    'Each turn a d20 at or under a nation’s unrest brings a revolution.',
  ),
  'civilization/events': words('Two events a turn, each in a random nation.'),
  'civilization/late-join': words(
    'A latecomer starts with the people, cells and research points of a simulation of the turns that have passed.',
  ),
};
