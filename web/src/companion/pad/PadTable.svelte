<!-- A line for each hand, whose number opens its correction. -->
<script lang="ts">
  import { t } from '../../i18n';
  import Text from '../../i18n/Text.svelte';
  import type { PadLines } from './sheet';

  let { lines, oncorrect }: { lines: PadLines; oncorrect: (index: number) => void } = $props();
</script>

{#snippet cellsOf(cells: string[])}
  {#each cells as text, side (side)}<td><Text {text} /></td>{/each}
{/snippet}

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
          <button
            class="button"
            aria-label={t('pad-correct', { hand: index + 1 })}
            onclick={() => oncorrect(index)}
          >
            {label}
          </button>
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
<p class="note">{t('pad-correct.note')}</p>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
    overflow-wrap: anywhere;
  }
  tr {
    border-bottom: 1px solid var(--line);
  }
  thead tr,
  .endsRound {
    border-bottom: 2px solid var(--edge);
  }
  th:first-child {
    width: 3.8rem;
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
