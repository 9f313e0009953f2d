<!-- A link with its QR code, or how to open the server to others if they cannot reach it. -->
<script lang="ts">
  import type { Invitation } from '../engine/types';
  import { t } from './words';
  import Awaited from './Awaited.svelte';
  import CopyLink from './CopyLink.svelte';
  import QrCode from './QrCode.svelte';

  interface Props {
    load: () => Promise<Invitation>;
    note: string;
    label: string;
    /** The link for a program on this computer, should there be none for anyone else. */
    local?: string;
  }
  let { load, note, label, local }: Props = $props();

  const USUAL_PORT = '7427';
  const openingCommand =
    location.port === USUAL_PORT ? 'alkort --lan' : `alkort serve --listen 0.0.0.0:${location.port}`;
</script>

<Awaited {load}>
  {#snippet children({ url, qr })}
    {#if url && qr}
      <div class="invitation">
        <QrCode {qr} />
        <div class="stack">
          <p>{note}</p>
          <CopyLink {url} {label} />
        </div>
      </div>
    {:else}
      <p>{t('loopback-only')}</p>
      <code>{openingCommand}</code>
      {#if local}
        <p class="note">{t('loopback-only.local')}</p>
        <CopyLink url={local} {label} />
      {/if}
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
  code {
    padding: 0.6rem;
    border-radius: 0.6rem;
    background: var(--ground);
    font-size: 0.9rem;
    user-select: all;
  }
</style>
