<!-- The five hands against one other player at a time. Each opens to show both lines. -->
<script lang="ts">
  import { t } from '../i18n';
  import Text from '../i18n/Text.svelte';
  import { pack } from '../review/packing';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Comparison } from './calls';
  import Lines from './Lines.svelte';
  import { columnName, standingText } from './words';

  let { comparison }: { comparison: Comparison } = $props();

  const [own, ...others] = $derived(comparison.columns);
  /** The friend whose link came last, if there is one. */
  let chosen = $derived(others.length - 1);
  const other = $derived(others[chosen] ?? others[0]);
  const name = $derived(columnName(other));
</script>

{#if others.length > 1}
  <div class="others">
    <Choice
      legend={t('daily-result.compare')}
      values={Object.keys(others)}
      value={String(chosen)}
      label={(index) => columnName(others[Number(index)] ?? other)}
      onchange={(index) => (chosen = Number(index))}
    />
  </div>
{/if}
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
          <a class="button" href="#/record/{pack(record)}/1/{comparison.seat}">
            {t('sheet.review', { hand: hand + 1 })}
          </a>
        </div>
      </details>
    {/each}
  </div>
</section>

<style>
  section,
  .others {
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
