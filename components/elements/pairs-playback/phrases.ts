export const PLAYBACK_ENGLISH = {
  playReplay: 'Play the replay',
  pauseReplay: 'Pause the replay',
  position: 'Position',
  positionText: '{time} of {length}',
  speed: 'Speed',
  damaged: 'This recording cannot be replayed. {reason}',
  unreadable: 'It is damaged, or is of another game or version.',
};
