<script lang="ts">
  import { FAMILIES, familyOf, setupOf } from '../api/catalogue';
  import { startTable } from '../home/start';
  import { t } from '../i18n';
  import Awaited from '../ui/Awaited.svelte';
  import Page from '../ui/Page.svelte';
  import RulesText from './RulesText.svelte';

  let { game: asked }: { game: string } = $props();

  const GAMES = Object.values(FAMILIES).flat();
  const game = $derived(GAMES.find((each) => each === asked) ?? 'alkort');
</script>

<Page title={t(`game-${game}`)}>
  <Awaited load={() => setupOf(game)}>
    {#snippet children(setup)}
      <RulesText {setup} level={2} />
      <button class="button primary" onclick={() => startTable(setup, 'bots')}>
        {t(`play.${familyOf(game)}`)}
      </button>
    {/snippet}
  </Awaited>
  <nav class="row" aria-label={t('rules')}>
    {#each GAMES.filter((other) => other !== game) as other (other)}
      <a class="button" href="#/rules/{other}">{t(`game-${other}`)}</a>
    {/each}
  </nav>
</Page>
