<!-- The way into a record: how the match went, and whose play to review. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import { houseRulesText } from '../rules/house-rules';
  import Sheet from '../table/Sheet.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Page from '../../ui/Page.svelte';
  import type { Subject } from './subject';

  let { subject }: { subject: Subject } = $props();

  const { people, replay, path } = $derived(subject);
  const { ending, setup, sheet } = $derived(replay);
  let seat = $state(untrack(() => subject.seat));
  const linkTo = (hand: number): string => `#/${path}/${hand}/${seat}`;
  const headline = $derived.by(() => {
    if (subject.isEveningRound) return t('evening-table.review');
    return ending.winners ? people.aboutAll('match-won', ending.winners) : t('record-unfinished');
  });
</script>

<Page title={t(`game-${setup.game}`)}>
  <p>
    <b>{headline}</b>
    <br /><span class="note">{houseRulesText(people.setup)}</span>
  </p>
  <Choice
    legend={t('record-whose')}
    values={setup.seats}
    value={seat}
    label={(each) => people.label(each)}
    onchange={(each) => (seat = each)}
  />
  <a class="button primary" href={linkTo(1)}><Text text={people.about('record-start', seat)} /></a>
  {#if sheet.length}
    <section class="panel stack">
      <h2>{t('sheet')}</h2>
      <Sheet {people} scene={ending} rows={sheet} {linkTo} />
      {#if replay.hands > sheet.length}
        <a href={linkTo(replay.hands)}>{t('sheet.review', { hand: replay.hands })}</a>
      {/if}
    </section>
  {/if}
</Page>

<style>
  p,
  a {
    overflow-wrap: anywhere;
  }
  h2,
  b {
    font-size: 1.25rem;
  }
</style>
