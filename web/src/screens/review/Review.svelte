<!-- A hand to step through, with the review's word on each of one seat's choices. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { soloBackend } from '../../hosts';
  import Board from '../../board/Board.svelte';
  import Heading from '../../board/Heading.svelte';
  import { wide } from '../../board/layout';
  import Tool from '../../board/Tool.svelte';
  import { openTable, seating } from '../new-table/start';
  import { t } from '../../ui/words';
  import { announce } from '../../ui/announcer.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import {
    cardFigures,
    explanation,
    hindsightBest,
    hindsightFigures,
    hindsightText,
  } from '../../board/explanation';
  import { Judgement } from './judgement.svelte';
  import Sharing from './Sharing.svelte';
  import { stopsOf } from './stops';
  import { onwardFrom, type Subject } from './subject';
  import Summary from './Summary.svelte';

  let { subject }: { subject: Subject } = $props();

  const judgement = new Judgement();
  let place = $state(0);
  let allOpen = $state(false);
  let showing: 'summary' | 'sharing' | null = $state(wide.current ? null : 'summary');

  const { people, hand, number, seat, replay } = $derived(subject);
  const stops = $derived(stopsOf(subject));
  const stop = $derived(stops[place]);
  const title = $derived(
    seat === people.you
      ? t('review-of', { hand: number })
      : people.about('record-review', seat, { hand: number }),
  );
  const onward = $derived(
    place === stops.length - 1 ? { ...onwardFrom(subject), optional: true } : undefined,
  );

  onMount(() => {
    if (subject.openAt) show(subject.openAt);
    void judgement.start(subject);
    return () => judgement.stop();
  });

  const advice = $derived.by(() => {
    const { review } = judgement;
    const decision = review?.decisions.find(({ move }) => move === stop?.before);
    if (!review || !decision) return null;
    const { unit } = review;
    if (allOpen) {
      const words = (): string => hindsightText(unit, decision);
      return { words, move: hindsightBest(decision), figures: hindsightFigures(decision) };
    }
    const move = decision.mistake ? decision.best : decision.played;
    return { words: () => explanation(unit, decision, people), move, figures: cardFigures(unit, decision) };
  });

  function moveTo(wanted: number): void {
    place = Math.max(0, Math.min(stops.length - 1, wanted));
    if (stop?.beat.caption) announce(stop.beat.caption());
  }

  function show(move: number): void {
    showing = null;
    moveTo(stops.findIndex(({ before }) => before === move));
  }

  const retry = (move: number): Promise<void> =>
    openTable(soloBackend(), () => ({
      record: replay.practice_record,
      from: { hand, moves: move - 1 },
      seats: seating(replay.setup, seat),
      hints: true,
    }));

  function onkeydown({ key, altKey, metaKey, defaultPrevented }: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !altKey && !metaKey && !defaultPrevented && !document.querySelector('dialog'))
      moveTo(place + by);
  }
</script>

<svelte:head><title>{title} · Alkort</title></svelte:head>
<svelte:window {onkeydown} />

{#snippet summary()}
  <Summary {subject} {judgement} current={stop?.before} onshow={show} onretry={retry} />
{/snippet}

{#if stop}
  {const before = $derived(stop.before)}
  <Board
    {title}
    {people}
    beat={allOpen ? stop.beat : { ...stop.beat, open: undefined }}
    {advice}
    proceed={before ? { label: t('try-from-here'), run: () => retry(before), optional: true } : onward}
    lastTrick={false}
    roomy
  >
    {#snippet bar()}
      <Heading
        back={subject.back}
        title={allOpen ? t('hindsight') : t('saved.hand', { hand: number })}
        note="{place + 1} / {stops.length} · {people.label(seat)}"
      />
    {/snippet}
    {#snippet menu()}
      {#if !wide.current}<Tool icon="graph" label={t('summary')} onclick={() => (showing = 'summary')} />{/if}
      <Tool icon="menu" label={t('menu')} onclick={() => (showing = 'sharing')} />
    {/snippet}
    {#snippet tools()}
      <Tool icon="eye" label={t(allOpen ? 'own-cards' : 'all-cards')} onclick={() => (allOpen = !allOpen)} />
      <Tool icon="back" label={t('step-back')} onclick={() => moveTo(place - 1)} />
      <Tool icon="next" label={t('step-on')} onclick={() => moveTo(place + 1)} />
    {/snippet}
    {#snippet side()}
      <h2>{title}</h2>
      {@render summary()}
    {/snippet}
  </Board>
{/if}

{#if showing}
  <Dialog {title} onclose={() => (showing = null)}>
    {#if showing === 'summary'}{@render summary()}{:else}<Sharing {subject} />{/if}
    {#snippet actions()}
      {#if showing === 'summary'}
        <button class="button" onclick={() => (showing = 'sharing')}>{t('share')}</button>
      {/if}
      <button class="button primary" onclick={() => (showing = null)}>{t('step-through')}</button>
    {/snippet}
  </Dialog>
{/if}
