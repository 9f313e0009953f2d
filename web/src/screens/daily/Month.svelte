<!-- A month of days to choose from. They are radio buttons, so one tab stop and the arrow keys serve them all. -->
<script lang="ts">
  import { shortDate, t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { DealsEntry } from '../../engine/types';
  import { setsFinishedOn } from './standing';
  import { dateOf, type Day, dayAt } from '../../ui/days';

  let { sets, today, chosen = $bindable() }: { sets: DealsEntry[]; today: Day; chosen: Day } = $props();
  const name = $props.id();

  const [year, month] = $derived([dateOf(chosen).getFullYear(), dateOf(chosen).getMonth()]);
  const first = $derived(dayAt(year, month, 1));
  const next = $derived(dayAt(year, month + 1, 1));
  const title = $derived(t('daily-month', { month: month + 1, year: String(year) }));
  /** Weeks begin on Monday. */
  const firstColumn = $derived(dateOf(first).getDay() || 7);
</script>

<div class="head">
  <button class="button quiet" aria-label={t('daily.earlier')} onclick={() => (chosen = first - 1)}>
    <Icon name="back" />
  </button>
  <b><Text text={title} /></b>
  <button
    class="button quiet"
    aria-label={t('daily.later')}
    disabled={next > today}
    onclick={() => (chosen = Math.min(dayAt(year, month + 2, 0), today))}
  >
    <Icon name="next" />
  </button>
</div>
<div class="days" role="radiogroup" aria-label={title} translate="no">
  {#each t('daily.weekdays').split(' ') as weekday, index (index)}
    <span class="note" aria-hidden="true">{weekday}</span>
  {/each}
  {#each Array.from({ length: next - first }, (_, index) => first + index) as day (day)}
    {const finished = $derived(setsFinishedOn(day, sets))}
    <label class={{ today: day === today }} style:grid-column={day === first ? firstColumn : null}>
      <input
        type="radio"
        {name}
        aria-label={t('daily-day', { date: shortDate(dateOf(day)), finished })}
        disabled={day > today}
        checked={day === chosen}
        onchange={() => (chosen = day)}
      />
      <span aria-hidden="true">{day - first + 1}<small>{'●'.repeat(finished)}</small></span>
    </label>
  {/each}
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: -0.7rem;
    font-size: min(1em, 6vw);
    text-align: center;
  }
  .head .button {
    min-width: min(2.75rem, 15vw);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;
    font-size: min(1em, 6vw);
    text-align: center;
  }
  .note {
    font-size: 0.85em;
  }
  label {
    position: relative;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 0.6rem;
    appearance: none;
    cursor: pointer;
  }
  input + span {
    display: block;
    padding-top: 0.3em;
    border: 1px solid transparent;
    border-radius: 0.6rem;
    line-height: 1.2;
  }
  .today span {
    border-color: var(--edge);
    font-weight: 700;
  }
  input:checked + span {
    background: var(--accent);
    color: var(--on-accent);
  }
  input:disabled {
    cursor: default;
  }
  input:disabled + span {
    opacity: 0.4;
  }
  small {
    display: block;
    height: 1.6em;
    font-size: 0.55em;
  }
  @media (forced-colors: active) {
    input:checked {
      border: 3px solid;
    }
  }
</style>
