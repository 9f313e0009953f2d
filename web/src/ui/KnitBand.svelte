<!-- A border from a sweater's cuff. -->
<script lang="ts">
  import { ROSE } from './cards/shapes';

  const id = $props.id();
</script>

<svg aria-hidden="true">
  <pattern {id} x="50%" width="40" height="26" patternUnits="userSpaceOnUse">
    <path d={ROSE} transform="translate(20 13) scale(.18)" />
    <path d="M0 9l4 4-4 4zM40 9l-4 4 4 4z" fill="#d9704f" />
  </pattern>
  <rect width="100%" height="26" fill="url(#{id})" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 26px;
    background: var(--cloth);
    fill: var(--wool);
  }
</style>
