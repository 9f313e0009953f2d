<script lang="ts">
  import { familyOf, GAMES } from '../../engine/games';
  import { startTable } from '../new-table/start';
  import { t } from '../../ui/words';
  import Page from '../../ui/Page.svelte';
  import { chosenRules } from './house-rules';
  import RulesText from './RulesText.svelte';

  let { game: asked }: { game: string } = $props();

  const game = $derived(GAMES.find((each) => each === asked) ?? 'alkort');
  const rules = $derived(chosenRules(game));
</script>

<Page title={t(`game-${game}`)}>
  {#key JSON.stringify(rules)}
    <RulesText {rules} level={2}>
      <button class="button primary" onclick={() => startTable(rules, 'bots')}>
        {t(`play.${familyOf(game)}`)}
      </button>
      <a href="#/cards/ready/{game}">{t('real-cards')}</a>
    </RulesText>
  {/key}
  <nav class="row" aria-label={t('rules')}>
    {#each GAMES.filter((other) => other !== game) as other (other)}
      <a class="button" href="#/rules/{other}">{t(`game-${other}`)}</a>
    {/each}
  </nav>
</Page>
