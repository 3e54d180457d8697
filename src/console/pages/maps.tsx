import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useQuery } from '../hooks';
import { drawPoster } from '../maps/poster';
import { playerNames, PUBLIC, readers, sideChoices } from '../parts/choices';
import { Button, Checkbox, Select } from '../parts/controls';
import { Loaded } from '../parts/feedback';
import type { GameProps } from '../parts/game';
import { t } from '../speech';
import * as texts from '../texts/maps';
import { seenBy, theGm } from '../texts/views';

/** It opens on the public's view, so that a picture saved in haste gives nothing away. */
export function Maps({ status }: GameProps) {
  const [as, setAs] = useState(PUBLIC);
  const [wanted, setWanted] = useState('');
  const [large, setLarge] = useState(false);
  const canvas = useRef<HTMLCanvasElement>(null);
  const query = useQuery('maps', { as: as || undefined });
  const maps = (query.result?.maps ?? []).map(({ rulebook, picture }) => ({
    picture,
    group: rulebook,
    label: picture.title,
    value: `${rulebook}: ${picture.title}`,
  }));
  const shown = maps.find(({ value }) => value === wanted) ?? maps[0];
  const title = [status.name, shown?.label].filter(Boolean).join(' · ');
  // Until the new view has arrived, the canvas holds that of someone else.
  const current = !query.busy && !query.failure && shown !== undefined;
  useLayoutEffect(() => {
    if (current && canvas.current) drawPoster(canvas.current, shown.picture, title);
  }, [current, shown?.picture, title]);

  const viewers = [
    { value: '', label: t(theGm) },
    ...readers(playerNames(status)),
    ...sideChoices(status),
  ];
  const viewer = as === PUBLIC ? [] : viewers.filter(({ value }) => value === as);
  const save = () => {
    download(canvas.current, [title, ...viewer.map(({ label }) => label)].join(' - '));
  };
  return (
    <>
      {shown && (
        <div class="row fields">
          <Select label={t(texts.map)} value={shown.value} choices={maps} onChange={setWanted} />
          <Select label={t(seenBy)} value={as} choices={viewers} onChange={setAs} />
          <span class="grow" />
          <Checkbox label={t(texts.enlarge)} value={large} onChange={setLarge} />
          <Button look="primary" off={!current} onClick={save}>
            {t(texts.save)}
          </Button>
        </div>
      )}
      {as !== PUBLIC && <small>{t(texts.notForTheForum)}</small>}
      <Loaded query={query}>{() => !shown && <p class="empty">{t(texts.noMaps)}</p>}</Loaded>
      {current && (
        <div class={large ? 'poster large' : 'poster'} tabIndex={0}>
          <canvas ref={canvas} role="img" aria-label={title} />
        </div>
      )}
    </>
  );
}

function download(canvas: HTMLCanvasElement | null, name: string): void {
  canvas?.toBlob((picture) => {
    if (!picture) return;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(picture);
    link.download = `${name.replace(/[\\/:*?"<>|·\s]+/g, ' ')}.png`;
    link.click();
  });
}
