import loadLanguages from 'prismjs/components/index.js';

export { highlight } from '../../pages/reference/highlight.js';

// The browser highlights only HTML and CSS, as they are edited. The build has more to show.
loadLanguages(['tsx', 'json', 'bash']);
