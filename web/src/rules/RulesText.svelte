<script lang="ts">
  import type { Setup } from '../api/types';
  import Ladder from '../board/Ladder.svelte';
  import { t } from '../i18n';
  import Text from '../i18n/Text.svelte';
  import { CHAPTERS } from './chapters';
  import Example from './Example.svelte';

  /** `level` is that of the headings. */
  let { setup, level }: { setup: Setup; level: 2 | 3 } = $props();
  const variables = $derived({ game: setup.game, tribute: 'every-hand', ...setup.rules });
</script>

{#each [...CHAPTERS[setup.game], { id: 'rules-sources' }] as { id, examples = [], ladder } (id)}
  <section class="stack">
    <svelte:element this={`h${level}`} class="heading">{t(`${id}.title`)}</svelte:element>
    <p><Text text={t(id, variables)} /></p>
    {#if ladder}<div class="panel"><Ladder {setup} /></div>{/if}
    {#if examples.length}
      <div class="examples">
        {#each examples as example (example.cards)}<Example {setup} {example} />{/each}
      </div>
    {/if}
  </section>
{/each}

<style>
  section {
    --gap: 0.5rem;
    margin-top: 0.5rem;
  }
  .heading {
    font-size: 1.25rem;
  }
  .examples {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.5rem;
  }
</style>
