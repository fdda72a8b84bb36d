// The promise about public names: one that the user docs show goes only with an upgrade step in the changelog.
import { readdirSync, readFileSync } from 'node:fs';

/** Kinds of name that the reference lists in full, and addresses, which people link to. */
const ALWAYS_SHOWN =
  /^(element|attribute|member|event|slot|part|wording|token|entry|page|board|route(?! HEAD)) /;
const OF_AN_ELEMENT = /^(attribute|member|event|slot|part|wording) /;

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`);

/** Those lines of `publicSurface` that the READMEs, `docs/` or the built reference show. */
export function documented(names) {
  const files = [
    'README.md',
    'components/README.md',
    ...filesIn('docs', '.md').filter((file) => !file.endsWith('developing.md')),
    ...filesIn('dist/site/shells/guest/elements', '.html'),
  ];
  const words = new Set(files.flatMap((file) => read(file).match(/[\w-]+(?:[.:][\w-]+)*/g)));
  const isShown = (line) => !line.startsWith('route') && words.has(line.split(/[ /]/).at(-1));
  return names.filter((line) => ALWAYS_SHOWN.test(line) || isShown(line));
}

/** Each item of each list that is under a heading "Upgrading". */
function upgradeSteps(changelog) {
  const sections = changelog.split(/^#+ /m).filter((section) => section.startsWith('Upgrading'));
  return sections.flatMap((section) => section.split(/^(?:-|\d+\.) /m).slice(1));
}

/** A step has the name as code. For an element's name it also has the tag, or says "every game". */
function covers(step, line) {
  const [, tag] = line.split(' ');
  const name = line.split(' ').at(-1);
  const code = step.match(/(?<=`)[^`]+(?=`)/g)?.flatMap((span) => span.split(/[ <>()=]/)) ?? [];
  return code.includes(name) && (!OF_AN_ELEMENT.test(line) || code.includes(tag) || /every game/i.test(step));
}

/** The pinned names that are no longer offered, and that no upgrade step mentions. */
export function goneWithoutStep(pinned, offered, changelog) {
  const steps = upgradeSteps(changelog);
  return pinned.filter((line) => !offered.includes(line) && !steps.some((step) => covers(step, line)));
}
