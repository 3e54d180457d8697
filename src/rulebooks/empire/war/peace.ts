/** A peace is signed whole, or not at all. */
import { only, type Text, type Turn } from '../../../engine';
import { sign } from '../diplomacy/treaties';
import { hasFallen, hasLand } from '../shared/fallen';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { WAR } from '../tables/wars';
import { ceaseFire } from './ceasefire';
import { transfer } from './cession';
import { fall } from './fall';
import * as texts from './peace-texts';
import { concessionsOf, faultInFunds, faultInLand, termsInWords, type PeaceTerms } from './terms';

export function fallThrough(turn: Turn, { faction, other }: PeaceTerms, reason: Text): void {
  turn.tell(WAR, texts.fails({ faction, other, reason }), only(faction, other));
}

export function makePeace(turn: Turn, terms: PeaceTerms): void {
  const { faction, other } = terms;
  const fault =
    faultInLand(turn, terms) ??
    faultInFunds(turn, terms, faction) ??
    faultInFunds(turn, terms, other);
  if (fault) {
    fallThrough(turn, terms, fault);
    return;
  }
  const working = texts.made({ faction, other, terms: termsInWords(terms) });
  turn.tell(WAR, working, 'public');
  const concessions = concessionsOf(terms);
  for (const { from, to, land, amount } of concessions) {
    turn.add(factions, turn.get(factions, from), 'funds', -amount, { rule: WAR, working });
    turn.add(factions, turn.get(factions, to), 'funds', amount, { rule: WAR, working });
    for (const name of land) transfer(turn, turn.get(regions, name), to);
  }
  ceaseFire(turn, faction, other);
  for (const { from, land } of concessions) {
    if (land.length > 0 && !hasLand(turn, from)) fall(turn, from);
  }
  // Or the winner could take its price and declare war again at once.
  if (!hasFallen(turn, faction) && !hasFallen(turn, other)) sign(turn, faction, other, 'pact');
}
