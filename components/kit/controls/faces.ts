import { faceArt } from '../../elements/emoji-face/face-art.js';
import type { Face } from '../../rules/faces/face.js';
import { headShapes } from '../../rules/faces/head.js';

export { describeFace, FACE_ENGLISH } from '../../elements/emoji-face/phrases.js';

/** One of the arcade's faces, with no accessory, as a drawing that screen readers pass over. Its class is `face`. */
export const headArt = (face: Face): unknown => faceArt(headShapes(face));
