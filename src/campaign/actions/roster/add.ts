import { players } from '../../../engine/common/players';
import { randomOf } from '../../../engine/dice/random';
import { resolveSteps } from '../../../engine/play/resolve';
import { hasSides, type Rulebook } from '../../../engine/rulebook';
import { joined } from '../../../engine/text/language';
import { tidy } from '../../../engine/text/tokens';
import type { Outcome, Turn } from '../../../engine/turn/turn';
import type { Campaign } from '../../storage/campaign';
import { demandFreeForPlayer, demandFreeForSide, refuse, sideNamed, wellFormed } from './naming';
import {
  announce,
  playersIn,
  rosterDice,
  RULE,
  worldWith,
  type RosterRequest,
  type RosterPlan,
} from './plan';
import { isCaretaker, seated, takenFromCaretakers } from './seats';
import { withSendersKept } from './senders';
import * as texts from './texts';

export function addPlayer(campaign: Campaign, asked: RosterRequest<'addPlayer'>): RosterPlan {
  const world = worldWith(campaign);
  const typed = wellFormed(world, asked.player);
  const [known] = world.names(players).named(typed);
  const player = known ?? typed;
  const exists = world.names('side').named(tidy(asked.side)).length > 0;
  const side = exists ? sideNamed(world, asked.side) : wellFormed(world, asked.side);
  if (known === undefined) demandFreeForPlayer(world, player, [side]);
  else if (world.get(players, known).sides.includes(side)) {
    refuse(texts.playsItAlready({ player, side }));
  }
  if (!exists) demandFreeForSide(world, side, [player]);
  const out = world.rulebookOf(side)?.rules.outOfPlay?.(world, side);
  if (out) refuse(texts.outOfPlay({ side }));

  const founding = exists ? undefined : found(campaign, side, asked);
  const start = founding?.tables ?? campaign.position.tables;
  const rows = playersIn(start);
  const others = rows.filter((row) => row.sides.includes(side) && !isCaretaker(row));
  const news = others.length
    ? texts.shares({ player, side, others: others.map((row) => row.player).join(', ') })
    : (exists ? texts.takesOver : texts.founds)({ player, side });
  const seats = seated(takenFromCaretakers(rows, side), { player, sides: [side] });
  return {
    ...founding,
    title: texts.addTitle({ player }),
    tables: withSendersKept(campaign, { ...start, [players.id]: seats }),
    events: [announce(news), ...(founding?.events ?? [])],
    notes: exists ? [texts.willSeeSecrets({ player, sides: side })] : [],
    names: [
      ...(known === undefined ? [{ of: 'player', from: null, to: player } as const] : []),
      ...(exists ? [] : [{ of: 'side', from: null, to: side } as const]),
    ],
  };
}

function found(campaign: Campaign, side: string, asked: RosterRequest<'addPlayer'>): Outcome {
  const { position, rulebooks } = campaign;
  const rulebook = rulebookFor(rulebooks.filter(hasSides), side, asked.rulebook);
  const dice = rosterDice(campaign);
  const step = (turn: Turn) => {
    if (!rulebook.setup.join) refuse(texts.noNewcomers({ rulebook: rulebook.name }));
    const rejection = rulebook.setup.join(turn, {
      side,
      details: asked.details?.trim() ?? '',
      random: randomOf(dice, side),
      cause: { rule: RULE, working: texts.openingStock },
    });
    if (rejection) refuse(rejection.reason);
  };
  return resolveSteps(position, rulebooks, dice, [[rulebook.id, step]]);
}

function rulebookFor(rulebooks: readonly Rulebook[], side: string, wanted?: string): Rulebook {
  const [rulebook, rival] = rulebooks.filter(({ id }) => !wanted || id === wanted);
  if (rulebook && !rival) return rulebook;
  return refuse(
    texts.whichRulebook({ side, rulebooks: joined(rulebooks.map(({ name }) => name)) }),
  );
}
