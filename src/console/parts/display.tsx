import type { ComponentChildren } from 'preact';
import type { Done, ReportSection, TextTable } from '../../campaign/protocol';
import { useFocus } from './controls';

export function Lines({ lines }: { lines: readonly string[] }) {
  if (lines.length === 0) return null;
  return (
    <ul class="lines">
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

export function ReportSections({ sections }: { sections: readonly ReportSection[] }) {
  return (
    <>
      {sections.map(({ heading, lines }) => (
        <Section title={heading}>
          <Lines lines={lines} />
        </Section>
      ))}
    </>
  );
}

export function Table({ table: { title, header, rows, figures } }: { table: TextTable }) {
  const align = (column: number) => (figures.includes(column) ? 'figure' : undefined);
  return (
    <div class="scroller" role="group" aria-label={title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {header.map((name, at) => (
              <th scope="col" class={align(at)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell, at) => (
                <td class={align(at)}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Beyond this, a table starts folded so that the others can be found. */
const LONG = 15;

export function Tables({ tables }: { tables: readonly TextTable[] }) {
  return (
    <>
      {tables.map((table) => (
        <details open={table.rows.length > 0 && table.rows.length <= LONG}>
          <summary>
            {table.title} <small>{table.rows.length}</small>
          </summary>
          <Table table={table} />
        </details>
      ))}
    </>
  );
}

/** Takes the focus, since the control that led to it is often gone. */
export function Outcome({ done, children }: { done: Done; children?: ComponentChildren }) {
  const element = useFocus<HTMLDivElement>();
  return (
    <div class="notice good" role="status" tabIndex={-1} ref={element}>
      <strong>{done.title}</strong>
      {done.report && (
        <p class="report" tabIndex={0}>
          {done.report}
        </p>
      )}
      {children}
    </div>
  );
}
