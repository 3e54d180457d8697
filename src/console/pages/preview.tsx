import type { Outlook } from '../../campaign/protocol';
import { useQuery } from '../hooks';
import { Lines, ReportSections, Section, Table } from '../parts/display';
import { Loaded } from '../parts/feedback';
import { t } from '../speech';
import * as texts from '../texts/views';

const BY_CHANCE = '≈';

export function Preview() {
  const query = useQuery('outlook', {});
  return (
    <Loaded query={query}>
      {({ turn, notes = [], sides, report }) => (
        <>
          <p class="quiet">
            {t(texts.previewOf({ turn: String(turn) }))}{' '}
            {sides.some(({ changes }) => changes.some(({ byChance }) => byChance)) &&
              t(texts.byChance({ mark: BY_CHANCE }))}
          </p>
          {notes.map((note) => (
            <p class="quiet">{note}</p>
          ))}
          <div class="cards">
            {sides.map((side) => (
              <Side {...side} />
            ))}
          </div>
          <details>
            <summary>{t(texts.report)}</summary>
            <div class="stack">
              <ReportSections sections={report} />
            </div>
          </details>
        </>
      )}
    </Loaded>
  );
}

function Side({ name, changes, rejected }: Outlook['sides'][number]) {
  const header = [texts.item, texts.before, texts.after, texts.change].map(t);
  const rows = changes.map(({ item, before, after, change, byChance }) => [
    item,
    before,
    ...[after, change].map((figure) => (byChance ? `${BY_CHANCE} ${figure}` : figure)),
  ]);
  return (
    <div class="card">
      <Section title={name}>
        {rows.length > 0 ? (
          <Table table={{ title: name, header, rows, figures: [1, 2, 3] }} />
        ) : (
          <p class="quiet">{t(texts.noChange)}</p>
        )}
        {rejected.length > 0 && (
          <div class="notice warn">
            <Lines lines={rejected} />
          </div>
        )}
      </Section>
    </div>
  );
}
