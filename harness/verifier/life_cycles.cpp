#include "verifier/life_cycles.hpp"

#include "agent/show.hpp"
#include "observer/observer.hpp"
#include "verifier/program_code.hpp"

namespace cts {
namespace {

/// Kept in the tag of the thread or the class, so that it goes when the object does.
enum class Stage : std::uint8_t { unseen, loaded, prepared, initial, early, started, ended };

Stage stage_of(jobject object) { return static_cast<Stage>(observer().GetTag(object)); }

void set_stage(jobject object, Stage stage) {
  observer().SetTag(object, static_cast<jlong>(stage));
}

}  // namespace

void adopt_early_objects(jthread initial_thread) {
  for (jthread thread : observer().GetAllThreads()) {
    set_stage(thread, same(thread, initial_thread) ? Stage::initial : Stage::early);
  }
  for (jclass klass : early_classes()) {
    set_stage(klass, is_prepared(klass) ? Stage::prepared : Stage::loaded);
    if (is_prepared(klass)) {
      adopt_class(klass);
    }
  }
}

bool was_running_early(jthread thread) { return stage_of(thread) == Stage::early; }

void check_class_load(jclass klass) {
  // A class may be announced again for each loader that initiates its loading.
  if (stage_of(klass) == Stage::unseen) {
    set_stage(klass, Stage::loaded);
  }
}

void check_class_prepare(jclass klass, Witness& witness) {
  const Stage stage = stage_of(klass);
  if (stage != Stage::loaded) {
    witness.report(rules::class_order, stage == Stage::prepared ? "the class was prepared before"
                                                                : "the class has had no ClassLoad");
  }
  if (stage != Stage::prepared) {
    set_stage(klass, Stage::prepared);
    adopt_class(klass);
  }
}

void check_thread_start(jthread thread, Witness& witness) {
  const Stage stage = stage_of(thread);
  if (stage == Stage::started || stage == Stage::ended) {
    witness.report(rules::thread_order, "the thread has started before");
  } else if (stage != Stage::early) {
    set_stage(thread, Stage::started);
  }
}

void check_thread_has_started(jthread thread, Witness& witness) {
  const Stage stage = stage_of(thread);
  if (stage == Stage::unseen || stage == Stage::ended) {
    witness.report(rules::thread_order, stage == Stage::unseen
                                            ? "the thread has had no start event"
                                            : "the thread has had its end event");
    set_stage(thread, Stage::started);
  }
}

void check_thread_end(jthread thread, Witness& witness) {
  if (stage_of(thread) == Stage::ended) {
    witness.report(rules::thread_order, "the thread has ended before");
  }
  set_stage(thread, Stage::ended);
}

void check_all_thread_ends() {
  for (const auto& [thread, tag] :
       observer().GetObjectsWithTags({static_cast<jlong>(Stage::started)})) {
    if ((observer().GetThreadState(thread) & JVMTI_THREAD_STATE_TERMINATED) != 0 &&
        stage_of(thread) == Stage::started) {
      Witness(show(thread)).report(rules::thread_order, "it terminated without an end event");
    }
  }
}

}  // namespace cts
