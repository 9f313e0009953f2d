<!-- For someone who has just been handed the device: all that he may have missed. -->
<script lang="ts">
  import type { Event, Scene } from '../../engine/types';
  import type { People } from '../../board/people';
  import Fan from '../../ui/cards/Fan.svelte';
  import Text from '../../ui/words/Text.svelte';
  import { eventText } from './turn-events';

  let { events, people, scene }: { events: Event[]; people: People; scene: Scene } = $props();
</script>

<ol class="plain stack">
  {#each events as event, index (index)}
    {const text = $derived(eventText(event, people, scene))}
    {#if text}
      <li>
        <Text {text} />
        {#if event.type === 'exchange'}<Fan cards={event.cards} setup={people.setup} />{/if}
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    --gap: 0.4rem;
  }
</style>
