/** Orders that random play would seldom find, as they need riches or another side's move. */
import { players } from '../../src/engine/desk/players';
import { agents } from '../../src/rulebooks/empire/agents/tables';
import { characters } from '../../src/rulebooks/empire/characters/tables';
import { offers } from '../../src/rulebooks/empire/diplomacy/offers';
import { requests } from '../../src/rulebooks/empire/diplomacy/requests';
import { treaties } from '../../src/rulebooks/empire/diplomacy/treaties';
import { networks } from '../../src/rulebooks/empire/espionage/spies';
import { factions } from '../../src/rulebooks/empire/realm/factions';
import { RESOURCES } from '../../src/rulebooks/empire/realm/stocks';

function empire(game) {
  const riches = Object.fromEntries(Object.keys(RESOURCES).map((stock) => [stock, 50_000]));
  const [{ character }] = game.where(characters, 'faction', 'Anatolin');
  const offer = (faction) => ({ faction, other: 'Anatolin', treaty: 'pact' });
  return game
    .with(players, { player: 'Ann', sides: ['Anatolin'] })
    .edit(factions, 'Anatolin', { ...riches, tickets: 1 })
    .with(agents, { faction: 'Velmark', agent: 'missionary', number: 1, host: 'Anatolin' })
    .with(treaties, { faction: 'Anatolin', other: 'Ostrel', treaty: 'pact' })
    .with(offers, offer('Velmark'), offer('Sarkesh'))
    .with(requests, { faction: 'Anatolin', other: 'Ostrel', request: 'a loan', price: 40 })
    .with(networks, { faction: 'Anatolin', host: 'Ostrel', network: 200 })
    .order(
      'Anatolin',
      ...['reroll', 'expand Stonehaven', 'demolish Market in Stonehaven', 'pacify Stonehaven'],
      ...['diplomacy', 'martial', 'mage level', 'tactic'].map((it) => `train ${character} ${it}`),
      ...['military', 'administrative', 'diplomatic'].map((field) => `research ${field}`),
      ...['mercantilism', 'appoint Treasurer', 'curb Senate', 'expel Velmark'],
      ...['accept Velmark', 'decline Sarkesh', 'renounce pact with Ostrel', 'confirm Ostrel'],
      ...['offer alliance to Ostrel', 'flatter Ostrel', 'enquire Ostrel technology'],
      'plot assault against Ostrel kidnap the heir',
    );
}

/** By rulebook: from the game of its demo to one whose next turn carries them out. */
export const STAGED = { empire };
