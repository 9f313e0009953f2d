<!-- One hand of a set, with no hints and nothing to take back. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Move, Scene } from '../api/types';
  import { beatsOf, restingBeat } from '../board/beats';
  import Board from '../board/Board.svelte';
  import Heading from '../board/Heading.svelte';
  import { playAfterPause, selfPlayingCard } from '../board/last-card';
  import { People } from '../board/people';
  import { Stage } from '../board/stage.svelte';
  import { t } from '../i18n';
  import { attempt } from '../ui/attempt.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SettingsButton from '../ui/SettingsButton.svelte';
  import { type Comparison, HANDS, type Turn } from './calls';
  import Lines from './Lines.svelte';
  import { advance, compare } from './sets';
  import { setTitle } from './words';

  interface Props {
    id: string;
    start: Turn;
    /** The hands before this one. */
    earlier: Comparison;
    /** Asks for the set as it now stands, once this hand is over or another tab has moved. */
    onleave: () => void;
  }
  let { id, start, earlier, onleave }: Props = $props();

  const stage = new Stage();
  let turn = $state.raw(untrack(() => start));
  let isSending = $state(false);
  /** If the last card fails to play itself, it is left to the player. */
  let hasTriedLastCard = $state(false);
  let outcome: Comparison | null = $state.raw(null);

  const people = $derived(People.againstBots(start.setup, earlier.seat));
  const title = $derived(t('daily-hand', { hand: start.hand }));

  function show({ frames }: Turn, before: Scene | null): void {
    stage.add(
      frames.flatMap((frame, index) =>
        frame.dealt || frame.by
          ? beatsOf(frame, frames[index - 1]?.scene ?? before, () => people)
          : restingBeat(frame.scene),
      ),
    );
  }

  onMount(() => {
    show(start, null);
    return () => stage.stop();
  });

  async function play(choice: Move): Promise<void> {
    isSending = true;
    await attempt(async (left) => {
      const next = await advance(id, { shows: turn.saved.play, choice });
      if (left.aborted) return;
      if (next?.frames[0]?.by !== earlier.seat) return onleave();
      if (next.frames.at(-1)?.ended) outcome = await compare(id);
      show(next, turn.frames.at(-1)?.scene ?? null);
      turn = next;
    });
    isSending = false;
  }

  const lastCard = $derived(
    stage.settled && !hasTriedLastCard ? selfPlayingCard(turn.frames.at(-1)?.scene) : null,
  );
  const mayMove = $derived(stage.settled && !isSending && !lastCard);

  function playLastCard(card: Move): void {
    hasTriedLastCard = true;
    void play(card);
  }

  $effect(() => {
    const card = lastCard;
    if (!card || isSending) return;
    return playAfterPause(() => playLastCard(card));
  });
</script>

<svelte:head><title>{title} · Alkort</title></svelte:head>

{#if stage.beat}
  <Board {title} {people} beat={stage.beat} proceed={stage.dismissal} onmove={mayMove ? play : undefined}>
    {#snippet bar()}<Heading
        back="#/daily"
        {title}
        note={setTitle(start.setup.game, earlier.day)}
      />{/snippet}
    {#snippet menu()}<SettingsButton />{/snippet}
  </Board>
{/if}

{#if outcome && stage.beat?.ended}
  <Dialog {title} onclose={onleave}>
    <Lines comparison={outcome} other={outcome.columns[1]} hand={start.hand - 1} />
    {#snippet actions()}
      <button class="button primary" data-first onclick={onleave}>
        {t(start.hand < HANDS ? 'next.hand' : 'next.result')}
      </button>
    {/snippet}
  </Dialog>
{/if}
