<!-- A short link to the hand under review. Only the device can cut a record down. -->
<script lang="ts">
  import { addressOf } from '../../hosts/address';
  import { callEngine } from '../../hosts/device/engine';
  import { canRunEngine } from '../../hosts/device/support';
  import { t } from '../../ui/words';
  import Awaited from '../../ui/Awaited.svelte';
  import CopyLink from '../../ui/CopyLink.svelte';
  import { pack } from './packing';
  import type { Subject } from './subject';

  let { subject }: { subject: Subject } = $props();

  async function link(): Promise<string> {
    const { record, hand } = await callEngine('excerpt', { record: subject.record, hand: subject.hand });
    return addressOf(`record/${await pack(record)}/${hand}/${subject.seat}/only/${subject.number}`);
  }
</script>

{#if canRunEngine}
  <p class="note">{t('share-hand.note')}</p>
  <Awaited load={link}>
    {#snippet children(url)}<CopyLink {url} label={t('share-hand')} action={t('share-hand.copy')} />{/snippet}
  </Awaited>
{/if}
