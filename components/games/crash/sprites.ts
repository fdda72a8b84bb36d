import { svg, type SVGTemplateResult } from 'lit';
import type { CrashSettings } from './game.js';

/** Pixels to a side. */
export const SPRITE_SIZE = 10;

const INKS = { '#': '#191628', o: '#fff8e8', '+': '#00000038', '*': '#ff4d6d' };

/** A square that looks to the right, in a colour for each side. A dot is the colour; the rest are `INKS`. */
function pair(colours: readonly string[], picture: string): SVGTemplateResult[] {
  const pixels = [...picture.replace(/\s/g, '')];
  const layers = Object.entries(INKS).map(([ink, fill]) => {
    const dots = pixels.map((pixel, at) =>
      pixel === ink ? `M${at % SPRITE_SIZE} ${Math.floor(at / SPRITE_SIZE)}h1v1h-1z` : '',
    );
    return svg`<path fill=${fill} d=${dots.join('')} />`;
  });
  return colours.map(
    (fill) => svg`<rect width=${SPRITE_SIZE} height=${SPRITE_SIZE} fill=${fill} />${layers}`,
  );
}

/** The left and the right square of each player theme. */
export const SPRITES: Record<CrashSettings['playerTheme'], SVGTemplateResult[]> = {
  jellies: pair(
    ['#ff7ac3', '#52d9ff'],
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
  robots: pair(
    ['#b8c4d9', '#f2b544'],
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
  cats: pair(
    ['#ffa24d', '#cfc8e8'],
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
  ninjas: pair(
    ['#8f7dff', '#3fc980'],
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
  dice: pair(
    ['#fff8e8', '#ffd94f'],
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
