/** Where the coming turn stands, for a console that leads the GM through its phases. */
import type { Stage } from '../../../engine/rulebook/phases';
import type { World } from '../../../engine/world';
import { openingAsTold } from '../../actions/announced';
import { fightsWait, ledPhases } from '../../actions/open-turn';
import type { Status, TurnGuide } from '../../protocol';
import type { Campaign } from '../../storage/campaign';

export function guideOf(
  campaign: Campaign,
  world: World,
  { players, proposals, problems }: Pick<Status, 'players' | 'proposals' | 'problems'>,
): TurnGuide | undefined {
  const { language, grids } = campaign;
  const phases = ledPhases(world);
  if (!phases) return undefined;

  // With a mistake in the tabs the opening cannot be made, so it is not known to have changed.
  const told = problems.length === 0 ? openingAsTold(campaign) : undefined;
  const changed = world.isOpened && problems.length === 0 && !told;
  const ordersAreIn = proposals.length === 0 && players.every(({ answer }) => answer !== 'silent');
  const afterOpening: Stage = ordersAreIn ? 'settlement' : 'orders';
  return {
    stage: world.isOpened && !changed ? afterOpening : 'opening',
    changed,
    fightsWait: problems.length === 0 && fightsWait(world),
    phases: phases.sequence.map(({ name, stage, task, rule, tab }) => ({
      name: name[language],
      stage,
      task: task[language],
      tab: tab && grids.get(tab)?.tab.title,
      told: (told?.events ?? [])
        .filter((event) => event.rule === rule)
        .map(({ text }) => text[language]),
    })),
  };
}
