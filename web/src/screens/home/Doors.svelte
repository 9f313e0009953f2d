<!-- The three ways on from the first screen. -->
<script lang="ts">
  import { isEngineAtHand } from '../../hosts/device/files';
  import { items } from '../../store/items';
  import { today } from '../../ui/days';
  import Icon, { type IconName } from '../../ui/Icon.svelte';
  import { t, type Words } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';

  let standing: Words | null = $state(null);

  /** It takes the engine, which the first screen never waits for and never downloads. */
  async function standingOn(day: number): Promise<Words | null> {
    const hasBegun = items('deal_sets').length || items('puzzles').length;
    if (!hasBegun || !(await isEngineAtHand())) return null;
    return (await import('../daily/standing')).standingOn(day);
  }

  $effect(() => {
    standingOn(today()).then(
      (words) => (standing = words),
      () => (standing = null),
    );
  });
</script>

{#snippet door(page: string, icon: IconName, note = t(`door-${page}.note`))}
  <a class="button" href="#/{page}">
    <Icon name={icon} />
    <span><b>{t(`door-${page}`)}</b> <span class="note"><Text text={note} /></span></span>
  </a>
{/snippet}

<nav aria-label={t('get-better')}>
  {@render door('today', 'calendar', standing?.())}
  {@render door('learn', 'school')}
  {@render door('progress', 'graph')}
</nav>

<style>
  nav {
    --icon: 1.7rem;
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr));
    gap: 0.5rem;
  }
  .button {
    justify-content: start;
    gap: 0.8rem;
    padding-block: 0.55rem;
    border-color: var(--line);
  }
  .note {
    display: block;
    font-weight: 400;
  }
</style>
