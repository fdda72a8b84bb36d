// What the server needs to describe a pasted link: see server/http/links.ts.
import sharp from 'sharp';
import { listGames } from '../../components/build/games.js';
import { cached } from './cache.js';
import { gamePage } from './games.js';
import { LANGUAGES } from './languages.js';
import type { Output } from './output.js';
import { say, useLanguage } from './phrases.js';

/** The size that Open Graph's readers ask for. They do not show SVG. */
const PICTURE = { width: 1200, height: 630 };

function drawTile(tile: string): Promise<Buffer> {
  const svg = Buffer.from(tile.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"'));
  return cached(svg, PICTURE, () => sharp(svg, { density: 600 }).resize(PICTURE).png().toBuffer());
}

export async function describeLinks(output: Output): Promise<object> {
  const pages = listGames().map(gamePage);
  const games = await Promise.all(
    pages.map(async ({ id, address, tile }) => ({
      id,
      address,
      picture: await output.asset(`${id}.png`, await drawTile(tile)),
    })),
  );
  const words = LANGUAGES.map((language) => {
    useLanguage(language);
    const named = pages.map(({ id }) => [
      id,
      { title: say(`${id}.title`), about: say(`descriptions.${id}`) },
    ]);
    const play = say('layout.playGame', { game: '{game}' });
    return [language.code, { play, games: Object.fromEntries(named) as object }] as const;
  });
  return { games, words: Object.fromEntries(words) };
}
