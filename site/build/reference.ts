import { existsSync, readFileSync } from 'node:fs';
import { elementFolders } from '../../components/build/elements.js';
import { filesIn } from '../../components/build/files.js';
import { choicesOf, type Declaration, describeElements } from '../../components/build/manifest.js';
import { sharedFiles } from '../../components/build/shared-files.js';
import { readThemes, readTokens } from '../../components/build/tokens.js';
import '../../components/elements.generated.js';
import type { Output } from './output.js';

/** A demo's title is its file's name, and its description the comment that it opens with. */
function readDemo(folder: string, file: string): object {
  const [, description = '', code = ''] =
    /^<!--([^]*?)-->([^]*)$/.exec(readFileSync(`${folder}/${file}`, 'utf8')) ?? [];
  if (!code) throw new Error(`${folder}/${file} must open with a comment that describes it.`);
  const words = file.replace(/^\d+-|\.html$/g, '').replaceAll('-', ' ');
  return {
    title: words.charAt(0).toUpperCase() + words.slice(1),
    description: description.trim(),
    code: code.trim(),
  };
}

async function elementPage(output: Output, element: Declaration): Promise<object> {
  const { tagName, attributes, members } = element;
  const folder = `components/${elementFolders().get(tagName)}/demos`;
  for (const picture of existsSync(`${folder}/pictures`) ? filesIn(`${folder}/pictures`) : []) {
    await output.write(
      `/elements/${tagName}/pictures/${picture}`,
      readFileSync(`${folder}/pictures/${picture}`),
    );
  }
  const Element = customElements.get(tagName) as unknown as new () => {
    phrases?: { english: Record<string, string> };
  };
  return {
    ...element,
    demos: filesIn(folder)
      .filter((file) => file.endsWith('.html'))
      .map((file) => readDemo(folder, file)),
    controls: attributes
      .filter(({ description }) => !description?.includes('Read it;'))
      .map((attribute) => ({
        name: attribute.name,
        isSwitch: attribute.type?.text === 'boolean',
        choices: choicesOf(attribute),
      })),
    properties: members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
    methods: members.filter(({ kind }) => kind === 'method'),
    phrases: Object.entries(new Element().phrases?.english ?? {}).map(([name, description]) => ({
      name,
      description,
    })),
  };
}

/** Writes the files under `/elements/`, and gives what its pages are built from. */
export async function buildReference(output: Output): Promise<object> {
  const elements = describeElements();
  const files = Object.entries(await sharedFiles(elements));
  await Promise.all(files.map(([name, content]) => output.write(`/elements/${name}`, content)));
  return {
    elements: await Promise.all(elements.map((element) => elementPage(output, element))),
    tokens: readTokens(),
    themes: [...readThemes().keys()],
  };
}
