// A page that imports this is sent no phrases for the games that it may show: see site/build/scripts.ts.
import { fetchPhrasesWith } from '../../../components/connect/fetch-game.js';
import { addScript } from '../../../components/elements/core/add-script.js';
import { LANGUAGE } from '../page/say.js';
import { ROOT } from '../share/addresses.js';

const asked = new Map<string, Promise<unknown>>();

/** A game whose phrases do not come is played in English, and they are asked for again with the next. */
function fetchFile(name: string): Promise<unknown> {
  const coming =
    asked.get(name) ??
    addScript(`${ROOT}elements/locales/${LANGUAGE}/${name}.js`).catch(() => asked.delete(name));
  asked.set(name, coming);
  return coming;
}

if (LANGUAGE !== 'en')
  fetchPhrasesWith((game) => Promise.all([fetchFile('common'), game && fetchFile(game)]));
