<!-- The rule set, house rules and bots for a new table. They are remembered for the next one. -->
<script lang="ts">
  import { FAMILIES, type Family } from '../api/catalogue';
  import { soloBackend } from '../backend';
  import type { Catalogue } from '../api/types';
  import { change, settings } from '../device/settings.svelte';
  import { t } from '../i18n';
  import { chooseRuleSet } from '../rules/house-rules';
  import HouseRules from '../rules/HouseRules.svelte';
  import Awaited from '../ui/Awaited.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NameField from '../ui/NameField.svelte';
  import { startTable } from './start';

  let { family, against, onclose }: { family: Family; against: 'bots' | 'friends'; onclose: () => void } =
    $props();

  const id = $props.id();
  const chosen = $derived(settings.rules[family]);

  function start(event: SubmitEvent): void {
    event.preventDefault();
    void startTable(chosen, against);
  }
</script>

{#snippet options(catalogue: Catalogue)}
  <Choice
    legend={t('rule-set')}
    values={FAMILIES[family]}
    value={chosen.game}
    label={(game) => t(`game-${game}.short`)}
    onchange={chooseRuleSet}
    note={t(`game-${chosen.game}.about`)}
  />
  <Choice
    legend={t('level')}
    values={catalogue.levels.filter((level) => level !== 'random')}
    value={settings.level}
    label={(level) => t(`level-${level}`)}
    onchange={(level) => change({ level })}
  />
  <HouseRules {catalogue} {chosen} />
{/snippet}

<Dialog title={against === 'friends' ? t('play.friends') : t('options')} {onclose}>
  <form {id} class="stack" onsubmit={start}>
    {#if against === 'friends'}<NameField />{/if}
    <Awaited load={() => soloBackend().catalogue()}>
      {#snippet children(known)}
        {#if against === 'friends'}
          <!-- A browser can point out a wrong number only where it shows. -->
          <details oninvalidcapture={({ currentTarget }) => (currentTarget.open = true)}>
            <summary>{t('options')}</summary>
            <div class="stack">{@render options(known)}</div>
          </details>
        {:else}
          {@render options(known)}
        {/if}
      {/snippet}
    </Awaited>
  </form>
  {#snippet actions()}
    <button class="button primary" form={id}>
      {t(against === 'friends' ? 'play.create' : `play.${family}`)}
    </button>
  {/snippet}
</Dialog>
