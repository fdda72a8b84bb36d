import { creatureOf, CREATURES } from './art/creatures.js';
import type { MatchUpSay } from './phrases.js';

/** How long a game waits for pictures before it goes on with the creatures. */
export const PICTURE_PATIENCE_MS = 5000;

export interface CardFace {
  readonly description: string;
  readonly image?: string;
  readonly drawing?: string;
}

/** The faces of one game: pictures from elsewhere if every one of them loads, and otherwise the creatures. */
export class Deck {
  status: 'creatures' | 'loading' | 'pictures' | 'failed' = 'creatures';

  /** Held out of the DOM, so that each is ready when its card turns and gives nothing away before. */
  private readonly images = new Map<number, HTMLImageElement>();

  constructor(private readonly onSettled?: () => void) {}

  load(pattern: string, faces: readonly number[]): void {
    let missing = faces.length;
    this.status = 'loading';
    for (const face of faces) {
      const image = new Image();
      image.onload = () => --missing || this.settle('pictures');
      image.onerror = () => this.giveUp();
      image.src = pattern.replaceAll('{id}', String(face + 1));
      this.images.set(face, image);
    }
  }

  /** Goes on with the creatures. Pictures that come later change nothing. */
  giveUp(): void {
    if (this.status !== 'loading') return;
    this.dispose();
    this.settle('failed');
  }

  /** Drops the pictures, and the requests for any that have not come. */
  dispose(): void {
    for (const image of this.images.values()) {
      image.onload = image.onerror = null;
      image.removeAttribute('src');
    }
    this.images.clear();
  }

  face(face: number, say: MatchUpSay): CardFace {
    const image = this.images.get(face)?.src;
    if (image) return { image, description: say('picture', { id: face + 1 }) };
    const creature = creatureOf(face);
    return { drawing: CREATURES[creature], description: say(creature) };
  }

  private settle(status: 'pictures' | 'failed'): void {
    this.status = status;
    this.onSettled?.();
  }
}
