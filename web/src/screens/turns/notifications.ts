/** Telling a player who is looking elsewhere that it is his turn. The page does it itself, with no push service. */
import { summaryOf } from '../../store/matches';
import { settings } from '../../store/settings.svelte';
import { list, t } from '../../ui/words';
import { go } from '../../ui/router.svelte';

/** Every tab that is in view holds this lock. */
const IN_VIEW = 'alkort-in-view';

export const canNotify: boolean = isSecureContext && 'Notification' in window;

export const isNotifying = (): boolean =>
  settings.notify && canNotify && Notification.permission === 'granted';

const shown = new Map<string, Notification>();

/** Keeps the other tabs from notifying someone who is looking at this one. */
export function tellTabsWhileInView(): void {
  let release: (() => void) | undefined;
  function update(): void {
    release?.();
    if (document.hidden) return;
    const hidden = new Promise<void>((resolve) => (release = resolve));
    void navigator.locks?.request(IN_VIEW, { mode: 'shared' }, () => hidden);
  }
  document.addEventListener('visibilitychange', update);
  update();
}

async function isAnyTabInView(): Promise<boolean> {
  if (!document.hidden) return true;
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.some(({ name }) => name === IN_VIEW);
}

export async function notifyOfTurn(id: string): Promise<void> {
  if (!isNotifying() || (await isAnyTabInView())) return;
  const { game = 'alkort', others = [] } = summaryOf(id) ?? {};
  const friends = others.map(({ name, seat }) => name || t(`seat-${seat}`));
  const body = [t(`game-${game}`), list(friends)].filter(Boolean).join(' · ');
  const options = { body, tag: id, data: new URL(`#/t/${id}`, location.href).href };
  try {
    const notification = new Notification(t('your-turn'), options);
    notification.onclick = () => {
      focus();
      go(`t/${id}`);
      notification.close();
    };
    shown.set(id, notification);
  } catch {
    // Phones let only a service worker show one, and a guest has none yet.
    const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
    if (!(await workers?.getRegistration())) await workers?.register('service-worker.js?notifications-only');
    await (await workers?.ready)?.showNotification(t('your-turn'), options);
  }
}

export async function withdrawNotification(id: string): Promise<void> {
  if (!isNotifying()) return;
  shown.get(id)?.close();
  shown.delete(id);
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const notification of (await worker?.getNotifications({ tag: id })) ?? []) notification.close();
}
