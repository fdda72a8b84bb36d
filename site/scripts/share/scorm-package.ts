// Loaded when it is first needed.
import { strToU8, zipSync } from 'fflate';
import { freshSeed } from '../../../components/elements/core/seed.js';

const PAGE = 'index.html';

/** XML has no way to write most control characters. */
const xmlText = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** It names no schema's location, since the package would then have to hold the schemas. */
const manifest = (title: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="package-${freshSeed()}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${xmlText(title)}</title>
      <item identifier="game" identifierref="page">
        <title>${xmlText(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;

/** A SCORM 1.2 package of one page. */
export async function scormPackage(title: string, page: Blob): Promise<Blob> {
  const files = {
    'imsmanifest.xml': strToU8(manifest(title)),
    [PAGE]: new Uint8Array(await page.arrayBuffer()),
  };
  // Most of a large page is pictures and sounds, which more effort would not make smaller.
  return new Blob([zipSync(files, { level: 1 })], { type: 'application/zip' });
}
