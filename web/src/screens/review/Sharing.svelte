<!-- The record's other hands and seats, and ways to take it elsewhere. -->
<script lang="ts">
  import { addressOf } from '../../hosts/address';
  import { t } from '../../ui/words';
  import CopyLink from '../../ui/CopyLink.svelte';
  import Icon from '../../ui/Icon.svelte';
  import HandLink from './HandLink.svelte';
  import { pack } from './packing';
  import type { Subject } from './subject';

  let { subject }: { subject: Subject } = $props();
  const { record, hand, seat, replay, people, path } = $derived(subject);
  const page = $derived(subject.isEveningRound ? 'round' : 'record');
</script>

<div class="stack">
  <b>{t('share')}</b>
  {#if !subject.isAlone}
    <p class="note">{t('share.note')}</p>
    {#await pack(record).then((packed) => addressOf(`${page}/${packed}/start/${seat}`)) then url}
      <CopyLink {url} label={t('share.link')} />
    {/await}
  {/if}
  <HandLink {subject} />
  <a
    class="button"
    href="data:application/toml;charset=utf-8,{encodeURIComponent(record)}"
    download="{replay.setup.game}.toml"
  >
    <Icon name="download" />{t('download-record')}
  </a>
</div>
{#if !subject.isAlone}
  <nav class="stack" aria-label={t('sheet.hand')}>
    <b>{t('sheet.hand')}</b>
    <div class="row">
      {#each { length: replay.hands }, index}
        <a
          class={['button', { primary: index + 1 === hand }]}
          aria-current={index + 1 === hand}
          href="#/{path}/{index + 1}/{seat}"
        >
          {index + 1}
        </a>
      {/each}
      <a class="button" href={subject.overview}>{t('next.result')}</a>
    </div>
  </nav>
{/if}
<nav class="stack" aria-label={t('whose-play')}>
  <b>{t('whose-play')}</b>
  <div class="row">
    {#each replay.setup.seats as each (each)}
      <a
        class={['button', { primary: each === seat }]}
        aria-current={each === seat}
        href="#/{subject.pathTo(each)}"
      >
        <bdi class="clip">{people.label(each)}</bdi>
      </a>
    {/each}
  </div>
</nav>

<style>
  .stack {
    --gap: 0.35rem;
  }
  nav .button {
    max-width: 100%;
  }
</style>
