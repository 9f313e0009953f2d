<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Rules } from '../../engine/types';
  import { rulebookOf } from '../../hosts/rulebook';
  import Ladder from '../../board/Ladder.svelte';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import Awaited from '../../ui/Awaited.svelte';
  import { chapterText } from './chapter-text';
  import Example from './Example.svelte';

  interface Props {
    /** Read once. */
    rules: Rules & { hands?: number | null };
    /** That of the headings. */
    level: 2 | 3;
    /** Shown after the text, once that has come. */
    children?: Snippet;
  }
  let { rules, level, children: after }: Props = $props();

  const asked = untrack(() => $state.snapshot({ game: rules.game, rules: rules.rules }));
  const SOURCES = { id: 'rules-sources', ladder: false, examples: [] };
</script>

<Awaited load={() => rulebookOf(asked)}>
  {#snippet children({ setup, chapters })}
    {#each [...chapters, SOURCES] as { id, examples, ladder } (id)}
      <section class="stack">
        <svelte:element this={`h${level}`} class="heading">{t(`${id}.title`)}</svelte:element>
        <p><Text text={chapterText(id, setup, rules.hands)} /></p>
        {#if ladder}<div class="panel"><Ladder {setup} /></div>{/if}
        {#if examples.length}
          <div class="examples">
            {#each examples as trick, index (index)}<Example {setup} {trick} />{/each}
          </div>
        {/if}
      </section>
    {/each}
    {@render after?.()}
  {/snippet}
</Awaited>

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
