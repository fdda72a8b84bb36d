import type { Face } from '../../rules/faces/face.js';
import type { BoardSay } from './phrases.js';

/** As few words as tell a face from the others on its table, since the clock runs while they are said. */
export function briefFace(face: Face, faces: readonly Face[], say: BoardSay): string {
  const sameColour = faces.filter((other) => other !== face && other.colour === face.colour);
  const parts = { colour: say(face.colour), eyes: say(face.eyes), mouth: say(face.mouth) };
  if (!sameColour.length) return parts.colour;
  return say(sameColour.some(({ eyes }) => eyes === face.eyes) ? 'faceByMouth' : 'faceByEyes', parts);
}
