<!-- One page on the wall. `slides.ts` counts on these heights. -->
<script lang="ts">
  import type { Evening } from '../evening.svelte';
  import StandingsTable from '../StandingsTable.svelte';
  import type { Slide } from './slides';

  let { evening, slide }: { evening: Evening; slide: Slide } = $props();
</script>

{#snippet list(names: string[])}
  <ul class="plain" translate="no">
    {#each names as name, index (index)}<li class="clip"><bdi>{name}</bdi></li>{/each}
  </ul>
{/snippet}

<div class="slide" style:font-size="{slide.fontSize}px" style:--columns={slide.columnCount}>
  {#if slide.kind === 'standings'}
    {#each slide.columns as rows, column (column)}<StandingsTable {evening} {rows} />{/each}
  {:else if slide.kind === 'guests'}
    {#each slide.columns as names, column (column)}{@render list(names)}{/each}
  {:else}
    {#each slide.columns as groups, column (column)}
      <div>
        {#each groups as { heading, sides }, index (index)}
          <section>
            <h2 class="clip">{heading}</h2>
            {#each sides as names, side (side)}{@render list(names)}{/each}
          </section>
        {/each}
      </div>
    {/each}
  {/if}
</div>

<style>
  .slide {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 26em));
    align-items: start;
    justify-content: center;
    gap: 0 1em;
    line-height: 1.25;
    overflow-wrap: normal;
  }
  .slide :global(tbody .name) {
    max-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .slide :global(thead th) {
    white-space: nowrap;
  }
  section {
    margin-bottom: 0.6em;
    padding-bottom: 0.2em;
    overflow: hidden;
    border-radius: 0.4em;
    background: var(--panel);
  }
  h2 {
    background: var(--accent);
    color: var(--on-accent);
    font: inherit;
    font-weight: 750;
  }
  h2,
  li {
    display: block;
  }
  section > * {
    padding-inline: 0.5em;
  }
  section ul + ul {
    border-top: 0.06em dashed var(--edge);
  }
</style>
