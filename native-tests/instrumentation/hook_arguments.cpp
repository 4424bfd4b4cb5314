#include "testing/class_data.hpp"
#include "testing/cts.hpp"

CTS_TEST(hook_arguments,
         "The hook has the loader, name, protection domain and bytes, however a class is defined",
         spec("ClassFileLoadHook.loader"), spec("ClassFileLoadHook.name"),
         spec("ClassFileLoadHook.protection_domain"), spec("ClassFileLoadHook.class_data"),
         spec("ClassFileLoadHook.class_being_redefined"), also_virtual()) {
  static Bytes defined;
  test.at("expect", [](Call& call) { defined = call.bytes(); });
  test.at("define", [](Call& call) {
    jni()->DefineClass(qualified("Stamped").c_str(), call.object(),
                       reinterpret_cast<const jbyte*>(defined.data()),
                       static_cast<jsize>(defined.size()));
    check_java_exception();
  });
  test.on<ClassFileLoadHook>([](const ClassFileLoadHook& event) {
    if (!defined.empty()) {
      const bool has_given_domain = same(event.protection_domain, object_named("the domain"));
      say(event, "by", event.loader, has_given_domain ? "in the domain" : "",
          class_data(event) == defined ? "with the same bytes" : "with other bytes");
    }
  });
}
