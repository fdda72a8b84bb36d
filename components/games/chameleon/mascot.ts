import type { ChameleonPhrase, ChameleonScene } from './game.js';

/** For each phrase that speaks of Simon, the one that speaks of a page's own mascot. */
const OF_MASCOT: Partial<Record<ChameleonPhrase, ChameleonPhrase>> = {
  tagline: 'mascotTagline',
  starting: 'mascotStarting',
  watch: 'mascotWatch',
  stepMeet: 'mascotMeet',
  stepWatch: 'mascotChanges',
  stepGrow: 'mascotGrow',
};

/** The scene, with words that name the page's mascot by its `alt`. A phrase that the page has reworded stays. */
export function withMascot(scene: ChameleonScene): ChameleonScene {
  const { say, wording } = scene;
  const name = scene.artworkName('mascot');
  if (name === undefined) return scene;
  return {
    ...scene,
    say(key, values) {
      const own = wording?.[key] === undefined && OF_MASCOT[key];
      return own ? say(own, { name: name || say('mascot') }) : say(key, values);
    },
  };
}
