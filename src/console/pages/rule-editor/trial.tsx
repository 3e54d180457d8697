/** What a rule or an order would do to each row, with the working. */
import { useRef } from 'preact/hooks';
import type { RuleDraft, TriedRow } from '../../../campaign/protocol';
import { useQuery } from '../../hooks';
import { Feedback, Troubles } from '../../parts/feedback';
import { t } from '../../speech';
import * as texts from '../../texts/own';

/** A trial takes two of the 60 reads that Google allows a minute. */
const SETTLE_MS = 1500;

const TONES = { done: 'good', skipped: '', rejected: 'warn', stopped: 'bad' };

/** While the draft is being checked, the last one that passed is tried. */
export function Trial({
  draft,
  checking,
  line,
}: {
  draft: RuleDraft;
  checking: boolean;
  line: string;
}) {
  const sound = useRef(draft);
  if (!checking) sound.current = draft;
  const request = { draft: sound.current, line: line.trim() || undefined };
  const query = useQuery('tryRule', request, SETTLE_MS);
  const trial = query.failure ? undefined : query.result;
  return (
    <>
      <Feedback of={query} retry={query.reload} />
      {trial && (
        <div class={query.busy || sound.current !== draft ? 'stack stale' : 'stack'}>
          {trial.troubles.length > 0 ? (
            <div class="notice warn">
              <strong>{t(texts.cellsUnread)}</strong>
              <Troubles troubles={trial.troubles} />
            </div>
          ) : (
            <small>
              {t(trial.rows.length ? texts.trialAlone : texts.noRows)}{' '}
              {trial.rolled && t(texts.trialDice)}
            </small>
          )}
          <ul class="tried">
            {trial.rows.map((row) => (
              <Tried row={row} />
            ))}
          </ul>
          {trial.more > 0 && <small>{t(texts.moreRows({ n: trial.more }))}</small>}
        </div>
      )}
    </>
  );
}

function Tried({ row: { row, outcome, condition, changes, said } }: { row: TriedRow }) {
  return (
    <li>
      <div class="row">
        <strong class="grow">{row || t(texts.once)}</strong>
        <span class={`chip ${TONES[outcome]}`}>{t(texts.OUTCOMES[outcome])}</span>
      </div>
      {condition && <code class="block quiet">{condition}</code>}
      {changes.map(({ what, before, after, working }) => (
        <p>
          {what}: {before} → <strong>{after}</strong> <code class="quiet">({working})</code>
        </p>
      ))}
      {outcome === 'done' && changes.length === 0 && <p class="quiet">{t(texts.noChange)}</p>}
      {said && <p class="said">{said}</p>}
    </li>
  );
}
