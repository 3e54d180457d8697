/** Orders that random play would seldom find, as they need riches or another side's move. */
import { players } from '../../src/engine/common/players';
import { giving } from '../../src/rulebooks/empire/diplomacy/gifts';
import { offers } from '../../src/rulebooks/empire/diplomacy/offer-table';
import { requests } from '../../src/rulebooks/empire/diplomacy/request-table';
import { networks } from '../../src/rulebooks/empire/espionage/networks';
import { agents } from '../../src/rulebooks/empire/tables/agents';
import { armies, troops } from '../../src/rulebooks/empire/tables/armies';
import { battles } from '../../src/rulebooks/empire/tables/battles';
import { characters } from '../../src/rulebooks/empire/tables/characters';
import { expeditions } from '../../src/rulebooks/empire/tables/colonies';
import { factions } from '../../src/rulebooks/empire/tables/factions';
import { regions } from '../../src/rulebooks/empire/tables/regions';
import { RESOURCES } from '../../src/rulebooks/empire/tables/stocks';
import { treaties } from '../../src/rulebooks/empire/tables/treaties';
import { units } from '../../src/rulebooks/empire/tables/units';
import { wars } from '../../src/rulebooks/empire/tables/wars';
import { peaceOffers } from '../../src/rulebooks/empire/war/terms';
import { fighters } from '../../src/rulebooks/islands/tables/fights';
import { richRome } from '../rulebooks/civilization/staged';

const riches = Object.fromEntries(Object.keys(RESOURCES).map((stock) => [stock, 50_000]));

function empireAtPeace(game) {
  const [{ character }] = game.where(characters, 'faction', 'Anatolin');
  const offer = (faction) => ({ faction, other: 'Anatolin', treaty: 'pact' });
  const reserve = (unit) => ({ faction: 'Anatolin', unit, region: 'Stonehaven', count: 2 });
  return game
    .with(players, { player: 'Ann', sides: ['Anatolin'] })
    .edit(factions, 'Anatolin', { ...riches, tickets: 1 })
    .with(agents, { faction: 'Velmark', agent: 'missionary', number: 1, host: 'Anatolin' })
    .with(treaties, { faction: 'Anatolin', other: 'Ostrel', treaty: 'pact' })
    .with(offers, offer('Velmark'), offer('Sarkesh'))
    .with(requests, { faction: 'Anatolin', other: 'Ostrel', request: 'a loan', price: 40 })
    .with(networks, { faction: 'Anatolin', host: 'Ostrel', network: 200 })
    .with(units, ...['Spearmen', 'Archers'].map(reserve))
    .order(
      'Anatolin',
      ...['reroll', 'expand Stonehaven', 'demolish Market in Stonehaven', 'pacify Stonehaven'],
      ...['diplomacy', 'martial', 'mage level', 'tactic'].map((it) => `train ${character} ${it}`),
      ...['military', 'administrative', 'diplomatic'].map((field) => `research ${field}`),
      ...['mercantilism', 'appoint Treasurer', 'curb Senate', 'expel Velmark'],
      ...['accept Velmark', 'decline Sarkesh', 'renounce pact with Ostrel', 'confirm Ostrel'],
      ...['offer alliance to Ostrel', 'flatter Ostrel', 'enquire Ostrel technology'],
      'plot assault against Ostrel kidnap the heir',
      'muster army 1 Spearmen + 1 Archers in Stonehaven',
    );
}

function empireAtWar(game) {
  const faction = 'Anatolin';
  const rivals = ['Velmark', 'Sarkesh', 'Ostrel'];
  const { character } = game.where(characters, 'faction', faction)[0];
  const [colony, shore] = game.where(regions, 'kind', 'newWorld').map(({ region }) => region);
  const isSea = (name) => game.get(regions, name).kind === 'sea';
  const port = game.where(regions, 'faction', 'Velmark').find((it) => it.neighbours.some(isSea));
  const lost = game.where(regions, 'faction', faction).find((it) => it.region !== 'Stonehaven');
  return game
    .with(players, { player: 'Ann', sides: [faction] })
    .edit(factions, faction, riches)
    .edit(characters, character, { mage: 3 })
    .with(characters, { character: 'Merlin', faction, mage: 1 })
    .edit(regions, colony, { faction, control: 25 })
    .edit(regions, lost.region, { occupier: 'Velmark' })
    .with(expeditions, { faction, discovered: true })
    .with(wars, ...rivals.map((defender) => ({ attacker: faction, defender })))
    .with(
      peaceOffers,
      { faction: 'Sarkesh', other: faction },
      { faction: 'Ostrel', other: faction },
    )
    .with(units, { faction, unit: 'Cog', region: 'Stonehaven', count: 2 })
    .with(
      armies,
      { faction, army: 1, region: 'Stonehaven', commander: character },
      { faction, army: 2, service: 'naval', region: port.neighbours.find(isSea) },
    )
    .with(troops, { faction, army: 1, unit: 'Archers' }, { faction, army: 2, unit: 'Galley' })
    .order(
      faction,
      ...['offer peace to Velmark', 'accept peace with Sarkesh', 'decline peace with Ostrel'],
      ...['attach Merlin army 1', 'detach Merlin'],
      ...['drill army 1', 'cast Fireball army 1', `cede ${lost.region}`],
      ...[`blockade ${port.region}`, 'patrol 2 Cog Stonehaven', 'dock Cog Stonehaven'],
      ...[`settle ${shore}`, `pacify ${colony} with military points`],
    );
}

function empireAtSea(game) {
  const faction = 'Anatolin';
  const { neighbours, route } = game.get(regions, 'Stonehaven');
  const sea = neighbours.find((name) => game.get(regions, name).kind === 'sea');
  const [colony] = game.where(regions, 'kind', 'newWorld').map(({ region }) => region);
  const force = (army, unit, cells) => ({ faction, army, unit, region: 'Stonehaven', ...cells });
  const forces = [
    force(1, 'Archers'),
    force(2, 'Galley', { service: 'naval', region: sea }),
    force(3, 'Archers'),
    force(1, 'Archers', { faction: 'Velmark' }),
  ];
  return game
    .with(players, { player: 'Ann', sides: [faction] })
    .houseRule(giving.order.system, true)
    .edit(factions, faction, riches)
    .edit(regions, colony, { faction, control: 25 })
    .with(units, { faction, unit: 'Cog', region: 'Stonehaven', count: 3 })
    .with(armies, ...forces)
    .with(troops, ...forces.map(({ faction, army, unit }) => ({ faction, army, unit })))
    .with(battles, {
      attacker: faction,
      attackingArmy: 3,
      defender: 'Velmark',
      region: 'Stonehaven',
    })
    .order(
      faction,
      ...['embark army 1', `ferry army 1 to ${colony}`, 'retreat army 3', 'disband 1 Cog'],
      ...[`patrol 2 Cog ${route}`, `dock Cog ${route}`, 'build Farm', 'demolish Farm'],
      'give 100 funds to Ostrel',
    );
}

function islandsInAFight(game) {
  return game
    .edit(fighters, 'Grom', { standing: 'cast' })
    .order('Skyhold', 'send 2 Islander', 'shoot Aria', 'look Aria at Grom')
    .order('Mistwood', 'craft "Rope"')
    .order('Cinder Rock', 'craft Ring for speed by Grom', 'equip Ring on Grom')
    .order('Cinder Rock', 'cast Grom', 'control Grom Aria', 'deceive Grom showing smoke');
}

/** By rulebook: each leads from the game of its demo to one whose next turn carries them out. */
export const STAGED = {
  civilization: [richRome],
  empire: [empireAtPeace, empireAtWar, empireAtSea],
  islands: [islandsInAFight],
};
