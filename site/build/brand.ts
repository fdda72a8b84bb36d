import sharp from 'sharp';
import { BRAND_PICTURES, splitPicture } from '../../components/rules/brand.js';
import { loadBrand } from '../../server/brands/check.js';
import { type ArcadeBrand, serveArcadeBrand } from '../../server/brands/served.js';

const LONGER_SIDE = 768;

/** A static host cannot be told to sandbox an SVG that is opened at its own address, so each becomes a PNG. */
export async function loadStaticBrand(path: string): Promise<ArcadeBrand> {
  const brand = { ...loadBrand(path) };
  for (const key of BRAND_PICTURES) {
    const { type, base64 } = splitPicture(brand[key] ?? '');
    if (type !== 'image/svg+xml') continue;
    const png = await sharp(Buffer.from(base64, 'base64'))
      .resize(LONGER_SIDE, LONGER_SIDE, { fit: 'inside' })
      .png({ palette: true })
      .toBuffer()
      .catch(() =>
        Promise.reject(new Error(`BRAND names a file whose "${key}" is an SVG that cannot be drawn.`)),
      );
    brand[key] = `data:image/png;base64,${png.toString('base64')}`;
  }
  return serveArcadeBrand(brand);
}
