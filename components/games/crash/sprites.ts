import { svg, type SVGTemplateResult } from 'lit';
import type { CrashSettings } from './game.js';

/** Pixels to a side. */
export const SPRITE_SIZE = 10;

/** The class of each mark. A dot is the square's own colour. */
const INKS = { '#': 'ink', o: 'shine', '+': 'shade', '*': 'spot' };

/** A square that looks to the right. */
function draw(picture: string): SVGTemplateResult {
  const pixels = [...picture.replace(/\s/g, '')];
  const layers = Object.entries(INKS).map(([mark, ink]) => {
    const dots = pixels.map((pixel, at) =>
      pixel === mark ? `M${at % SPRITE_SIZE} ${Math.floor(at / SPRITE_SIZE)}h1v1h-1z` : '',
    );
    return svg`<path class=${ink} d=${dots.join('')} />`;
  });
  return svg`<rect class="body" width=${SPRITE_SIZE} height=${SPRITE_SIZE} />${layers}`;
}

/** The square of each player theme. */
export const SPRITES: Record<CrashSettings['playerTheme'], SVGTemplateResult> = {
  jellies: draw(
    `..........
     .o........
     ...oo..oo.
     ...o#..o#.
     ...o#..o#.
     ..........
     ....####..
     +....**...
     +.........
     ++++++++++`,
  ),
  robots: draw(
    `+........+
     ..........
     ..#######.
     ..#**#**#.
     ..#######.
     ..........
     ..#o#o#o#.
     ..#o#o#o#.
     ..........
     +#+#++#+#+`,
  ),
  cats: draw(
    `++..++..++
     *+..++..+*
     ..........
     ..o#...o#.
     ..o#...o#.
     .....*....
     ++..o#o.++
     ...o#o#o..
     ++.ooooo.+
     ...ooooo..`,
  ),
  ninjas: draw(
    `..........
     **********
     *.........
     *.o#ooo#oo
     ..oo#o#ooo
     ..oo#o#ooo
     ..........
     ...+++++..
     ..........
     ++++++++++`,
  ),
  dice: draw(
    `.........+
     .##....##+
     .##....##+
     .........+
     ....**...+
     ....**...+
     .........+
     .##....##+
     .##....##+
     ++++++++++`,
  ),
};
