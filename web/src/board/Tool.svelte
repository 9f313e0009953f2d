<!-- An icon with its name under it, since an icon alone means little to a newcomer. -->
<script lang="ts">
  import Text from '../ui/words/Text.svelte';
  import Icon, { type IconName } from '../ui/Icon.svelte';

  interface Props {
    icon: IconName;
    label: string;
    onclick: () => void;
    disabled?: boolean;
    badge?: number;
  }
  let { icon, label, onclick, disabled = false, badge = 0 }: Props = $props();
</script>

<button class="button quiet" {disabled} {onclick}>
  <Icon name={icon} />
  <Text text={label} />
  {#if badge}<b translate="no">{badge}</b>{/if}
</button>

<style>
  button {
    --icon: 1.4rem;
    position: relative;
    flex-direction: column;
    gap: 0;
    padding: 0 0.3rem;
    font-size: 0.75rem;
    line-height: 1.05;
  }
  b {
    position: absolute;
    top: 0;
    right: 0;
    min-width: 1.1rem;
    border-radius: 1rem;
    background: #9c3a2a;
    color: #fff;
    line-height: 1.1rem;
  }
</style>
