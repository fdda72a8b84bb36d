import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as analyzer from '@custom-elements-manifest/analyzer';
import { create } from '@custom-elements-manifest/analyzer/src/create.js';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import type { CSSResult, LitElement } from 'lit';
import '../elements.generated.js';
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
  const { elementStyles } = customElements.get(tagName) as typeof LitElement;
  const styles = elementStyles.map((sheet) => (sheet as CSSResult).cssText).join();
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
      .filter((token) => new RegExp(`var\\(${token.name}[,)]`).test(styles))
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
  const found = (create({ modules, plugins: litPlugin() }) as { modules: Module[] }).modules;
  const homes = new Map(
    found.flatMap(({ path, declarations }) => declarations.map(({ name }) => [name, path])),
  );
  // The analyser names the module that a class was imported from, which may only pass it on.
  const toHome = (_: string, value: { name?: string; module?: string } | null): unknown =>
    value?.module ? { ...value, module: packagePath(homes.get(value.name) ?? value.module) } : value;
  const located = found.map((module) => ({ ...module, path: packagePath(module.path) }));
  return JSON.parse(JSON.stringify(located), toHome) as Module[];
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
