import '../../../components/elements/pairs-toast/define.js';
import type { ToastAction, ToastMessage } from '../../../components/elements/pairs-toast/pairs-toast.js';

/** Each has at most one notice at a time. */
type Topic = string;

export interface NoticeAction extends ToastAction {
  readonly run?: () => unknown;
}

interface Notice extends ToastMessage {
  readonly topic?: Topic;
}

const toast = Object.assign(document.createElement('pairs-toast'), { id: 'notice' });
document.querySelector('#main')?.append(toast);
toast.addEventListener('pairs-action', ({ detail }) => (detail.action as NoticeAction).run?.());

function replace(topic: Topic, ...notices: Notice[]): void {
  const shown: readonly Notice[] = toast.messages ?? [];
  // One that stays keeps its place, or it would be read out again.
  const kept = shown.flatMap((notice) => (notice.topic === topic ? notices.splice(0) : notice));
  toast.messages = [...kept, ...notices];
}

/** Replaces the words of the notices' own buttons. */
export function wordNotices(wording: typeof toast.wording): void {
  toast.wording = wording;
}

export const clearNotice = (topic: Topic): void => replace(topic);

/** Shows a message at the foot of the page, with buttons of its own that answer it. */
export const showQuestion = (topic: Topic, text: string, ...actions: NoticeAction[]): void =>
  replace(topic, { topic, text, actions, required: true });

/** Shows a message at the foot of the page until it is dismissed. */
export const showNotice = (topic: Topic, text: string, ...actions: NoticeAction[]): void =>
  replace(topic, { topic, text, actions });
