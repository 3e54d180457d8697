/** Strokes on a canvas. Names are drawn as text, so nothing in one can act as markup. */
import { INK, inkOn, WHITE } from '../../engine/maps/colours';
import type { Colour, Counter } from '../../engine/maps/picture';
import type { CanvasPoint } from './plots';

export type Pen = CanvasRenderingContext2D;

export interface TextStyle {
  readonly size: number;
  readonly ink?: Colour;
  readonly bold?: boolean;
  readonly align?: CanvasTextAlign;
  /** A longer text is squeezed. */
  readonly most?: number;
}

const FONTS = "Roboto, Arial, 'Segoe UI Symbol', 'Noto Sans CJK KR', 'Malgun Gothic', sans-serif";

export function widthOf(pen: Pen, text: string, { size, bold }: TextStyle): number {
  pen.font = `${bold ? 'bold ' : ''}${size}px ${FONTS}`;
  return pen.measureText(text).width;
}

export function write(pen: Pen, text: string, { x, y }: CanvasPoint, style: TextStyle): void {
  const width = widthOf(pen, text, style);
  pen.fillStyle = style.ink ?? INK;
  pen.textAlign = style.align ?? 'center';
  pen.textBaseline = 'middle';
  pen.fillText(text, x, y, style.most ?? width + 1);
}

export function trace(pen: Pen, points: readonly CanvasPoint[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function line(
  pen: Pen,
  points: readonly CanvasPoint[],
  colour: Colour,
  width: number,
  dash = 0,
) {
  trace(pen, points);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.setLineDash(dash ? [dash, dash * 1.5] : []);
  pen.stroke();
}

export function plate(
  pen: Pen,
  { x, y }: CanvasPoint,
  width: number,
  height: number,
  fill: Colour,
  rim = WHITE,
) {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, 4);
  pen.fillStyle = fill;
  pen.fill();
  pen.strokeStyle = rim;
  pen.lineWidth = 1;
  pen.setLineDash([]);
  pen.stroke();
}

/** Side by side, two to a row, downwards from a point. */
export function counters(pen: Pen, pieces: readonly Counter[], { x, y }: CanvasPoint): void {
  const [width, height] = [42, 16];
  pieces.forEach(({ tag, text, fill }, at) => {
    const alone = at === pieces.length - 1 && at % 2 === 0;
    const centre = {
      x: alone ? x : x + ((at % 2) - 0.5) * (width + 1),
      y: y + Math.floor(at / 2) * (height + 1),
    };
    plate(pen, centre, width, height, fill);
    const style = { size: 11, bold: true, ink: inkOn(fill), most: width - 4 };
    write(pen, `${tag} ${text}`, { ...centre, y: centre.y + 1 }, style);
  });
}
