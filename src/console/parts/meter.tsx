import { t } from '../speech';
import * as texts from '../texts/common';
import { Button } from './controls';

interface MeterProps {
  readonly label: string;
  readonly reached: { readonly done: number; readonly total: number } | undefined;
  readonly onCancel: () => void;
}

/** How far a long job has come, and the way to stop it. */
export function Meter({ label, reached, onCancel }: MeterProps) {
  return (
    <div class="row">
      <progress class="grow" aria-label={label} value={reached?.done ?? 0} max={reached?.total} />
      <span class="quiet">{label}</span>
      <Button onClick={onCancel}>{t(texts.cancel)}</Button>
    </div>
  );
}
