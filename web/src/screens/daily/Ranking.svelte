<!-- Everyone who has played the same deals, the best first. Each can be chosen for a closer comparison. -->
<script lang="ts">
  import type { Column, Comparison } from '../../engine/types';
  import { attempt } from '../../ui/attempt.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../ui/words';
  import { columnName } from './words';

  interface Props {
    comparison: Comparison;
    /** A place among the columns. */
    chosen: number;
    onremove?: ((friend: Column) => Promise<unknown>) | undefined;
  }
  let { comparison, chosen = $bindable(), onremove }: Props = $props();

  const group = $props.id();
  const rows = $derived(
    [...comparison.columns.entries()].sort(([, one], [, other]) => one.place - other.place),
  );
  let removing: Column | null = $state.raw(null);
</script>

<div class="panel">
  <table>
    <caption class="unseen">{t('daily-ranking')}</caption>
    <thead>
      <tr class="note">
        <th scope="col"><span class="unseen">{t('daily-ranking.place')}</span></th>
        <th scope="col" class="who">{t('daily-result.compare')}</th>
        <th scope="col" colspan="2">{t('daily-ranking.points')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as [index, column] (index)}
        {const name = $derived(columnName(column))}
        <tr class={{ own: index === 0 }}>
          <td translate="no">{column.place}.</td>
          <th scope="row" class="who">
            {#if index === 0}
              {t('you')}
            {:else}
              <label>
                <input
                  type="radio"
                  name={group}
                  checked={index === chosen}
                  onchange={() => (chosen = index)}
                />
                <bdi>{name}</bdi>
              </label>
            {/if}
          </th>
          <td translate="no">{column.total}</td>
          <td>
            {#if onremove && column.links.length}
              <button
                class="button quiet"
                aria-label={t('daily-ranking.remove', { name })}
                onclick={() => (removing = column)}
              >
                <Icon name="bin" />
              </button>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

{#if removing && onremove}
  {const friend = $derived(removing)}
  <Confirmation
    title={t('daily-ranking.remove', { name: columnName(friend) })}
    warning={t('daily-ranking.remove-note')}
    action={t('forget.confirm')}
    onconfirm={() => attempt(() => onremove(friend))}
    onclose={() => (removing = null)}
  />
{/if}

<style>
  .panel {
    padding: 0.4rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tbody tr {
    height: 2.9rem;
    border-top: 1px solid var(--line);
  }
  th,
  td {
    padding: 0 0.3rem;
    text-align: start;
  }
  .who {
    width: 100%;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .own > * {
    font-weight: 700;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.75rem;
  }
  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
  }
  .quiet {
    color: var(--muted);
  }
</style>
