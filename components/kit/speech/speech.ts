import type { ReactiveController, ReactiveElement } from 'lit';
import { Phrases, type Say, type Wording } from '../../elements/core/phrases.js';
import type { Cancel, Clock } from '../../platform/clock.js';
import { SPEECH_ENGLISH, type SpeechPhrase } from './phrases.js';
import { pickVoice } from './voices.js';

type Host = ReactiveElement & { readonly clock: Clock; readonly wording?: Wording<string> };

export type VoiceStatus = 'ready' | 'waiting' | 'none';

/** A device lists its voices some time after it is first asked, and one with none may never answer. */
const VOICES_WAIT_MS = 2000;

const INPUTS = ['pointerdown', 'click', 'keydown'];

/** Reads text aloud, in the device's own voice for its language and in no other. Its host is redrawn as voices come. */
export class Speech implements ReactiveController {
  readonly say: Say<SpeechPhrase>;

  private readonly phrases: Phrases<SpeechPhrase>;
  /** By language. A device may list thousands. */
  private readonly picked = new Map<string, SpeechSynthesisVoice | undefined>();
  /** Undefined until one is needed: asking starts the device's speech service. */
  private voices?: readonly SpeechSynthesisVoice[];
  private cancelWait?: Cancel;
  private utterance?: SpeechSynthesisUtterance;
  private isPointing = false;

  constructor(private readonly host: Host) {
    this.phrases = new Phrases<SpeechPhrase>(host, { speech: SPEECH_ENGLISH });
    this.say = this.phrases.say;
    host.addController(this);
  }

  /** Android's web views have none. */
  private get synthesis(): SpeechSynthesis | undefined {
    return globalThis.speechSynthesis;
  }

  /** Whether there is a voice for a language. Text in no known language has none. */
  status(lang?: string): VoiceStatus {
    if (this.voiceFor(lang)) return 'ready';
    return lang && this.cancelWait ? 'waiting' : 'none';
  }

  /** For the player, why a language cannot be spoken. Empty if it can be, or may yet be. */
  whyNot(lang?: string): string {
    if (this.status(lang) !== 'none') return '';
    return lang ? this.say('noVoice', { language: this.nameOf(lang) }) : this.say('noLanguage');
  }

  /** For when the player has asked to hear it. It cuts short what was being said. False if there is no voice. */
  speak(text: string, lang?: string): boolean {
    this.stop();
    const voice = this.voiceFor(lang);
    if (!voice) return false;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    utterance.onend = utterance.onerror = () => {
      if (this.utterance === utterance) this.utterance = undefined;
    };
    this.utterance = utterance;
    this.synthesis?.speak(utterance);
    return true;
  }

  /**
   * The same, but only for a player who last used a mouse or a finger. No page can tell whether a screen reader is
   * talking, but one is worked by keys, or by presses that have no place and no force.
   */
  speakUnasked(text: string, lang?: string): boolean {
    return this.isPointing && this.speak(text, lang);
  }

  stop(): void {
    // The page's own speech shares the queue, so it is emptied only of ours.
    if (this.utterance) this.synthesis?.cancel();
    this.utterance = undefined;
  }

  hostConnected(): void {
    for (const type of INPUTS) this.host.addEventListener(type, this.onInput, true);
    document.addEventListener('visibilitychange', this.stopIfHidden);
  }

  hostDisconnected(): void {
    for (const type of INPUTS) this.host.removeEventListener(type, this.onInput, true);
    document.removeEventListener('visibilitychange', this.stopIfHidden);
    this.synthesis?.removeEventListener('voiceschanged', this.onVoices);
    this.stop();
    this.endWait();
    this.voices = undefined;
  }

  private voiceFor(lang?: string): SpeechSynthesisVoice | undefined {
    if (!lang || !this.synthesis || !this.host.isConnected) return undefined;
    if (!this.voices) {
      this.synthesis.addEventListener('voiceschanged', this.onVoices);
      this.cancelWait = this.host.clock.after(VOICES_WAIT_MS, () => this.endWait());
      this.onVoices();
    }
    if (!this.picked.has(lang)) this.picked.set(lang, pickVoice(this.voices ?? [], lang));
    return this.picked.get(lang);
  }

  private readonly onVoices = (): void => {
    this.voices = this.synthesis?.getVoices();
    this.picked.clear();
    if (this.voices?.length) this.endWait();
  };

  private readonly onInput = (event: Event): void => {
    if (event.type === 'pointerdown') this.isPointing = !isVirtual(event as PointerEvent);
    // A click that no pointer made has no count.
    else if (event.type === 'keydown' || !(event as MouseEvent).detail) this.isPointing = false;
    // A screen reader answers a key, so our voice gives way.
    if (event.type === 'keydown') this.stop();
  };

  private readonly stopIfHidden = (): unknown => document.hidden && this.stop();

  private endWait(): void {
    this.cancelWait?.();
    this.cancelWait = undefined;
    this.host.requestUpdate();
  }

  private nameOf(lang: string): string {
    try {
      return new Intl.DisplayNames(this.phrases.language, { type: 'language' }).of(lang) ?? lang;
    } catch {
      return lang;
    }
  }
}

/** Whether a screen reader made up this press: VoiceOver's has no size, and TalkBack's is a mouse's with no force. */
function isVirtual({ width, height, pressure, pointerType }: PointerEvent): boolean {
  return (
    (width < 1 && height < 1) ||
    (pointerType === 'mouse' && pressure === 0 && /Android/.test(navigator.userAgent))
  );
}
