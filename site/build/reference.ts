import { describeElements } from '../../components/build/manifest.js';
import { sharedFiles } from '../../components/build/shared-files.js';
import type { Output } from './output.js';
import { copyDemoPictures, elementPage } from './reference/elements.js';
import { readGuides } from './reference/guides.js';
import { searchEntries } from './reference/search.js';
import { tokensPage } from './reference/tokens.js';

const GROUPS = ['Start', 'Guides', 'In your code', 'Games', 'Parts'] as const;

/** Writes the files under `/elements/`, and gives what its pages are built from. */
export async function buildReference(output: Output): Promise<object> {
  const described = describeElements();
  const [guides, tokens, elements] = [readGuides(), tokensPage(), described.map(elementPage)];
  const pages = [...guides, tokens, ...elements];
  const files = Object.entries(await sharedFiles(described));
  const [searchUrl] = await Promise.all([
    output.asset('search.json', JSON.stringify(searchEntries(pages))),
    ...files.map(([name, content]) => output.write(`/elements/${name}`, content)),
    ...elements.map((element) => copyDemoPictures(output, element)),
  ]);
  return {
    guides,
    tokens,
    elements,
    searchUrl,
    groups: GROUPS.map((name) => ({
      name,
      links: pages.filter(({ group }) => group === name).map(({ url, title }) => ({ url, title })),
    })),
    outlines: Object.fromEntries(pages.map(({ url, sections }) => [url, sections])),
  };
}
