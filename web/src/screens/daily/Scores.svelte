<!-- The five hands against one other player at a time. Each opens to show both lines. -->
<script lang="ts">
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import { pack } from '../review/packing';
  import { route } from '../../ui/router.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Column, Comparison } from '../../engine/types';
  import Lines from './Lines.svelte';
  import Ranking from './Ranking.svelte';
  import { columnName, standingText } from './words';

  let { comparison, onremove }: { comparison: Comparison; onremove?: (friend: Column) => Promise<unknown> } =
    $props();

  const [own, ...others] = $derived(comparison.columns);
  const lastColumn = $derived(others.length);
  /** At first the friend whose link came last, if there is one. */
  let chosen = $derived(lastColumn);
  const other = $derived(comparison.columns[chosen]);
</script>

{#if others.length > 1}<Ranking {comparison} bind:chosen {onremove} />{/if}
{#if own && other}
  {const name = $derived(columnName(other))}
  <section class="panel stack">
    <h2><Text text={standingText(own.total, other.total, name)} /></h2>
    <p><Text text={t('daily-result.totals', { own: own.total, theirs: other.total, name })} /></p>
    {#if other.bots_changed}<p>{t('challenge.bots-changed')}</p>{/if}
    <p class="note">{t(`daily-scoring.${comparison.setup.game}`)}</p>
    <div>
      {#each comparison.records as record, hand (hand)}
        {const ours = $derived(own.hands[hand]?.score ?? 0)}
        {const theirs = $derived(other.hands[hand]?.score ?? 0)}
        <details>
          <summary>
            <b>{t('daily-hand', { hand: hand + 1 })}</b>
            <span class={{ ahead: ours > theirs, behind: ours < theirs }} translate="no">
              {ours} – {theirs}
            </span>
            <Icon name="next" />
          </summary>
          <div class="stack">
            <Lines {comparison} {other} {hand} />
            {#await pack(record) then packed}<a
                class="button"
                href="#/record/{packed}/1/{comparison.seat}/only/{hand + 1}/then/{route.parts.join('/')}"
              >
                {t('sheet.review', { hand: hand + 1 })}
              </a>{/await}
          </div>
        </details>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    --gap: 0.5rem;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.25rem;
  }
  details {
    border-top: 1px solid var(--line);
  }
  details[open] {
    padding-bottom: 0.7rem;
  }
  details[open] summary :global(svg) {
    rotate: 90deg;
  }
  summary {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.75rem;
    outline-offset: -1px;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary b {
    flex: 1;
    color: var(--accent);
  }
  summary span {
    font-weight: 700;
    white-space: nowrap;
  }
  .ahead {
    color: var(--good);
  }
  .behind {
    color: var(--alert);
  }
</style>
