import { phrase, type Problem, type World } from '../../../engine';
import { AGENTS, agents } from '../tables/agents';

const noPost = phrase(
  'This {agent} needs a post in this column. If they wait at court, delete the row.',
  'В этом столбце нужно указать, где служит {agent}. Если он ждёт при дворе, удалите строку.',
  '이 열에 {agent}의 배치처를 적어야 합니다. 대기 중이라면 행을 지우세요.',
  'Ce {agent} doit avoir un poste dans cette colonne. S’il attend à la cour, supprimez la ligne.',
);

/** A post typed in the wrong column would otherwise do nothing, unnoticed. */
export function checkAgents(world: World): Problem[] {
  return world.rows(agents).flatMap((row) => {
    const column = row.agent === 'merchant' ? 'region' : 'host';
    if (row[column] !== null) return [];
    return [{ place: { table: agents, row, column }, text: noPost({ agent: AGENTS[row.agent] }) }];
  });
}
