import { phrase, type Problem, type World } from '../../../engine';
import { AGENTS, agents } from '../tables/agents';

const noPost = phrase(
  'This {agent} needs a post in this column. If they wait at court, delete the row.',
);

/** A post typed in the wrong column would otherwise do nothing, unnoticed. */
export function checkAgents(world: World): Problem[] {
  return world.rows(agents).flatMap((row) => {
    const column = row.agent === 'merchant' ? 'region' : 'host';
    if (row[column] !== null) return [];
    return [{ place: { table: agents, row, column }, text: noPost({ agent: AGENTS[row.agent] }) }];
  });
}
