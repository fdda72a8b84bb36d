import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { TokenTable } from '../styles/css.js';
import { COMPONENTS, filesIn } from './files.js';
import { spellOut } from './follows.js';
import { listGames } from './games.js';

export interface Token {
  /** The custom property, such as `--pairs-color-text`. */
  readonly name: string;
  readonly type: string;
  /** The value as CSS, with no `var()` in it. */
  readonly value: string;
  /** CSS in terms of other tokens. It takes the place of `value` once a page has set those. */
  readonly follows?: string;
  readonly description: string;
}

const colour = z
  .object({ components: z.array(z.number()).length(3), alpha: z.number().optional() })
  .transform(({ components, alpha }) => {
    const channels = alpha === undefined ? components : [...components, alpha];
    return `#${Buffer.from(channels.map((channel) => Math.round(channel * 255))).toString('hex')}`;
  });
const measure = z
  .object({ value: z.number(), unit: z.string() })
  .transform(({ value, unit }) => `${value}${unit}`);

/** How each type of the Design Tokens format is written in CSS. */
const CSS_VALUE: Record<string, z.ZodType<string>> = {
  color: colour,
  dimension: measure,
  duration: measure,
  cubicBezier: z.array(z.number()).transform((points) => `cubic-bezier(${points.join(', ')})`),
  fontFamily: z
    .array(z.string())
    .transform((names) => names.map((name) => (name.includes(' ') ? `'${name}'` : name)).join(', ')),
  shadow: z
    .object({ color: colour, offsetX: measure, offsetY: measure, blur: measure, spread: measure })
    .transform(({ color, offsetX, offsetY, blur, spread }) =>
      [offsetX, offsetY, blur, spread, color].join(' '),
    ),
};

const tokenNode = z.looseObject({
  $type: z.string().optional(),
  $description: z.string().default(''),
  $extensions: z.object({ 'pairs.follows': z.string() }).optional(),
});

function flatten(raw: unknown, name: string, inheritedType = ''): Token[] {
  const {
    $type: type = inheritedType,
    $description: description,
    $extensions,
    $value,
    ...children
  } = tokenNode.parse(raw);
  if ($value === undefined) {
    return Object.entries(children).flatMap(([key, child]) => flatten(child, `${name}-${key}`, type));
  }
  const value = CSS_VALUE[type]?.safeParse($value).data;
  if (value === undefined) throw new Error(`The token ${name} is not a valid "${type}".`);
  return [{ name, type, value, follows: $extensions?.['pairs.follows'], description }];
}

export const readTokenFile = (path: string): Token[] =>
  flatten(JSON.parse(readFileSync(path, 'utf8')), '--pairs');

const readFile = (path: string): Token[] => readTokenFile(join(COMPONENTS, path));

/** The tokens with their defaults, by folder: the core ones in `styles`, then those of each game that has some. */
export function tokensByFolder(): Map<string, Token[]> {
  const folders = ['styles', ...listGames().map(({ id }) => `games/${id}`)];
  return new Map(
    folders
      .filter((folder) => existsSync(join(COMPONENTS, folder, 'tokens.json')))
      .map((folder) => [folder, readFile(`${folder}/tokens.json`)]),
  );
}

export const readTokens = (): Token[] => [...tokensByFolder().values()].flat();

/** Tokens as the `css` tag takes them. */
export function tokenTable(tokens: readonly Token[]): TokenTable {
  const core = new Map(readFile('styles/tokens.json').map(({ name, follows }) => [name, follows]));
  return Object.fromEntries(
    tokens.map(({ name, value, follows }) => [
      name.replace('--pairs-', ''),
      follows ? [value, spellOut(follows, core)] : [value],
    ]),
  );
}

/** Each theme in full, the default too, so that a theme inside another inherits nothing from it. */
export function readThemes(): Map<string, Token[]> {
  const overrides = new Map<string, Token[]>([['default', []]]);
  for (const file of filesIn(join(COMPONENTS, 'styles/themes')))
    overrides.set(basename(file, '.tokens.json'), readFile(`styles/themes/${file}`));
  const themed = new Set([...overrides.values()].flat().map(({ name }) => name));
  const defaults = readTokens().filter(({ name }) => themed.has(name));
  return new Map(
    [...overrides].map(([theme, own]) => [
      theme,
      defaults.map((token) => ({
        ...token,
        value: own.find(({ name }) => name === token.name)?.value ?? token.value,
      })),
    ]),
  );
}

function cssRule(selector: string, tokens: readonly Token[]): string {
  return `${selector} {\n${tokens.map(({ name, value }) => `  ${name}: ${value};\n`).join('')}}\n`;
}

/** The default theme unsets its tokens: each game has its own look only where they are not set. */
export function themesCss(): string {
  const unset = (token: Token): Token => ({ ...token, value: 'initial' });
  return [...readThemes()]
    .map(([theme, tokens]) =>
      cssRule(`:where([data-pairs-theme='${theme}'])`, theme === 'default' ? tokens.map(unset) : tokens),
    )
    .join('\n');
}
