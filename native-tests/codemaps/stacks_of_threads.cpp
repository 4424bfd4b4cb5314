#include "stack_roots.hpp"

/// Serves Agent.call("walk", threads...), and tags all but the last of them.
static void say_stack_roots(Test& test, Walk (*walk)()) {
  serve_tokens(test);
  test.at("walk", [walk](Call& call) {
    const std::vector<jthread>& threads = call.objects();
    // The high bits show a tag that is cut to 32.
    constexpr jlong step = -(jlong{1} << 40);
    for (std::size_t index = 0; index + 1 < threads.size(); ++index) {
      jvmti().SetTag(threads[index], step * static_cast<jlong>(index + 1));
    }
    std::vector<std::string> lines;
    for (const StackRoot& root : walk().roots) {
      if (is_variable(root)) {
        jthread thread =
            root.thread_tag == 0 ? threads.back() : threads.at(root.thread_tag / step - 1);
        lines.push_back(words(thread, bookkeeping().GetMethodName(root.method).name, "slot",
                              root.slot, "has", token_name(root.tag), discrepancies(root, thread)));
      }
    }
    std::ranges::sort(lines);
    std::ranges::for_each(lines, say_line);
  });
}

CTS_TEST(stacks_of_threads,
         "FollowReferences reports an object once for each thread, frame and slot that holds it",
         spec("FollowReferences"), spec("jvmtiHeapReferenceInfoStackLocal"), also_virtual()) {
  say_stack_roots(test, follow_references<Reach::whole_heap>);
}

CTS_TEST(stack_reference_callback,
         "IterateOverReachableObjects reports an object for each thread, frame and slot that holds "
         "it",
         spec("IterateOverReachableObjects"), spec("jvmtiStackReferenceCallback"),
         program("StacksOfThreads"), expected("stacks_of_threads")) {
  say_stack_roots(test, iterate_over_reachable_objects);
}

CTS_TEST(inlined_frames, "A reference in an inlined frame is reported at that frame's own depth",
         spec("jvmtiHeapReferenceInfoStackLocal.depth")) {
  say_stack_roots(test, follow_references<Reach::roots>);
  test.cold_and_warm();
}
