<!-- A short link to the hand under review. Only the device can cut a record down. -->
<script lang="ts">
  import { addressOf } from '../app/address';
  import { engine } from '../backend/device/engine';
  import { t } from '../i18n';
  import Awaited from '../ui/Awaited.svelte';
  import CopyLink from '../ui/CopyLink.svelte';
  import { pack } from './packing';
  import type { Subject } from './subject';

  let { subject }: { subject: Subject } = $props();

  async function link(): Promise<string> {
    const { record, hand } = await engine.coach('excerpt', { record: subject.record, hand: subject.hand });
    return addressOf(`record/${pack(record)}/${hand}/${subject.seat}`);
  }
</script>

{#if typeof WebAssembly === 'object'}
  <p class="note">{t('share-hand.note')}</p>
  <Awaited load={link}>
    {#snippet children(url)}<CopyLink {url} label={t('share-hand')} action={t('share-hand.copy')} />{/snippet}
  </Awaited>
{/if}
