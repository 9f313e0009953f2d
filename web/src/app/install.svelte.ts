/** Chromium's offer to install the app, which the page may show when it likes. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | null = $state.raw(null);

addEventListener('beforeinstallprompt', (event) => {
  // Or the browser would cover the table with a banner of its own.
  event.preventDefault();
  offer = event as InstallOffer;
});
addEventListener('appinstalled', () => (offer = null));

/** iOS makes no offer: the player adds the page himself. Only Apple's browsers have `standalone`. */
export const installsByHand: boolean =
  'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

export const hasInstallOffer = (): boolean => offer !== null;

export function acceptInstallOffer(): void {
  void offer?.prompt();
  // An offer can be shown only once.
  offer = null;
}
