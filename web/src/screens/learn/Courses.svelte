<script lang="ts">
  import type { Course } from '../../engine/types';
  import { canRunEngine } from '../../hosts/device/support';
  import { finished } from '../../store/progress';
  import { t } from '../../ui/words';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import { dueDrills } from '../progress/store';

  let { courses }: { courses: Course[] } = $props();
  const done = $derived(finished('lessons'));
</script>

<Page title={t('door-learn')}>
  <div class="row even">
    <a class="button" href="#/puzzles"><Icon name="puzzle" />{t('puzzles')}</a>
    {#if canRunEngine}
      {#await dueDrills() then { length: due }}
        <a class="button" href="#/practise">{due ? t('practise.due', { due }) : t('practise')}</a>
      {/await}
    {/if}
  </div>
  <p>{t('lessons.note')}</p>
  {#each courses as { id: course, lessons } (course)}
    {const count = $derived(lessons.filter((id) => done.includes(id)).length)}
    <section class="panel stack">
      <h2>{t(`course-${course}`)}</h2>
      <ol class="plain">
        {#each lessons as id, index (id)}
          <li>
            <a href="#/learn/{course}/{index + 1}">
              {#if done.includes(id)}
                <span class="step done" role="img" aria-label={t('done')}><Icon name="check" /></span>
              {:else}
                <span class="step">{index + 1}</span>
              {/if}
              {t(`lesson-${id}.title`)}
            </a>
          </li>
        {/each}
      </ol>
      <a class="button primary" href="#/learn/{course}">
        {t(count === lessons.length ? 'lessons.again' : count ? 'continue' : 'lessons.start')}
      </a>
    </section>
  {/each}
</Page>

<style>
  h2 {
    font-size: 1.25rem;
  }
  li a {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.3rem;
    color: inherit;
    text-decoration: none;
  }
  .step {
    --icon: 1rem;
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
    font-size: 0.9rem;
  }
  .done {
    border: 0;
    background: var(--good);
    color: var(--panel);
  }
</style>
