import { DEFAULT_FACE, faceCode, readFace } from '../../rules/faces/face.js';

export function faceProblem(code: string): string | undefined {
  return readFace(code) ? undefined : `"${code}" is not a face's code, such as ${faceCode(DEFAULT_FACE)}.`;
}
