// What a browser needs to install the arcade. The static build writes the same files.
import { hash } from 'node:crypto';
import { nameOf } from '../brands/markup.js';
import type { ArcadeBrand } from '../brands/served.js';
import type { Medium } from '../media/medium.js';

export interface Icon {
  /** From the arcade's root. */
  readonly src: string;
  readonly sizes: string;
  readonly type: string;
}

export const MANIFEST = '/manifest.webmanifest';
export const WORKER = '/service-worker.js';
export const OUR_COLOR = 'blue';

/** A picture on a square of colour, as SVG. It stays inside the circle that a home screen may crop it to. */
export function appIcon(color: string, picture?: Medium): Buffer {
  const middle = picture
    ? `<image x="112" y="112" width="288" height="288" href="data:${picture.type};base64,${picture.content.toString('base64')}"/>`
    : '<circle cx="256" cy="256" r="128" fill="white"/>';
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512"><rect width="512" height="512" fill="${color}"/>${middle}</svg>`,
  );
}

/** Its logo on its colour, as in the navbar. */
export const brandIcon = ({ color, files, icon }: ArcadeBrand): Buffer =>
  appIcon(color, /\/logo\.\w+$/.test(icon) ? files.get(icon) : undefined);

/** Every address in it is relative, so it holds under any path. `home` is the home page's file. */
export function webManifest(
  language: string,
  home: string,
  icons: readonly Icon[],
  brand?: ArcadeBrand,
): string {
  const root = language === 'en' ? './' : '../';
  const color = brand?.color ?? OUR_COLOR;
  return JSON.stringify({
    name: nameOf(brand),
    lang: language,
    start_url: home,
    scope: root,
    display: 'standalone',
    theme_color: color,
    background_color: color,
    icons: ['any', 'maskable'].flatMap((purpose) =>
      icons.map((icon) => ({ ...icon, src: root + icon.src.slice(1), purpose })),
    ),
  });
}

/** A browser installs a worker again when its bytes change, so they have to change with all that its pages show. */
export const versionedWorker = (script: string, shown: string): string =>
  `const VERSION = "${hash('sha256', script + shown, 'hex').slice(0, 16)}";\n${script}`;
