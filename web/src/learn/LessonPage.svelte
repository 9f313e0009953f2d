<script lang="ts">
  import { soloBackend } from '../backend';
  import { finished } from '../device/progress';
  import Loading from '../ui/Loading.svelte';
  import Courses from './Courses.svelte';
  import Lesson from './Lesson.svelte';

  /** With no `number`, a course goes on from its first unfinished lesson. */
  let { course: courseId, number }: { course: string; number: number } = $props();

  async function load() {
    const courses = await soloBackend().courses();
    const course = courses.find(({ id }) => id === courseId);
    const id =
      course?.lessons[number - 1] ??
      course?.lessons.find((each) => !finished('lessons').includes(each)) ??
      course?.lessons[0];
    if (!course || !id) return { courses };
    return { courses, lesson: { course, id, question: await soloBackend().lesson(id) } };
  }
</script>

<Loading until={load()}>
  {#snippet children({ courses, lesson })}
    {#if lesson}<Lesson {...lesson} />{:else}<Courses {courses} />{/if}
  {/snippet}
</Loading>
