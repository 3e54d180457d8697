/** What is proposed for one of the GM's tabs. */
import type { ColumnChoice, Named, Survey } from '../../../campaign/protocol';
import type { SurveyedColumn, SurveyedTab } from '../../../campaign/protocol';
import { Checkbox } from '../../parts/controls';
import { t } from '../../speech';
import * as texts from '../../texts/own';

interface Choosing {
  readonly survey: Survey;
  /** All that the GM has changed, in every tab. */
  readonly choices: readonly ColumnChoice[];
  readonly onChoose: (choices: readonly ColumnChoice[]) => void;
}

export function TabProposal({
  tab: { title, unfit, rows, columns },
  used,
  onUse,
  ...choosing
}: Choosing & { tab: SurveyedTab; used: boolean; onUse: (used: boolean) => void }) {
  if (unfit) {
    return (
      <section class="card">
        <h2>{title}</h2>
        <p>{unfit}</p>
      </section>
    );
  }
  return (
    <section class="card" aria-label={title}>
      <h2 class="row">
        <Checkbox label={title} value={used} onChange={onUse} />
        <span class="chip">{t(texts.rowCount({ n: rows }))}</span>
      </h2>
      {used && columns.length > 0 && (
        <table>
          <thead>
            <tr>
              {[texts.column, texts.values, texts.is, texts.seenBy].map((header) => (
                <th scope="col">{t(header)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {columns.map((column) => (
              <ColumnProposal proposed={column} {...choosing} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function ColumnProposal(props: Choosing & { proposed: SurveyedColumn }) {
  const { survey, choices, onChoose } = props;
  const { samples, note, mistakes, ...proposed } = props.proposed;
  const { tab, column } = proposed;
  const choice = choices.find((each) => each.tab === tab && each.column === column) ?? proposed;
  const choose = (change: Partial<ColumnChoice>) => {
    onChoose([...choices.filter((each) => each !== choice), { ...choice, ...change }]);
  };
  return (
    <tr class={choice.is ? undefined : 'quiet'}>
      <td>{column}</td>
      <td>
        <span class="samples">{samples}</span>
        {note && <small class="block">{note}</small>}
        <Mistakes texts={mistakes} />
      </td>
      <td>
        <Dropdown
          label={`${column}: ${t(texts.is)}`}
          value={choice.is}
          options={survey.kinds}
          onChange={(is) => {
            choose({ is });
          }}
        />
        {choice.is === 'oneOf' && (
          <label>
            <small>{t(texts.rungs)}</small>
            <input
              type="text"
              value={choice.rungs}
              onInput={({ currentTarget }) => {
                choose({ rungs: currentTarget.value });
              }}
            />
          </label>
        )}
      </td>
      <td>
        {choice.is && (
          <Dropdown
            label={`${column}: ${t(texts.seenBy)}`}
            value={choice.seenBy}
            options={survey.audiences}
            onChange={(seenBy) => {
              choose({ seenBy });
            }}
          />
        )}
      </td>
    </tr>
  );
}

/** In a table, whose header is its visible label. */
function Dropdown<Id extends string>(props: {
  readonly label: string;
  readonly value: Id;
  readonly options: readonly (Named & { readonly id: Id })[];
  readonly onChange: (id: Id) => void;
}) {
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={({ currentTarget }) => {
        props.onChange(currentTarget.value as Id);
      }}
    >
      {props.options.map(({ id, name }) => (
        <option value={id}>{name}</option>
      ))}
    </select>
  );
}

export function Mistakes(props: { texts: readonly string[] }) {
  return (
    <>
      {props.texts.map((text) => (
        <p class="mistake bad">{text}</p>
      ))}
    </>
  );
}
