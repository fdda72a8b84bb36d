type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default'>;

/** Android writes `pt_BR`, and may add a script after a `#`. */
function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replace(/_?#.*/, '').replaceAll('_', '-')).maximize();
  } catch {
    return undefined;
  }
}

/** Voices name some languages by a wider tag, and Cantonese by where it is spoken. */
function spokenLanguage({ language, region }: Intl.Locale): string {
  if (language === 'zh' && (region === 'HK' || region === 'MO')) return 'yue';
  return language === 'no' ? 'nb' : language;
}

/**
 * A voice of the device's own that speaks a language, from its region if there is one. Any other voice would send the
 * text away.
 */
export function pickVoice<Some extends Voice>(voices: readonly Some[], lang: string): Some | undefined {
  const wanted = localeOf(lang);
  if (!wanted || /^(und|mul|zxx)\b/i.test(lang)) return undefined;
  const fitting = voices.flatMap((voice) => {
    const locale = voice.localService ? localeOf(voice.lang) : undefined;
    if (!locale || spokenLanguage(locale) !== spokenLanguage(wanted)) return [];
    return { voice, merit: 2 * Number(locale.region === wanted.region) + Number(voice.default) };
  });
  return fitting.sort((one, other) => other.merit - one.merit)[0]?.voice;
}
