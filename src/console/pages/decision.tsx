import { useEffect, useState } from 'preact/hooks';
import type { OpenDecision } from '../../campaign/protocol';
import { useTask } from '../hooks';
import { Button, choicesOf, Form, Select, TextField } from '../parts/controls';
import { Feedback } from '../parts/feedback';
import { ask } from '../server';
import { t } from '../speech';
import * as texts from '../texts/status';

export function Decision({ decision, onSaved }: { decision: OpenDecision; onSaved: () => void }) {
  const { rule, subject, question, suggested, choices, otherwise } = decision;
  // Until the GM types, the field follows the cell.
  const [typed, setTyped] = useState<string>();
  const answer = typed ?? decision.answer;
  useEffect(() => {
    setTyped(undefined);
  }, [decision.answer]);
  const task = useTask();
  const save = () => {
    task.run(async () => {
      await ask('decide', { rule, subject, answer });
      onSaved();
    });
  };
  const field = { label: question, value: answer, onChange: setTyped };
  const offered = [...new Set([...choices, decision.answer])].filter(Boolean);
  return (
    <Form class="stack card" onSubmit={save}>
      {choices.length > 0 ? (
        <Select
          {...field}
          choices={[{ value: '', label: t(texts.noAnswer) }, ...choicesOf(offered)]}
        />
      ) : (
        <TextField {...field} suggestions={suggested ? [suggested] : []} />
      )}
      <small>{[suggested && t(texts.suggested({ suggested })), otherwise].join(' ')}</small>
      <div class="row end">
        <span role="status" class="quiet">
          {answer && answer === decision.answer && t(texts.saved)}
        </span>
        <Button off={task.busy}>{t(texts.save)}</Button>
      </div>
      <Feedback of={task} />
    </Form>
  );
}
