<!-- The state of the match at a glance. -->
<script lang="ts">
  import type { Scene } from '../../engine/types';
  import { countOf, type People, type Side, sumOf } from '../../board/people';
  import Tricks from '../../board/Tricks.svelte';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';

  let { people, scene, onclick }: { people: People; scene: Scene; onclick: () => void } = $props();
  const { target, rounds } = $derived(people.setup.rules);
  const { hands } = $derived(people.setup);
  const points = (side: Side): number => countOf(scene.totals, side[0] ?? 'N');
</script>

<button {onclick} title={t('sheet')}>
  {#if scene.round && hands}
    <b class="clip">{t('hand-of', { hand: scene.hand_number, hands })}</b>
    <span class="note clip">{t('tricks', { tricks: points(people.sides[0] ?? []) })}</span>
  {:else if scene.round && rounds}
    {const { number: round, hand, extra } = $derived(scene.round)}
    <b class="clip"><Text text={t(extra ? 'round.extra' : 'round', { round, rounds })} /></b>
    <span class="note clip"><Text text={t('round.hand', { hand })} /></span>
  {:else}
    {const [ours = [], theirs = []] = $derived(people.sides)}
    <span class="tricks">
      <bdi class="clip"><Text text={people.sideLabel(ours)} /></bdi>
      <Tricks tricks={sumOf(scene.tricks, ours)} /><Tricks tricks={sumOf(scene.tricks, theirs)} />
      <bdi class="clip"><Text text={people.sideLabel(theirs)} /></bdi>
    </span>
    <span class="note clip">
      {const score = $derived({ ours: points(ours), theirs: points(theirs) })}
      <Text
        text={hands
          ? t('score.of-hands', { ...score, hand: scene.hand_number, hands })
          : t('score', { ...score, target: target ?? 0 })}
      />
    </span>
  {/if}
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, auto);
    align-content: center;
    justify-items: center;
    min-width: 0;
    min-height: 2.75rem;
    padding: 0.15rem 0.6rem 0.05rem;
    border: 1px solid var(--line);
    border-radius: 0.75rem;
    background: var(--panel);
    line-height: 1.2;
  }
  button > * {
    max-width: 100%;
  }
  .tricks {
    display: flex;
    --tricks-height: 1.45em;
    align-items: center;
    gap: 0.3rem;
    font-size: 1rem;
  }
  .note {
    font-size: 0.8rem;
  }
</style>
