<!-- The player's own mistakes: a choice of habit, and then a sitting of about ten positions. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DrillQuestion } from '../../engine/types';
  import { hasCode } from '../../engine/error';
  import { callEngine } from '../../hosts/device/engine';
  import { dayOf, today } from '../../ui/days';
  import { shortDate, t } from '../../ui/words';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import Drill from './Drill.svelte';
  import { isDue, type OpenDrill, openDrills } from './store';

  /** `all` for any habit. With none, the player chooses if there is a choice. */
  let { habit }: { habit: string } = $props();

  const SITTING = 10;
  /** So that no two or three are left for a sitting of their own. */
  const LONGEST_SITTING = 12;
  const MS_A_MINUTE = 60_000;

  let sitting: { drill: OpenDrill; question: DrillQuestion }[] = $state.raw([]);
  /** Whether each answer of the sitting was right. */
  let answers: boolean[] = $state([]);
  let open = $state.raw(untrack(begin));

  const isWanted = (drill: OpenDrill): boolean => ['', 'all', drill.habit].includes(habit);

  function byHabit(drills: OpenDrill[]): [string, number][] {
    const habits = drills.flatMap(({ habit }) => habit ?? []);
    const counted = [...new Set(habits)].map((each): [string, number] => [
      each,
      habits.filter((it) => it === each).length,
    ]);
    return counted.sort(([, one], [, other]) => other - one);
  }

  async function begin(): Promise<OpenDrill[]> {
    const drills = await openDrills();
    const due = drills.filter(isDue).filter(isWanted);
    const chosen = habit || byHabit(due).length < 2 ? due : [];
    const positions = [];
    for (const drill of chosen) {
      if (positions.length === SITTING && chosen.length > LONGEST_SITTING) break;
      try {
        positions.push({
          drill,
          question: await callEngine('drill', { hand: drill.hand, number: drill.number }),
        });
      } catch (error) {
        // A damaged position must not block the others.
        if (hasCode(error, 'not-downloaded', 'no-webassembly', 'engine-stopped')) throw error;
      }
    }
    [sitting, answers] = [positions, []];
    return drills;
  }

  function next(wasRight: boolean): void {
    answers.push(wasRight);
    if (answers.length === sitting.length) open = openDrills();
  }

  function waitText({ streak, due }: OpenDrill): string {
    if (!streak) return t('practise.minutes', { minutes: Math.ceil((due - Date.now()) / MS_A_MINUTE) });
    const date = new Date(due);
    return dayOf(date) === today() + 1
      ? t('practise.tomorrow')
      : t('practise.later', { date: shortDate(date) });
  }
</script>

<Loading until={open}>
  {#snippet children(drills)}
    {const position = $derived(sitting[answers.length])}
    {const due = $derived(drills.filter(isDue).filter(isWanted))}
    {const waiting = $derived(drills.filter(isWanted).find((drill) => !isDue(drill)))}
    {#if position}
      {#key position}
        <Drill {...position} number={answers.length + 1} count={sitting.length} onnext={next} />
      {/key}
    {:else}
      <Page title={t('practise')} back={{ href: '#/learn', label: t('door-learn') }}>
        {#if answers.length}
          <p>
            <b>{t('practise.score', { right: answers.filter(Boolean).length, count: answers.length })}</b>
          </p>
        {/if}
        {#if !due.length}
          <p>{t('practise.done')} {waiting ? waitText(waiting) : ''}</p>
          <a class="button primary" href="#/progress">{t('progress')}</a>
        {:else if habit}
          <button class="button primary" onclick={() => (open = begin())}>
            {t('practise.more', { due: due.length })}
          </button>
          <a class="button" href="#/practise">{t('practise.choose')}</a>
        {:else}
          <a class="button primary" href="#/practise/all">{t('practise.any', { due: due.length })}</a>
          {#each byHabit(due) as [each, count] (each)}
            <a class="button" href="#/practise/{each}">{t(`habit-${each}`)} ({count})</a>
          {/each}
        {/if}
      </Page>
    {/if}
  {/snippet}
</Loading>
