/** The phrases of a game that reads a deck aloud. */
export const SPEECH_ENGLISH = {
  readAloud: 'Read aloud',
  stopReading: 'Stop reading aloud',
  readAloudHelp:
    'Read aloud says each card that you tap or click. With the keyboard, press R to hear the latest.',
  noVoice: 'This device has no voice for this language: {language}.',
  noLanguage: 'This deck does not say what language it is in, so it cannot be read aloud.',
};

export type SpeechPhrase = keyof typeof SPEECH_ENGLISH;
