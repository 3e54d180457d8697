import type { TextTable } from '../../campaign/protocol';
import { useQuery } from '../hooks';
import { BackToConsole } from '../navigation';
import { titleOf } from '../opening';
import { Button } from '../parts/controls';
import { Lines, Section } from '../parts/display';
import { Loaded } from '../parts/feedback';
import { t } from '../speech';
import * as texts from '../texts/views';

export function Explain() {
  const query = useQuery('explain', {});
  return (
    <>
      <BackToConsole />
      <h1>{titleOf('explain')}</h1>
      <Button look="primary" off={query.busy} onClick={query.reload}>
        {t(texts.explainSelected)}
      </Button>
      <div class="stack" aria-live="polite">
        <Loaded query={query}>
          {({ cell, title, notes, ledger, rolls, rules }) => (
            <>
              <Section title={title}>
                <small>{[cell.tab, cell.cell].filter(Boolean).join('!')}</small>
                <Lines lines={notes} />
              </Section>
              <Records table={ledger} />
              <Records table={rolls} />
              {rules.length > 0 && (
                <Section title={t(texts.rules)}>
                  {rules.map(({ id, text }) => (
                    <p>
                      <code>{id}</code> {text}
                    </p>
                  ))}
                </Section>
              )}
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}

/** A table has no room in a sidebar, so each row is a list of its own. */
function Records({ table: { title, header, rows, figures } }: { table: TextTable }) {
  if (rows.length === 0) return null;
  return (
    <Section title={title}>
      {rows.map((row) => (
        <dl class="record">
          {row.map(
            (cell, at) =>
              cell && (
                <>
                  <dt>{header[at]}</dt>
                  <dd>{figures.includes(at) ? <strong>{cell}</strong> : cell}</dd>
                </>
              ),
          )}
        </dl>
      ))}
    </Section>
  );
}
