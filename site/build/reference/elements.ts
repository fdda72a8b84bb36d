import { existsSync, readFileSync } from 'node:fs';
import type { LitElement, ReactiveController } from 'lit';
import { elementFolders } from '../../../components/build/elements.js';
import { filesIn } from '../../../components/build/files.js';
import { listGames } from '../../../components/build/games.js';
import { choicesOf, type Declaration, type Entry } from '../../../components/build/manifest.js';
import '../../../components/elements.generated.js';
import { Phrases } from '../../../components/elements/core/phrases.js';
import type { Control } from '../../pages/reference/page-data.js';
import type { Output } from '../output.js';
import { type ReferencePage, type Section, sentenceCase, slug } from './page.js';

export interface ElementPage extends ReferencePage {
  readonly tag: string;
  readonly demos: readonly Section[];
  readonly tables: readonly Section[];
  readonly controls: readonly Control[];
  /** The id of the first demo that has the element in it, which gets the controls. */
  readonly controlledDemo?: string;
  readonly events: readonly string[];
}

const demoFolder = (tag: string): string => `components/${elementFolders().get(tag)}/demos`;

/** A demo's title is its file's name, and its description the comment that it opens with. */
function readDemo(folder: string, file: string): Section & { code: string } {
  const [, text = '', code = ''] =
    /^<!--([^]*?)-->([^]*)$/.exec(readFileSync(`${folder}/${file}`, 'utf8')) ?? [];
  if (!code) throw new Error(`${folder}/${file} must open with a comment that describes it.`);
  const title = sentenceCase(file.replace(/^\d+-|\.html$/g, '').replaceAll('-', ' '));
  return { id: `example-${slug(title)}`, title, text: text.trim(), code: code.trim() };
}

function table(title: string, entries: readonly Entry[], meaning?: string): Section & { meaning?: string } {
  const id = slug(title);
  const rows = entries.map((entry) => ({
    ...entry,
    id: `${id}-${slug(entry.name) || 'default'}`,
    title: entry.name || '(default)',
    text: entry.description,
  }));
  return { id, title, meaning, rows };
}

/** An element may have several sets of phrases, such as a game's and its deck's. Each is one of its controllers. */
function phrasesOf(tag: string): Entry[] {
  const english: Record<string, string> = {};
  const controllers: ReactiveController[] = [];
  new (class extends (customElements.get(tag) as typeof LitElement) {
    override addController(controller: ReactiveController): void {
      controllers.push(controller);
    }
  })();
  for (const each of controllers) if (each instanceof Phrases) Object.assign(english, each.english);
  return Object.entries(english).map(([name, description]) => ({ name, description }));
}

function tablesOf(element: Declaration): Section[] {
  const methods = element.members.filter(({ kind }) => kind === 'method');
  return [
    table('Attributes', element.attributes),
    table(
      'Other properties',
      element.members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
    ),
    table(
      'Methods',
      methods.map((method) => ({ ...method, name: `${method.name}()` })),
      'What it does',
    ),
    table('Events', element.events, 'When it fires'),
    table('Slots', element.slots),
    table('Parts', element.cssParts),
    table('Tokens', element.cssProperties),
    table('Wording', phrasesOf(element.tagName), 'In English'),
  ].filter(({ rows }) => rows?.length);
}

export function elementPage(element: Declaration): ElementPage {
  const tag = element.tagName;
  const demos = filesIn(demoFolder(tag))
    .filter((file) => file.endsWith('.html'))
    .map((file) => readDemo(demoFolder(tag), file));
  const tables = tablesOf(element);
  return {
    url: `/elements/${tag}/`,
    title: `<${tag}>`,
    text: element.description ?? '',
    group: listGames().some((game) => game.element === tag) ? 'Games' : 'Parts',
    sections: [...demos, ...tables],
    tag,
    demos,
    tables,
    controlledDemo: demos.find(({ code }) => new RegExp(`<${tag}[\\s>]`).test(code))?.id,
    controls: element.attributes
      .filter(({ description }) => !description?.includes('Read it;'))
      .map((attribute) => ({
        name: attribute.name,
        isSwitch: attribute.type?.text === 'boolean',
        choices: choicesOf(attribute),
      })),
    events: element.events.map(({ name }) => name),
  };
}

export async function copyDemoPictures(output: Output, { tag, url }: ElementPage): Promise<void> {
  const folder = `${demoFolder(tag)}/pictures`;
  for (const picture of existsSync(folder) ? filesIn(folder) : [])
    await output.write(`${url}pictures/${picture}`, readFileSync(`${folder}/${picture}`));
}
