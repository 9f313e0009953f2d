<script lang="ts">
  import { t } from '../i18n';
  import Awaited from '../ui/Awaited.svelte';
  import CopyLink from '../ui/CopyLink.svelte';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();

  /** The blank margin that scanners need, in modules. */
  const QUIET = 4;
  const USUAL_PORT = '7427';
  const openingCommand =
    location.port === USUAL_PORT ? 'alkort --lan' : `alkort serve --listen 0.0.0.0:${location.port}`;
</script>

<Awaited load={() => session.company.invitation()}>
  {#snippet children({ url, qr })}
    {#if url && qr}
      {const size = $derived(qr.size + 2 * QUIET)}
      <div class="invitation">
        <svg viewBox="-{QUIET} -{QUIET} {size} {size}" role="img" aria-label={t('invite.qr')}>
          <path d={qr.path} />
        </svg>
        <div class="stack">
          <p>{t('invite.note')}</p>
          <CopyLink {url} label={t('invite.link')} />
        </div>
      </div>
    {:else}
      <p>{t('loopback-only')}</p>
      <code>{openingCommand}</code>
    {/if}
  {/snippet}
</Awaited>

<style>
  .invitation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
  }
  .stack {
    --gap: 0.5rem;
    flex: 1 1 14rem;
  }
  svg {
    width: min(10.5rem, 100%);
    border-radius: 0.6rem;
    background: #fff;
    fill: #10242c;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
  code {
    padding: 0.6rem;
    border-radius: 0.6rem;
    background: var(--ground);
    font-size: 0.9rem;
    user-select: all;
  }
</style>
