<!-- One hand as the viewer and another played it, trick beside trick. -->
<script lang="ts">
  import type { TrickScene } from '../../engine/types';
  import { People } from '../../board/people';
  import Chip from '../../ui/cards/Chip.svelte';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Column, Comparison } from '../../engine/types';
  import { columnName, outcomeText, standingText } from './words';

  /** `hand` counts from 0. */
  let { comparison, other, hand }: { comparison: Comparison; other: Column; hand: number } = $props();

  const people = $derived(People.againstBots(comparison.setup, comparison.seat));
  const own = $derived(comparison.columns[0]?.hands[hand]);
  const theirs = $derived(other.hands[hand]);
  const name = $derived(columnName(other));

  const partingText = $derived.by(() => {
    if (!theirs?.parting) return t('daily-lines.same');
    const { trick, seat, viewers: own, card } = theirs.parting;
    if (seat !== comparison.seat) return t('daily-lines.bot-parts', { trick });
    return t('daily-lines.part', { trick, own, card, name });
  });
</script>

{#snippet cards(trick: TrickScene | undefined)}
  <td>
    {#each trick?.plays ?? [] as { seat, card } (seat)}
      <span class={{ own: seat === comparison.seat }}>
        <span class="unseen">{people.label(seat)}</span><Chip {card} />
      </span>
    {/each}
    {#if trick && people.sides[0]?.includes(trick.winner)}
      <Icon name="check" /><span class="unseen">{t('daily-lines.taken')}</span>
    {/if}
  </td>
{/snippet}

{#if own && theirs}
  <p><b><Text text={standingText(own.score, theirs.score, name)} /></b> <Text text={partingText} /></p>
  <table>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{t('daily-lines.trick')}</span></th>
        <th scope="col">{t('you')}<span class="note"><Text text={outcomeText(own)} /></span></th>
        <th scope="col">
          <bdi class="clip"><Text text={name} /></bdi>
          <span class="note"><Text text={outcomeText(theirs)} /></span>
        </th>
      </tr>
    </thead>
    <tbody>
      {#each own.tricks as trick, index (index)}
        <tr class={{ parting: index + 1 === theirs.parting?.trick }}>
          <th scope="row" translate="no">{index + 1}</th>
          {@render cards(trick)}
          {@render cards(theirs.tricks[index])}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="note">{t('daily-lines.key')}</p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: left;
    overflow-wrap: anywhere;
  }
  thead th {
    vertical-align: top;
  }
  thead th:first-child {
    width: min(1.6em, 6vw);
  }
  thead .note,
  bdi {
    display: block;
  }
  thead .note {
    font-weight: 400;
  }
  tbody {
    --icon: 0.9em;
    font-size: min(1em, 0.2em + 2.7vw);
  }
  tbody th {
    color: var(--muted);
    white-space: nowrap;
    font-weight: 400;
  }
  td {
    padding: 0.25em 0;
    color: var(--good);
    word-spacing: -0.2em;
  }
  td > span {
    display: inline-block;
    border-bottom: 3px solid transparent;
  }
  td > .own {
    border-bottom-color: var(--accent);
  }
  .parting {
    border-top: 2px dashed var(--alert);
    background: var(--ground);
  }
</style>
