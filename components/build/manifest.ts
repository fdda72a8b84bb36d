import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as analyzer from '@custom-elements-manifest/analyzer';
import { create } from '@custom-elements-manifest/analyzer/src/create.js';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { elementFolders } from './elements.js';
import { COMPONENTS, filesIn } from './files.js';
import { readTokens } from './tokens.js';

export interface Entry {
  readonly name: string;
  readonly description?: string;
  readonly type?: { readonly text: string };
  readonly default?: string;
}

export interface Member extends Entry {
  readonly kind: 'field' | 'method';
  readonly privacy?: string;
  readonly static?: boolean;
  readonly readonly?: boolean;
  readonly attribute?: string;
}

/** An element, as the Custom Elements Manifest describes it. */
export interface Declaration extends Entry {
  readonly tagName: string;
  readonly superclass?: { readonly name: string };
  readonly attributes: readonly Entry[];
  readonly members: readonly Member[];
  readonly events: readonly Entry[];
  readonly slots: readonly Entry[];
  readonly cssParts: readonly Entry[];
  readonly cssProperties: readonly Entry[];
}

// The analyser understands only the syntax trees of its own copy of TypeScript.
const { ts } = analyzer as unknown as { ts: typeof import('typescript') };

const sourcesIn = (folder: string, ending: string): string[] =>
  filesIn(join(COMPONENTS, folder))
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`);

const read = (path: string): string => readFileSync(join(COMPONENTS, path), 'utf8');

/** Only what is promised: public, and with a comment. */
function publicFace(analysed: Partial<Declaration>): Declaration {
  const { name = '', tagName = '', description, superclass, members = [], events = [], ...lists } = analysed;
  const styles = sourcesIn(elementFolders().get(tagName) ?? '', 'styles.ts')
    .map(read)
    .join();
  return {
    ...{ kind: 'class', customElement: true },
    name,
    tagName,
    description,
    superclass,
    attributes: lists.attributes ?? [],
    members: members.filter(
      (member) => member.description && !member.static && (member.privacy ?? 'public') === 'public',
    ),
    events: events.filter((event) => event.description),
    slots: lists.slots ?? [],
    cssParts: lists.cssParts ?? [],
    cssProperties: readTokens()
      .filter((token) => styles.includes(`var(${token.name})`))
      .map((token) => ({ name: token.name, description: token.description, default: token.value })),
  };
}

/** Where a source file is in the package. */
const packagePath = (source: string): string => `dist/${source.replace(/^\//, '').replace(/\.ts$/, '.js')}`;

interface Module {
  readonly path: string;
  readonly declarations: readonly (Partial<Declaration> & { readonly kind: string })[];
}

let analysed: readonly Module[] | undefined;

/** The modules of the elements and of their base classes, with every reference leading into the package. */
function analyse(): readonly Module[] {
  const paths = [
    ...['elements/core', 'kit'].flatMap((folder) => sourcesIn(folder, '-element.ts')),
    ...Array.from(elementFolders(), ([tag, folder]) => `${folder}/${tag}.ts`),
  ];
  const modules = paths.map((path) => ts.createSourceFile(path, read(path), ts.ScriptTarget.ES2022, true));
  return JSON.parse(
    JSON.stringify((create({ modules, plugins: litPlugin() }) as { modules: unknown }).modules),
    (key, value: unknown) => (key === 'module' || key === 'path' ? packagePath(String(value)) : value),
  ) as Module[];
}

/** Reads every element's description from its source comments. */
export function describeElements(): Declaration[] {
  return (analysed ??= analyse())
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName)
    .map(publicFace);
}

/** Each element already lists what it inherits, so these say only what extends what. */
function baseClassModules(subclasses: readonly Partial<Declaration>[]): object[] {
  const wanted = new Set(subclasses.map(({ superclass }) => superclass?.name));
  const bases = (analysed ??= analyse()).flatMap(({ path, declarations }) =>
    declarations
      .filter(({ name, tagName }) => wanted.has(name) && !tagName)
      .map((base) => ({ ...base, path })),
  );
  if (!bases.length) return [];
  const modules = bases.map(({ path, kind, name, description, superclass }) => ({
    kind: 'javascript-module',
    path,
    declarations: [{ kind, name, description, superclass }],
    exports: [{ kind: 'js', name, declaration: { name, module: path } }],
  }));
  return [...modules, ...baseClassModules(bases.filter(({ superclass }) => !wanted.has(superclass?.name)))];
}

/** `custom-elements.json`, with the package's paths. */
export function manifest(elements: readonly Declaration[]): object {
  const modules = elements.flatMap((element) => {
    const { name, tagName } = element;
    const declaration = { name, module: `dist/${tagName}/${tagName}.js` };
    const kind = 'javascript-module';
    return [
      {
        kind,
        path: declaration.module,
        declarations: [element],
        exports: [{ kind: 'js', name, declaration }],
      },
      {
        kind,
        path: `dist/${tagName}/define.js`,
        exports: [{ kind: 'custom-element-definition', name: tagName, declaration }],
      },
    ];
  });
  return { schemaVersion: '2.1.0', modules: [...modules, ...baseClassModules(elements)] };
}

/** The words that an attribute of a type such as `'a' | 'b'` takes. */
export function choicesOf({ type }: Entry): string[] {
  return Array.from(type?.text.matchAll(/'([^']+)'/g) ?? [], ([, word]) => word ?? '');
}
