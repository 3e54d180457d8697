/** A map with its title and legend, as it is shown and saved. */
import { inkOn, WHITE } from '../../engine/maps/colours';
import type { Picture } from '../../engine/maps/picture';
import { plate, widthOf, write, type Pen } from './pen';
import { sceneOf } from './scenes';

// In pixels.
const MARGIN = 20;
const HEADING = 40;
const ENTRY = 26;
const GROUP = 12;
const SWATCH = 26;
const LONGEST_LABEL = 220;
/** Sharp on a dense screen, within what a browser will draw and a forum will take. */
const [DENSITY, LONGEST_SIDE] = [2, 3000];
/** The words around a map wider than this grow with it, as it will be seen shrunk. */
const USUAL_WIDTH = 950;

export function drawPoster(canvas: HTMLCanvasElement, picture: Picture<string>, title: string) {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const scene = sceneOf(picture);
  const zoom = Math.min(1, USUAL_WIDTH / scene.width);
  const legend = legendOf(pen, picture);
  const heading = { size: 20, bold: true, align: 'left' } as const;
  const beside = scene.width * zoom + MARGIN;
  const width = Math.max(beside + legend.width, widthOf(pen, title, heading)) + 2 * MARGIN;
  const height = HEADING + Math.max(scene.height * zoom, legend.height) + 2 * MARGIN;

  const scale = Math.min(DENSITY, LONGEST_SIDE / Math.max(width, height));
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  pen.fillStyle = WHITE;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  write(pen, title, { x: MARGIN, y: MARGIN + 12 }, heading);
  pen.translate(MARGIN, MARGIN + HEADING);
  legend.draw(beside);
  pen.scale(zoom, zoom);
  pen.translate(-scene.left, -scene.top);
  scene.draw(pen);
}

function legendOf(pen: Pen, { legend }: Picture<string>) {
  const entries = legend
    .filter((group) => group.length > 0)
    .flatMap((group, gaps) => group.map((entry) => ({ ...entry, gaps })))
    .map((entry, at) => ({ ...entry, y: (at + 0.5) * ENTRY + entry.gaps * GROUP }));
  const style = { size: 14, align: 'left', most: LONGEST_LABEL } as const;
  const labels = entries.map(({ label }) => Math.min(LONGEST_LABEL, widthOf(pen, label, style)));
  return {
    width: SWATCH + 8 + Math.max(0, ...labels),
    height: (entries[entries.length - 1]?.y ?? 0) + ENTRY / 2,
    draw(left: number) {
      for (const { fill, sign = '', label, y } of entries) {
        const x = left + SWATCH / 2;
        if (fill) plate(pen, { x, y }, SWATCH, ENTRY - 5, fill, '#80868b');
        const ink = inkOn(fill ?? WHITE);
        write(
          pen,
          sign,
          { x, y: y + 1 },
          { size: fill ? 12 : 16, bold: !!fill, ink, most: SWATCH },
        );
        write(pen, label, { x: left + SWATCH + 8, y: y + 1 }, style);
      }
    },
  };
}
