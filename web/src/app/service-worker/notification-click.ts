/** A tap on "Your turn" opens that table. The notification's `data` is the table's address. */
declare const self: ServiceWorkerGlobalScope;

async function show(url: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  const tab = tabs.find((each) => each.url === url) ?? tabs[0];
  if (!tab) return void (await self.clients.openWindow(url));
  await tab.focus();
  if (tab.url !== url) await tab.navigate(url);
}

export function openTableOfNotification(event: NotificationEvent): void {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
}
