#include "testing/cts.hpp"

namespace {

/// An environment that is disposed of at the hand-over "dispose", and one that is kept.
std::array<Environment*, 2> disposed_and_kept(Test& test, const CapabilitySet& capabilities) {
  const std::array both{&Environment::create("disposed"), &Environment::create("kept")};
  for (const Environment* env : both) {
    env->require(capabilities);
  }
  test.at("dispose", [env = both.front()] {
    env->dispose();
    say("disposed of");
  });
  return both;
}

}  // namespace

CTS_TEST(disposal_ends_events, "An environment's events end with it, and those of another go on",
         spec("DisposeEnvironment"), also_virtual(), program("Disposing")) {
  for (Environment* env : disposed_and_kept(test, {})) {
    env->print(Event::ClassLoad);
    env->print(Event::ClassPrepare);
    env->handle<VMDeath>([env](const VMDeath& event) {
      const Section section("death");
      say(env->label() + ':', event);
    });
    env->enable(Event::VMDeath);
    test.before([env] {
      env->enable(Event::ClassLoad);
      env->enable(Event::ClassPrepare, env->GetCurrentThread());
    });
  }
}

CTS_TEST(disposal_clears_breakpoints, "An environment's breakpoints and watches end with it",
         spec("DisposeEnvironment"), spec("environments"), recommended()) {
  static const CapabilitySet capabilities{Capability::generate_breakpoint_events,
                                          Capability::generate_field_access_events,
                                          Capability::generate_field_modification_events};
  static const auto listen = [](Environment& env) {
    env.require(capabilities);
    for (const Event event : {Event::Breakpoint, Event::FieldAccess, Event::FieldModification}) {
      env.print(event);
      env.enable(event);
    }
  };
  listen(jvmti());
  test.set_up([] {
    jvmti().SetBreakpoint(find_method("DisposalClearsBreakpoints.bump"), 0);
    jvmti().SetFieldAccessWatch(find_field("DisposalClearsBreakpoints.count"));
    jvmti().SetFieldModificationWatch(find_field("DisposalClearsBreakpoints.count"));
  });
  test.at("dispose", [] {
    jvmti().dispose();
    say("disposed of");
  });
  test.at("replace", [] {
    listen(Environment::create("successor"));
    say("a successor listens");
  });
}

CTS_TEST(disposal_keeps_tags, "Disposal leaves another's tags, and a new environment has none",
         spec("DisposeEnvironment"), spec("Heap"), program("Idle")) {
  static const auto both = disposed_and_kept(test, Capability::tag_objects);
  test.set_up([] {
    jobject object = new_string("tagged");
    both.front()->SetTag(object, 1);
    both.back()->SetTag(object, 2);
    both.front()->dispose();
    both.back()->ForceGarbageCollection();
    say("kept", both.back()->GetTag(object));
    const Environment& fresh = Environment::create();
    fresh.require(Capability::tag_objects);
    say("new", fresh.GetTag(object));
  });
}

CTS_TEST(disposal_in_callback, "A callback that disposes of its environment runs to its end",
         spec("DisposeEnvironment"), program("Disposing")) {
  const auto both = disposed_and_kept(test, {});
  for (Environment* env : both) {
    env->trace(Event::ClassLoad);
    env->trace(Event::ClassPrepare);
  }
  both.front()->handle<ClassLoad>([both](const ClassLoad& event) {
    both.front()->dispose();
    // A VM that frees environments when all threads are stopped gets its chance.
    both.back()->ForceGarbageCollection();
    say("still handling", event.klass);
  });
  test.at("dispose", [] {});
}

CTS_TEST(disposal_leaves_resources,
         "Memory and raw monitors outlive the environment that made them",
         spec("DisposeEnvironment"), program("Idle")) {
  test.set_up([] {
    Environment& maker = Environment::create();
    char* name = nullptr;
    maker.check<Function::GetErrorName>(JVMTI_ERROR_INTERNAL, &name);
    jrawMonitorID monitor = maker.CreateRawMonitor("survivor");
    maker.RawMonitorEnter(monitor);
    maker.dispose();
    jvmti().ForceGarbageCollection();
    say("memory holds", jvmti().take(name));
    say("exit", jvmti().call<Function::RawMonitorExit>(monitor));
    say("second exit", jvmti().call<Function::RawMonitorExit>(monitor));
    say("destroy", jvmti().call<Function::DestroyRawMonitor>(monitor));
  });
}

CTS_TEST(disposal_leaves_suspended, "A thread stays suspended when its suspender is disposed of",
         spec("DisposeEnvironment"), also_virtual()) {
  static Environment& suspender = Environment::create();
  suspender.require(Capability::suspend);
  test.at("waiting", [](Call& call) {
    const auto is_suspended = [&] {
      return (jvmti().GetThreadState(call.object()) & JVMTI_THREAD_STATE_SUSPENDED) != 0;
    };
    suspender.SuspendThread(call.object());
    suspender.dispose();
    say("suspended after disposal:", is_suspended());
    jvmti().require(Capability::suspend);
    jvmti().ResumeThread(call.object());
    say("suspended after another resumed it:", is_suspended());
  });
}

CTS_NATIVE(DisposalUnsetsPrefix, early)(JNIEnv* /*env*/, jclass /*klass*/)->jint { return 1; }
CTS_NATIVE(DisposalUnsetsPrefix, late)(JNIEnv* /*env*/, jclass /*klass*/)->jint { return 2; }

CTS_TEST(disposal_unsets_prefix, "An environment's native method prefix ends with it",
         spec("DisposeEnvironment"), spec("SetNativeMethodPrefix")) {
  disposed_and_kept(test, Capability::set_native_method_prefix)
      .front()
      ->SetNativeMethodPrefix("wrapped");
}

CTS_TEST(many_environments,
         "Environments get an event in the order of creation, whichever have gone",
         spec("environments"), spec("DisposeEnvironment"), spec("eventIntro"), program("Loading")) {
  static std::vector<jint> receivers;
  test.set_up([] {
    std::vector<Environment*> created;
    const auto create = [&](int count) {
      while (count-- > 0) {
        Environment& env = *created.emplace_back(&Environment::create());
        env.handle<ClassPrepare>([number = static_cast<jint>(created.size())](const ClassPrepare&) {
          receivers.push_back(number);
        });
        env.enable(Event::ClassPrepare);
      }
    };
    create(70);
    for (std::size_t index = 0; index < created.size(); ++index) {
      if (index % 11 != 1) {
        created[index]->dispose();
      }
    }
    jvmti().ForceGarbageCollection();
    create(3);
    call_java("Loading.load");
    say("received by", receivers);
  });
}
