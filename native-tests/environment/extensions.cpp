// A VM chooses its extensions, so a line names only what is wrong with a description.
#include <set>

#include "testing/cts.hpp"

namespace {

/// Checks the descriptions of one list, and deallocates each part as the specification asks.
class Descriptions {
 public:
  template <typename Extension>
  void check(const Extension& extension) {
    const std::string id = jvmti().take(extension.id);
    report_unless(!id.empty() && ids_.insert(id).second, id, "an empty or repeated identifier");
    report_unless(!jvmti().take(extension.short_description).empty(), id, "no description");
    for (const jvmtiParamInfo& parameter : jvmti().take(extension.params, extension.param_count)) {
      report_unless(!jvmti().take(parameter.name).empty(), id, "a parameter without a name");
      report_unless(parameter.kind >= JVMTI_KIND_IN && parameter.kind <= JVMTI_KIND_OUT_BUF, id,
                    "a parameter of no kind");
      report_unless(
          parameter.base_type >= JVMTI_TYPE_JBYTE && parameter.base_type <= JVMTI_TYPE_JNIENV, id,
          "a parameter of no type");
      report_unless(parameter.null_ok <= JNI_TRUE, id, "a null_ok that is no boolean");
    }
    check_rest(id, extension);
  }

  [[nodiscard]] const std::set<std::string>& ids() const { return ids_; }

 private:
  static void report_unless(bool holds, const std::string& id, const char* flaw) {
    if (!holds) {
      say(id, "has", flaw);
    }
  }

  static void check_rest(const std::string& id, const jvmtiExtensionFunctionInfo& function) {
    report_unless(function.func != nullptr, id, "no function");
    for (const jvmtiError error : jvmti().take(function.errors, function.error_count)) {
      report_unless(error != JVMTI_ERROR_NONE, id, "success among its errors");
    }
  }

  void check_rest(const std::string& id, const jvmtiExtensionEventInfo& event) {
    report_unless(indexes_.insert(event.extension_event_index).second, id, "another's index");
    const Error error =
        error_of([&] { jvmti().SetExtensionEventCallback(event.extension_event_index, nullptr); });
    report_unless(error == Error::NONE, id, "an index that cannot be disabled");
  }

  std::set<std::string> ids_;
  std::set<jint> indexes_;
};

template <Function function, typename Extension>
std::set<std::string> checked_ids() {
  jint count = -1;
  Extension* extensions = nullptr;
  jvmti().check<function>(&count, &extensions);
  Descriptions descriptions;
  for (const Extension& extension : jvmti().take(extensions, count)) {
    descriptions.check(extension);
  }
  return descriptions.ids();
}

template <Function function, typename Extension>
void check_extensions() {
  const std::set<std::string> first = checked_ids<function, Extension>();
  say(function, "gives the same after deallocation:", checked_ids<function, Extension>() == first);
}

}  // namespace

CTS_TEST(extensions, "Each extension has a complete description, which the agent owns",
         spec("GetExtensionFunctions"), spec("GetExtensionEvents"),
         spec("SetExtensionEventCallback"), program("Idle")) {
  const auto check_both = [] {
    check_extensions<Function::GetExtensionFunctions, jvmtiExtensionFunctionInfo>();
    check_extensions<Function::GetExtensionEvents, jvmtiExtensionEventInfo>();
  };
  check_both();
  test.set_up(check_both);
}
