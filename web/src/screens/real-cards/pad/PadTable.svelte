<!-- A line for each hand, whose number opens its correction if there is an `oncorrect`. -->
<script lang="ts">
  import { t } from '../../../ui/words';
  import Text from '../../../ui/words/Text.svelte';
  import type { PadLines } from './sheet';

  let { lines, oncorrect }: { lines: PadLines; oncorrect?: (index: number) => void } = $props();
</script>

{#snippet cellsOf(cells: string[])}
  {#each cells as text, side (side)}<td><Text {text} /></td>{/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div tabindex="0" role="group" aria-label={t('pad')}>
  <table>
    <thead>
      <tr>
        <th scope="col">{lines.head.label}</th>
        {#each lines.head.cells as text, side (side)}<th scope="col"><bdi><Text {text} /></bdi></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each lines.hands as { label, cells, endsRound }, index (label)}
        <tr class={{ endsRound }}>
          <th scope="row">
            {#if oncorrect}<button
                class="button"
                aria-label={t('pad-correct', { hand: index + 1 })}
                onclick={() => oncorrect(index)}
              >
                {label}
              </button>{:else}{label}{/if}
          </th>
          {@render cellsOf(cells)}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      {#each lines.foot as { label, cells } (label)}
        <tr><th scope="row">{label}</th>{@render cellsOf(cells)}</tr>
      {/each}
    </tfoot>
  </table>
</div>
{#if oncorrect}<p class="note">{t('pad-correct.note')}</p>{/if}

<style>
  /* A name is never broken. If the names do not fit, the table scrolls. */
  div {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
    overflow-wrap: normal;
  }
  thead th {
    padding-inline: 0.2rem;
    font-size: clamp(0.8rem, 4vw, 1em);
  }
  tr {
    border-bottom: 1px solid var(--line);
  }
  thead tr,
  .endsRound {
    border-bottom: 2px solid var(--edge);
  }
  th:first-child {
    width: 3rem;
    padding-block: 0.15rem;
    font-size: 0.92rem;
  }
  button {
    min-height: 2.2rem;
  }
  tfoot {
    font-weight: 700;
  }
</style>
