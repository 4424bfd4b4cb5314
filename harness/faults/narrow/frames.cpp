// Narrow faults of stacks, locals, and of popping and returning early.
#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

bool is_native_frame(Call& /*call*/, jvmtiFrameInfo frame) { return frame.location == -1; }

CTS_VARIANTS(stack_faults) {
  using enum Function;
  fault(GetStackTrace, "omits-native-frames", always,
        omit<jvmtiFrameInfo>("frame_buffer", is_native_frame));
  fault(GetStackTrace, "native-location-is-zero", always,
        alter_each<jvmtiFrameInfo>("frame_buffer", [](jvmtiFrameInfo& frame) {
          frame.location = std::max<jlocation>(frame.location, 0);
        }));
  fault(GetStackTrace, "location-high-at-invokeinterface", always,
        alter_each<jvmtiFrameInfo>("frame_buffer", [](jvmtiFrameInfo& frame) {
          frame.location +=
              opcode_at(frame.method, frame.location) == Opcode::invokeinterface ? 2 : 0;
        }));
  fault(GetStackTrace, "ignores-negative-start", unless(exceeds<jint>("start_depth", -1)),
        pass<jint>("start_depth", 0));
  fault(GetStackTrace, "ignores-positive-start", exceeds<jint>("start_depth", 0),
        pass<jint>("start_depth", 0));
  for (const Function function : {GetStackTrace, GetAllStackTraces, GetThreadListStackTraces}) {
    fault(function, "stops-at-128-frames", exceeds<jint>("max_frame_count", 128),
          pass<jint>("max_frame_count", 128));
    fault(function, "limit-is-one-short", exceeds<jint>("max_frame_count", 0),
          [](Call& call) { --call.in<jint>("max_frame_count"); });
    fault(function, "refuses-limit-of-zero", is<jint>("max_frame_count", 0),
          fail_with(Error::ILLEGAL_ARGUMENT));
  }
  for (const Function function : {GetAllStackTraces, GetThreadListStackTraces}) {
    fault(function, "state-is-never-suspended", always,
          alter_each<jvmtiStackInfo>("stack_info_ptr", [](jvmtiStackInfo& stack) {
            stack.state &= ~JVMTI_THREAD_STATE_SUSPENDED;
          }));
  }
  fault(GetAllStackTraces, "omits-waiting-threads", always,
        omit<jvmtiStackInfo>("stack_info_ptr", [](Call&, jvmtiStackInfo stack) {
          return (stack.state & JVMTI_THREAD_STATE_WAITING) != 0;
        }));
  fault(GetThreadListStackTraces, "calls-lone-ended-thread-invalid",
        both(is<jint>("thread_count", 1), fails_with(Error::THREAD_NOT_ALIVE)),
        fail_with(Error::INVALID_THREAD))
      .on_result(std::nullopt);
  fault_for(GetStackTrace, "lacks-top-frame-for",
            {"blocked-threads", "sleeping-threads", "parked-threads", "attached-threads",
             "daemon-threads", "virtual-threads"},
            [](Call& call) { ++call.in<jint>("start_depth"); });
  fault(GetFrameCount, "is-a-byte", always, clear_bits("count_ptr", ~0xff));
  fault_for(GetFrameCount, "one-more-for", {"callbacks", "other-threads"}, spoil("count_ptr"));
  fault(GetFrameLocation, "native-location-is-zero", kind("native-methods"),
        give<jlocation>("location_ptr", 0));
  fault(GetFrameLocation, "callers-are-past-the-call",
        both(exceeds<jint>("depth", 0), unless(kind("native-methods"))),
        alter<jlocation>("location_ptr", [](jlocation& location) { location += 3; }));
  fault_for(GetFrameLocation, "location-wrong-for", {"callbacks", "suspended-threads"},
            spoil("location_ptr"));
}

CTS_VARIANTS(local_variable_faults) {
  using enum Function;
  const auto define = [](Function function, const std::string& what, const Effect& effect) {
    fault_for(function, what + "-for",
              {"other-threads", "static-methods", "instance-methods", "constructors",
               "static-initializers", "synchronized-methods", "interface-methods",
               "custom-loaders-methods", "blocked-threads", "attached-threads"},
              effect);
    fault(function, what + "-from-depth-256", exceeds<jint>("depth", 0xff), effect);
    fault(function, what + "-in-slot-zero", is<jint>("slot", 0), effect);
    fault(function, what + "-below-third-frame", exceeds<jint>("depth", 2), effect);
  };
  for (const Function get :
       {GetLocalObject, GetLocalInt, GetLocalLong, GetLocalFloat, GetLocalDouble}) {
    define(get, "wrong", spoil("value_ptr"));
  }
  for (const Function set :
       {SetLocalObject, SetLocalInt, SetLocalLong, SetLocalFloat, SetLocalDouble}) {
    define(set, "ignored", drop);
  }
  for (const Function function : {GetLocalInt, SetLocalInt}) {
    fault(function, "slot-is-a-byte", exceeds<jint>("slot", 0xff),
          [](Call& call) { call.in<jint>("slot") &= 0xff; });
  }
  fault(GetLocalInstance, "accepts-running-thread", fails_with(Error::THREAD_NOT_SUSPENDED),
        [](Call& call) { call.answer(Error::NONE); })
      .on_result(Error::THREAD_NOT_SUSPENDED)
      .since(20);
  fault(GetLocalInt, "is-a-short", always,
        alter<jint>("value_ptr", [](jint& value) { value = static_cast<jshort>(value); }));
  fault(GetLocalDouble, "has-float-precision", always,
        alter<jdouble>("value_ptr", [](jdouble& value) { value = static_cast<float>(value); }));
  fault(SetLocalObject, "ignores-null", is_null("value"), drop);
  fault_for(SetLocalInt, "ignored-for", {"virtual-threads"}, drop);
  fault_for(GetLocalInstance, "refuses", {"native-methods", "constructors"},
            fail_with(Error::OPAQUE_FRAME));
}

CTS_VARIANTS(frame_control_faults) {
  using enum Function;
  const Event pop = Event::FramePop;
  fault(pop, "lost-for-exceptions", is<jboolean>("was_popped_by_exception", JNI_TRUE), drop);
  fault_for(pop, "lost-for",
            {"synchronized-methods", "constructors", "static-initializers", "interface-methods",
             "private-methods", "varargs-methods"},
            drop);
  fault(pop, "request-stays-for-caller", always,
        [](Call& call) { real().NotifyFramePop(call.env(), nullptr, 1); });
  fault(NotifyFramePop, "ignored-below-third-frame", exceeds<jint>("depth", 2), drop);
  fault_for(NotifyFramePop, "ignored-for", {"other-threads", "callbacks"}, drop);
  fault_for(PopFrame, "ignored-for",
            {"virtual-threads", "synchronized-methods", "static-methods", "instance-methods",
             "constructors", "interface-methods", "private-methods"},
            drop);
  fault(PopFrame, "refuses-current-thread", unless(on_another_thread),
        fail_with(Error::THREAD_NOT_SUSPENDED))
      .since(13);
  fault(PopFrame, "works-once", after(1), drop);
  for (const Function force :
       {ForceEarlyReturnObject, ForceEarlyReturnInt, ForceEarlyReturnLong, ForceEarlyReturnFloat,
        ForceEarlyReturnDouble, ForceEarlyReturnVoid}) {
    fault_for(force, "ignored-for", {"other-threads", "synchronized-methods", "virtual-threads"},
              drop);
    fault(force, "ignored-for-current-thread", unless(on_another_thread), drop);
  }
  for (const JavaType& type : java_types()) {
    if (std::string_view("ZBCS").find(type.code) != std::string_view::npos) {
      fault(ForceEarlyReturnInt, "refuses-" + type.name, value_is(type.code),
            fail_with(Error::TYPE_MISMATCH));
    }
  }
  fault_for(ForceEarlyReturnVoid, "ignored-for", {"constructors", "static-initializers"}, drop);
  fault(ForceEarlyReturnObject, "refuses-null", is_null("value"), fail_with(Error::INVALID_OBJECT));
  fault(ForceEarlyReturnDouble, "has-float-precision", always, [](Call& call) {
    call.in<jdouble>("value") = static_cast<float>(call.in<jdouble>("value"));
  });
  static std::atomic<bool> is_forced = false;
  fault(ForceEarlyReturnInt, "sends-no-MethodExit", &Call::succeeds,
        [](Call&) { is_forced = true; })
      .also(Event::MethodExit, both(value_is('I'), [](Call&) { return is_forced.exchange(false); }),
            drop);
}

}  // namespace
}  // namespace cts::faults
