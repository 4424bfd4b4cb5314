// Narrow faults of capabilities, environments, modules and the VM's general services.
#include <algorithm>
#include <ctime>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

Effect alter_capabilities(CapabilitySet (*change)(Call&, const CapabilitySet&)) {
  return alter<jvmtiCapabilities>("capabilities_ptr", [change](Call& call, jvmtiCapabilities& set) {
    set = change(call, CapabilitySet(set)).bits();
  });
}

/// Repeats the call for each capability that it names, one at a time.
void repeat_for_each(Call& call, const CapabilitySet& set) {
  for (const Capability capability : set.members()) {
    const CapabilitySet one(capability);
    call.in<const jvmtiCapabilities*>("capabilities_ptr") = &one.bits();
    call.repeat();
  }
}

CTS_VARIANTS(capability_set_faults) {
  using enum Function;
  using Set = const CapabilitySet&;
  const auto named = [](Call& call) {
    return CapabilitySet(call.out<jvmtiCapabilities>("capabilities_ptr"));
  };
  const Condition names_some = unless(is_null("capabilities_ptr"));
  fault(AddCapabilities, "grants-part-of-a-refused-request", fails_with(Error::NOT_AVAILABLE),
        [=](Call& call) { repeat_for_each(call, named(call)); })
      .on_result(Error::NOT_AVAILABLE);
  fault(AddCapabilities, "replaces-what-is-held", names_some, [=](Call& call) {
    real().RelinquishCapabilities(call.env(), &held_capabilities(call).without(named(call)).bits());
  });
  fault(
      AddCapabilities, "refuses-what-is-held",
      both(names_some,
           [=](Call& call) { return named(call).without(held_capabilities(call)) != named(call); }),
      fail_with(Error::NOT_AVAILABLE));
  fault(AddCapabilities, "ignored-in-live-phase", both(names_some, in_phase(JVMTI_PHASE_LIVE)),
        drop);
  fault(RelinquishCapabilities, "gives-up-everything", &Call::succeeds,
        [](Call& call) { repeat_for_each(call, held_capabilities(call)); });
  fault(RelinquishCapabilities, "refuses-what-is-not-held",
        both(names_some,
             [=](Call& call) { return !named(call).without(held_capabilities(call)).empty(); }),
        fail_with(Error::MUST_POSSESS_CAPABILITY));
  fault(
      GetPotentialCapabilities, "omits-what-is-held", always,
      alter_capabilities([](Call& call, Set set) { return set.without(held_capabilities(call)); }));
  fault(GetPotentialCapabilities, "omits-the-current-thread-timer", always,
        alter_capabilities(
            [](Call&, Set set) { return set.without(Capability::get_current_thread_cpu_time); }));
  fault(GetCapabilities, "gives-the-potential-set", &Call::succeeds, [](Call& call) {
    real().GetPotentialCapabilities(call.env(), call.in<jvmtiCapabilities*>("capabilities_ptr"));
  });
}

void resume_all_threads(Call& call) {
  jint count = 0;
  jthread* threads = nullptr;
  real().GetAllThreads(call.env(), &count, &threads);
  for (jthread thread : std::span(threads, count)) {
    real().ResumeThread(call.env(), thread);
  }
}

CTS_VARIANTS(environment_faults) {
  using enum Function;
  fault(SetEnvironmentLocalStorage, "cannot-clear", is_null("data"), drop);
  fault(SetEnvironmentLocalStorage, "loses-high-bits", always,
        [](Call& call) { call.in<std::uintptr_t>("data") &= 0xffff'ffffU; });
  fault(
      GetEnvironmentLocalStorage, "null-on-other-threads",
      [](Call&) { return was_attached_by_jni(); }, give<void*>("data_ptr", nullptr));
  fault(DisposeEnvironment, "refused-in-live-phase", in_phase(JVMTI_PHASE_LIVE),
        fail_with(Error::WRONG_PHASE));
  fault(SetVerboseFlag, "refuses-the-flag-for-other-output", is("flag", JVMTI_VERBOSE_OTHER),
        fail_with(Error::ILLEGAL_ARGUMENT));
  fault(DisposeEnvironment, "ignored-in-callbacks", inside_callback, drop);
  fault(DisposeEnvironment, "ends-events-of-others", always, [](Call&) {
    for (const Environment* other : environments()) {
      real().SetEventCallbacks(other->handle, nullptr, 0);
    }
  });
  fault(DisposeEnvironment, "takes-capabilities-of-others", always, [](Call& call) {
    for (const Environment* other : environments()) {
      if (other != &call.environment()) {
        real().RelinquishCapabilities(other->handle, &held_capabilities(call).bits());
      }
    }
  });
  fault(DisposeEnvironment, "resumes-threads", in_phase(JVMTI_PHASE_LIVE), resume_all_threads);
  fault(Allocate, "zero-size-is-not-null", is<jlong>("size", 0), pass<jlong>("size", 1));
  fault(GetVersionNumber, "interface-type-wrong", always,
        clear_bits("version_ptr", JVMTI_VERSION_MASK_INTERFACE_TYPE));
  fault(GetErrorName, "lacks-prefix", always,
        rewrite("name_ptr", [](std::string& name) { name.erase(0, std::strlen("JVMTI_")); }));
  for (const ErrorInfo& error : all_errors()) {
    if (error.id == Error::NONE || error.id == Error::INVALID_ENVIRONMENT ||
        error.id == Error::INVALID_TYPESTATE) {
      fault(GetErrorName, "misspells-" + std::string(error.name), is("error", error.id),
            spoil("name_ptr"));
    }
  }
}

CTS_VARIANTS(context_faults) {
  using enum Function;
  const auto has_exception = [](Call&) {
    return current_jni() != nullptr && current_jni()->ExceptionCheck() == JNI_TRUE;
  };
  for (const Function function :
       {GetThreadInfo, GetThreadGroupChildren, GetClassMethods, GetLineNumberTable}) {
    fault(function, "clears-pending-exception", has_exception,
          [](Call&) { current_jni()->ExceptionClear(); });
    fault(function, "fails-with-pending-exception", has_exception, fail_with(Error::INTERNAL));
  }
  for (const Function function : {GetThreadState, GetClassSignature}) {
    fault(function, "swallows-UNATTACHED_THREAD", fails_with(Error::UNATTACHED_THREAD), drop)
        .on_result(Error::UNATTACHED_THREAD);
  }
}

CTS_VARIANTS(service_faults) {
  using enum Function;
  for (const Function clock : {GetTime, GetCurrentThreadCpuTime, GetThreadCpuTime}) {
    fault(clock, "runs-backwards", always,
          alter<jlong>("nanos_ptr", [](jlong& nanos) { nanos = (jlong{1} << 62) - nanos; }));
    fault(clock, "stands-still", always, give<jlong>("nanos_ptr", 1'000'000));
    fault(clock, "counts-microseconds", always,
          alter<jlong>("nanos_ptr", [](jlong& nanos) { nanos /= 1000; }));
  }
  for (const Function clock : {GetCurrentThreadCpuTime, GetThreadCpuTime}) {
    fault(clock, "times-the-process", always, alter<jlong>("nanos_ptr", [](jlong& nanos) {
            nanos = std::clock() * (1'000'000'000 / CLOCKS_PER_SEC);
          }));
  }
  fault(
      GetSystemProperty, "empty-is-absent",
      [](Call& call) { return call.succeeds() && *call.out<char*>("value_ptr") == '\0'; },
      fail_with(Error::NOT_AVAILABLE));
  fault(GetSystemProperty, "cuts-long-values", always,
        rewrite("value_ptr", [](std::string& value) { value = value.substr(0, 4095); }));
  fault(SetSystemProperty, "ignores-empty-value",
        both(unless(is_null("value_ptr")),
             [](Call& call) { return *call.in<char*>("value_ptr") == '\0'; }),
        drop);
  fault(SetJNIFunctionTable, "ignored-in-start-phase", in_phase(JVMTI_PHASE_START), drop);
  fault(GetAvailableProcessors, "is-negative", always, give<jint>("processor_count_ptr", -1));
  for (const std::string name : {"java.vm.name", "java.class.path"}) {
    fault(GetSystemProperties, "omits-" + name, always,
          omit<char*>("property_ptr", [name](Call&, char* key) { return name == key; }));
  }
  for (const Function add : {AddToBootstrapClassLoaderSearch, AddToSystemClassLoaderSearch}) {
    fault(add, "ignored-on-load", in_phase(JVMTI_PHASE_ONLOAD), drop);
    fault(add, "ignored-in-live-phase", in_phase(JVMTI_PHASE_LIVE), drop);
    fault(add, "works-once", after(1), drop);
  }
  fault(AddToSystemClassLoaderSearch, "adds-to-boot-loader", always, [](Call& call) {
    call.answer(
        real().AddToBootstrapClassLoaderSearch(call.env(), call.in<const char*>("segment")));
  });
  fault(AddToBootstrapClassLoaderSearch, "adds-to-system-loader", always, [](Call& call) {
    call.answer(real().AddToSystemClassLoaderSearch(call.env(), call.in<const char*>("segment")));
  });
  fault(SetJNIFunctionTable, "works-once", after(1), drop);
  fault(GetExtensionFunctions, "id-is-null", always,
        alter_each<jvmtiExtensionFunctionInfo>(
            "extensions", [](jvmtiExtensionFunctionInfo& it) { it.id = nullptr; }));
  fault(GetExtensionEvents, "id-is-null", always,
        alter_each<jvmtiExtensionEventInfo>("extensions",
                                            [](jvmtiExtensionEventInfo& it) { it.id = nullptr; }));
}

CTS_VARIANTS(module_faults) {
  using enum Function;
  fault(GetNamedModule, "null-for-boot-loader", is_null("class_loader"),
        give<jobject>("module_ptr", nullptr));
  fault(GetNamedModule, "null-for-other-loaders", unless(is_null("class_loader")),
        give<jobject>("module_ptr", nullptr));
  fault(GetNamedModule, "ignores-loader", always, pass<jobject>("class_loader", nullptr));
  const auto forward_to = [](auto jvmtiInterface_1_::* function) {
    return [function](Call& call) {
      call.answer((real().*function)(call.env(), call.in<jobject>("module"),
                                     call.in<const char*>("pkg_name"),
                                     call.in<jobject>("to_module")));
    };
  };
  fault(AddModuleOpens, "only-exports", always, forward_to(&jvmtiInterface_1_::AddModuleExports));
  fault(AddModuleExports, "also-opens", always, forward_to(&jvmtiInterface_1_::AddModuleOpens));
  fault(AddModuleReads, "wrong-way-round", always,
        [](Call& call) { std::swap(call.in<jobject>("module"), call.in<jobject>("to_module")); });
}

}  // namespace
}  // namespace cts::faults
